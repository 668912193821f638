import { Ctx, Field, Int, ObjectType, Resolver } from 'type-graphql';
import type { Problem } from '../../domain/writes/draft.js';
import type { Context } from '../context.js';
import { ImportStoryInput, problemsOfRow } from '../inputs/import.input.js';
import { fileOf } from '../inputs/read-book.input.js';
import { createdBy, Input, mutate, StoryMutation } from '../mutate.js';
import { WritePayload } from '../types/payload.type.js';
import { problemsOf } from '../validation.js';

@ObjectType({
  description: "The answer to `importStory`. A row's problem has the path [files, index, line].",
})
class ImportStoryPayload extends WritePayload {
  @Field(() => Int, { description: 'How many interactions the story gained.' })
  interactionCount!: number;

  @Field(() => Int, { description: 'How many subjects the story gained.' })
  subjectCount!: number;

  @Field(() => [String], { description: 'How the files were read, where that may surprise.' })
  notices!: string[];
}

const NOTHING = { interactionCount: 0, subjectCount: 0, notices: [], warnings: [] };

@Resolver()
export class ImportResolver {
  @StoryMutation(
    () => ImportStoryPayload,
    'Restores an export, or adds the rows of tables, tagged "imported". All or nothing, and the same tables are not added twice.',
  )
  async importStory(
    @Ctx() context: Context,
    @Input(() => ImportStoryInput) input: ImportStoryInput,
  ): Promise<ImportStoryPayload> {
    const userErrors = problemsOf(input);
    if (userErrors.length > 0) return { ...NOTHING, userErrors };
    const { prepareImport } = await import('../../exchange/prepare-import.js');
    const prepared = await prepareImport(input.files, fileOf, problemsOfRow);
    if ('problems' in prepared) return { ...NOTHING, userErrors: prepared.problems };
    const options = { createsStory: true, dryRun: input.dryRun };
    const { written, story, ...payload } = await mutate(context, input, prepared.plan, options);
    return {
      story,
      userErrors: prepared.explain(payload.userErrors as Problem[]),
      warnings: prepared.explain(payload.warnings as Problem[]),
      notices: written?.result ?? [],
      subjectCount: createdBy(written).length,
      interactionCount: written
        ? written.view.ledger.interactions.length - written.before.interactions.length
        : 0,
    };
  }
}
