import {
  Arg,
  Args,
  Authorized,
  Ctx,
  FieldResolver,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { omitNullish } from '../../domain/fields.js';
import { modelReadingOf } from '../../domain/ledger/ledger.js';
import { inStoryOrder } from '../../domain/ledger/records.js';
import { planReview } from '../../domain/writes/review.js';
import { isOutdated } from '../../reading/job/model-plan.js';
import { estimateCost } from '../../reading/readers/llm/estimate.js';
import { TEMPLATE } from '../../reading/readers/llm/prompt.js';
import type { Context } from '../context.js';
import { Costs } from '../cost.js';
import { InteractionsArgs } from '../inputs/filter.input.js';
import { AcceptClaimInput, DismissClaimInput, LlmInput } from '../inputs/llm.input.js';
import { fileOf, PreviewBookInput } from '../inputs/read-book.input.js';
import { correct, INPUT } from '../mutate.js';
import { PageArgs, paginate } from '../pages.js';
import { writer, storyWriter } from '../permissions.js';
import { ChapterType } from '../types/chapter.type.js';
import { InteractionConnection, pageOfInteractions } from '../types/interaction.type.js';
import { Estimate, ReadingPreview, RejectedClaimConnection } from '../types/llm.type.js';
import { CorrectionPayload } from '../types/payload.type.js';
import { StoryType } from '../types/story.type.js';

@Resolver(() => ChapterType)
export class SummaryResolver {
  @FieldResolver(() => String, {
    nullable: true,
    description:
      "How its relationships move, in a model's words. Null unless one has read this text.",
  })
  summary(@Root() { view, number }: ChapterType) {
    return view.secretQuotes.has(number) ? undefined : modelReadingOf(view.ledger, number)?.summary;
  }
}

@Resolver(() => StoryType)
export class LlmResolver {
  @FieldResolver(() => InteractionConnection, {
    description:
      "A model's claims that do not count yet: those of low confidence, and those of medium whose pair has no other evidence.",
  })
  waitingClaims(@Root() { view }: StoryType, @Args(() => InteractionsArgs) args: InteractionsArgs) {
    return pageOfInteractions(
      view,
      view.ledger.waiting.filter(view.showsInteraction).sort(inStoryOrder),
      args,
    );
  }

  @FieldResolver(() => RejectedClaimConnection, { description: 'By chapter.' })
  rejectedClaims(@Root() { view }: StoryType, @Args(() => PageArgs) page: PageArgs) {
    const rejected = view
      .chapterNumbers()
      .filter((chapter) => !view.secretQuotes.has(chapter))
      .flatMap(
        (chapter) =>
          modelReadingOf(view.ledger, chapter)?.rejected.map((claim) => ({ ...claim, chapter })) ??
          [],
      );
    return paginate(
      [...rejected.entries()],
      page,
      ([position]) => position,
      ([, claim]) => claim,
    );
  }

  @FieldResolver(() => [ChapterType], {
    description:
      'Those that a model read with an older prompt template. Reading the file with it again renews them.',
  })
  outdatedChapters(@Root() { view }: StoryType) {
    return view
      .chapterNumbers()
      .filter((number) => isOutdated(view.ledger, number))
      .map((number) => new ChapterType(view, number));
  }

  @Authorized(writer)
  @FieldResolver(() => Estimate, {
    description: 'The likely cost of `readAgain`. No calls, if that model has read every chapter.',
  })
  @Costs(5_000)
  readingEstimate(
    @Root() { view }: StoryType,
    @Ctx() { service }: Context,
    @Arg('llm', () => LlmInput, { nullable: true, description: 'As for `readBook`.' })
    llm?: LlmInput | null,
  ): Estimate {
    return service.readings.estimate(view.ledger, omitNullish(llm ?? {}));
  }

  @Authorized(writer)
  @Query(() => ReadingPreview, {
    description:
      'The prompts and the likely cost of reading a book with a model. No model is called, and nothing is stored.',
  })
  @Costs(200_000)
  async previewReading(
    @Ctx() { service }: Context,
    @Arg('input', () => PreviewBookInput, { description: 'The book.' }) input: PreviewBookInput,
    @Arg('llm', () => LlmInput, { nullable: true, description: 'As for `readBook`.' })
    llm?: LlmInput | null,
  ): Promise<ReadingPreview> {
    const prompts = await service.readings.previewPrompts(
      fileOf(input),
      input.chapterPattern ?? undefined,
      omitNullish(llm ?? {}),
    );
    return {
      template: `${TEMPLATE.id} ${TEMPLATE.version}`,
      estimate: estimateCost(prompts),
      prompts: prompts.map(({ chapter, prompt }) => ({
        chapter,
        ...prompt,
        schema: JSON.stringify(prompt.schema),
      })),
    };
  }

  @Authorized(storyWriter)
  @Mutation(() => CorrectionPayload, { description: 'Makes a waiting claim count.' })
  acceptClaim(
    @Ctx() context: Context,
    @Arg('input', () => AcceptClaimInput, INPUT) input: AcceptClaimInput,
  ) {
    return correct(context, input, (draft) => planReview(draft, input, 'accept'));
  }

  @Authorized(storyWriter)
  @Mutation(() => CorrectionPayload, { description: 'Withdraws a waiting claim.' })
  dismissClaim(
    @Ctx() context: Context,
    @Arg('input', () => DismissClaimInput, INPUT) input: DismissClaimInput,
  ) {
    return correct(context, input, (draft) => planReview(draft, input, 'dismiss'));
  }
}
