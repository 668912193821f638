import { Field, Int, ObjectType } from 'type-graphql';
import type { FindingKind } from '../../domain/finding.js';
import { describedEnum } from '../enums.js';
import { MAX_PAGE_SIZE } from '../pages.js';

const FindingKindEnum = describedEnum<FindingKind>('FindingKind', 'What is wrong.', {
  QUOTE: 'A quote is not in the text that it cites.',
  NODE: "A node of Neo4j's graph is missing, changed, or one too many.",
  EDGE: "An edge of Neo4j's graph is missing, changed, or one too many.",
});

@ObjectType({ description: 'One thing that is wrong in a stored story.' })
class Finding {
  @Field(() => FindingKindEnum, { description: 'Its kind.' })
  kind!: FindingKind;

  @Field(() => String, { description: 'Names the thing, and says what is wrong with it.' })
  message!: string;
}

@ObjectType({ description: 'What a check of a stored story found.' })
export class Verification {
  @Field(() => Int, { description: 'How many quotes were looked for in the text.' })
  quotesChecked!: number;

  @Field(() => Int, { description: 'How many had no text to be looked for in.' })
  quotesWithoutText!: number;

  @Field(() => Int, { nullable: true, description: 'Null for a store that keeps no graph.' })
  nodesChecked?: number;

  @Field(() => Int, { nullable: true, description: 'Null for a store that keeps no graph.' })
  edgesChecked?: number;

  @Field(() => Int, { description: '0 for a sound story.' })
  findingCount!: number;

  @Field(() => [Finding], { description: `The first ${MAX_PAGE_SIZE}.` })
  findings!: Finding[];
}
