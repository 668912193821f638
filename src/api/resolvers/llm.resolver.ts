import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { withoutAbsent } from '../../domain/collections.js';
import { modelReadingOf } from '../../domain/ledger/ledger.js';
import { inStoryOrder } from '../../domain/ledger/records.js';
import { planReview } from '../../domain/writes/review.js';
import { isOutdated, previewPrompts } from '../../jobs/read-with-model.js';
import { estimateCost } from '../../reader/llm/chapter-prompts.js';
import { TEMPLATE } from '../../reader/llm/prompt.js';
import type { Context } from '../context.js';
import { CorrectionInput } from '../inputs/correction.input.js';
import { InteractionsArgs } from '../inputs/filter.input.js';
import { fileOf, PreviewBookInput } from '../inputs/read-book.input.js';
import { LlmInput } from '../inputs/llm.input.js';
import { INPUT } from '../mutate.js';
import { connectionOf, PageArgs, paginate } from '../pages.js';
import { ChapterType } from '../types/chapter.type.js';
import { InteractionConnection, pageOfInteractions } from '../types/interaction.type.js';
import { Estimate } from '../types/llm.type.js';
import { StoryType } from '../types/story.type.js';
import { correct, CorrectionPayload } from './correction.resolver.js';

@InputType()
abstract class ReviewClaimInput extends CorrectionInput {
  @Field(() => ID, { description: 'Its key or id.' })
  claim!: string;
}

@InputType({ description: 'Names the waiting claim that is right.' })
class AcceptClaimInput extends ReviewClaimInput {}

@InputType({ description: 'Names the waiting claim that is wrong.' })
class DismissClaimInput extends ReviewClaimInput {}

@ObjectType({
  description:
    "An item of a model's answer that was not stored. The model had one chance to repair it.",
})
class RejectedClaim {
  @Field(() => Int, { description: 'The chapter that was being read.' })
  chapter!: number;

  @Field(() => String, {
    description: 'The list of the answer that held it, such as interactions.',
  })
  list!: string;

  @Field(() => String, { description: 'As the model gave it, in JSON.' })
  claim!: string;

  @Field(() => String, { description: 'Why it was rejected.' })
  reason!: string;

  @Field(() => String, { description: 'Of the prompt that it answered.' })
  promptHash!: string;
}

@ObjectType({ description: 'One question to a model.' })
class PromptPreview {
  @Field(() => Int, { description: 'The chapter that it asks about.' })
  chapter!: number;

  @Field(() => String, { description: 'All of it, the response schema included.' })
  text!: string;

  @Field(() => String, { description: '16 hex digits of its SHA-256.' })
  hash!: string;
}

@ObjectType({
  description:
    'What the LLM reader would ask. Answers add relationships and summaries to the later prompts.',
})
class ReadingPreview {
  @Field(() => String, { description: "The template's id and version." })
  template!: string;

  @Field(() => Estimate, { description: 'For the whole book.' })
  estimate!: Estimate;

  @Field(() => [PromptPreview], { description: 'In order.' })
  prompts!: PromptPreview[];
}

const RejectedClaimConnection = connectionOf<RejectedClaim>('RejectedClaim', () => RejectedClaim);

@Resolver(() => ChapterType)
export class SummaryResolver {
  @FieldResolver(() => String, {
    nullable: true,
    description:
      "How its relationships move, in a model's words. Null unless one has read this text.",
  })
  summary(@Root() { view, number }: ChapterType) {
    return modelReadingOf(view.ledger, number)?.summary;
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

  @Query(() => ReadingPreview, {
    description:
      'The prompts and the likely cost of reading a book with a model. No model is called, and nothing is stored.',
  })
  async previewReading(
    @Arg('input', () => PreviewBookInput, { description: 'The book.' }) input: PreviewBookInput,
    @Arg('llm', () => LlmInput, { nullable: true, description: 'As for `readBook`.' })
    llm?: LlmInput | null,
  ): Promise<ReadingPreview> {
    const prompts = await previewPrompts(
      fileOf(input),
      input.chapterPattern ?? undefined,
      withoutAbsent(llm ?? {}),
    );
    return {
      template: `${TEMPLATE.id} ${TEMPLATE.version}`,
      estimate: estimateCost(prompts),
      prompts: prompts.map(({ chapter, prompt }) => ({ chapter, ...prompt })),
    };
  }

  @Mutation(() => CorrectionPayload, { description: 'Makes a waiting claim count.' })
  acceptClaim(
    @Ctx() context: Context,
    @Arg('input', () => AcceptClaimInput, INPUT) input: AcceptClaimInput,
  ) {
    return correct(context, input, (draft) => planReview(draft, input, 'accept'));
  }

  @Mutation(() => CorrectionPayload, { description: 'Withdraws a waiting claim.' })
  dismissClaim(
    @Ctx() context: Context,
    @Arg('input', () => DismissClaimInput, INPUT) input: DismissClaimInput,
  ) {
    return correct(context, input, (draft) => planReview(draft, input, 'dismiss'));
  }
}
