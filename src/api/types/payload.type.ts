import { Field, ObjectType } from 'type-graphql';
import type { Path } from '../../domain/writes/draft.js';
import { CorrectionType } from './correction.type.js';
import { StoryType } from './story.type.js';

@ObjectType({ description: 'A problem with a request that its sender can mend.' })
export class UserError {
  @Field(() => String, { description: 'Stable, from the catalogue in docs/reference/errors.md.' })
  code!: string;

  @Field(() => String, { description: 'What is wrong, and what to try.' })
  message!: string;

  @Field(() => [String], {
    description:
      'Where in the input, down to the field, such as [interactions, 3, evidence, quote].',
  })
  path!: Path;
}

@ObjectType()
export abstract class Payload {
  @Field(() => [UserError], {
    description: 'Every problem at once. If there is any, nothing was written.',
  })
  userErrors!: readonly UserError[];
}

@ObjectType()
export abstract class WritePayload extends Payload {
  @Field(() => StoryType, {
    nullable: true,
    description: 'The story after the write. Null when it was refused.',
  })
  story?: StoryType;

  @Field(() => [UserError], { description: 'What deserves a look, but did not stop the write.' })
  warnings!: readonly UserError[];
}

@ObjectType({ description: 'The answer to a correction.' })
export class CorrectionPayload extends WritePayload {
  @Field(() => CorrectionType, {
    nullable: true,
    description: 'What `undoCorrection` can take back. Null when there is no such thing.',
  })
  correction?: CorrectionType;
}
