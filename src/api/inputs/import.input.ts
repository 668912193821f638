import { ArrayMaxSize, ArrayMinSize, ValidateNested } from 'class-validator';
import { Field, InputType } from 'type-graphql';
import type { Problem } from '../../domain/writes/draft.js';
import type { InteractionRow } from '../../exchange/tables/interaction-row.js';
import type { SubjectRow } from '../../exchange/tables/subject-row.js';
import { problemsOf } from '../validation.js';
import { IsName } from './constraints.js';
import { SubjectInput } from './ingest.input.js';
import { EvidenceInput, InteractionInput } from './interaction.input.js';
import { AttributeInput, StoryInput } from './story.input.js';

const MAX_FILES = 10;

@InputType({ description: 'An export, or CSV or JSON with interactions, edges or nodes.' })
class ImportFileInput {
  @Field(() => String, { description: 'Names it in messages. It is never used as a path.' })
  @IsName()
  filename!: string;

  @Field(() => String, { description: "The file's bytes, which may be gzipped." })
  contentBase64!: string;
}

@InputType({ description: 'Files, and the story to bring them into.' })
export class ImportStoryInput extends StoryInput {
  @Field(() => [ImportFileInput], {
    description: 'One export, for a story that does not exist yet; or tables, in any order.',
  })
  @ArrayMinSize(1)
  @ArrayMaxSize(MAX_FILES)
  @ValidateNested()
  files!: ImportFileInput[];

  @Field(() => Boolean, { defaultValue: false, description: 'Checks all, and stores nothing.' })
  dryRun!: boolean;
}

/** A row is held to the same limits as what `ingest` is given. */
export function problemsOfRow(row: InteractionRow | SubjectRow): Problem[] {
  if ('request' in row) {
    const evidence = Object.assign(new EvidenceInput(), row.request.evidence);
    return problemsOf(Object.assign(new InteractionInput(), row.request, { evidence }));
  }
  const attributes = row.attributes.map((given) => Object.assign(new AttributeInput(), given));
  return problemsOf(Object.assign(new SubjectInput(), row, { attributes }));
}
