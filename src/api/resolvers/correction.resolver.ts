import { Args, Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import { correctionsOf } from '../../domain/view/corrections.js';
import { planKindChange } from '../../domain/writes/change-kind.js';
import {
  planAmendment,
  planPurge,
  planRetraction,
} from '../../domain/writes/correct-interaction.js';
import { planTieEnd } from '../../domain/writes/end-tie.js';
import { planSharing } from '../../domain/writes/secrets.js';
import { planUndo } from '../../domain/writes/undo.js';
import type { Context } from '../context.js';
import {
  AmendInteractionInput,
  ChangeSubjectKindInput,
  EndTieInput,
  PurgeInteractionInput,
  RetractInteractionInput,
  ShareSecretInput,
  UndoCorrectionInput,
} from '../inputs/correction.input.js';
import { correct, Input, StoryMutation } from '../mutate.js';
import { PageArgs, paginate } from '../pages.js';
import { CorrectionConnection, CorrectionType } from '../types/correction.type.js';
import { interactionNode, InteractionType } from '../types/interaction.type.js';
import { CorrectionPayload } from '../types/payload.type.js';
import { StoryType } from '../types/story.type.js';

@ObjectType({ description: 'The answer to `amendInteraction`.' })
class AmendInteractionPayload extends CorrectionPayload {
  @Field(() => InteractionType, {
    nullable: true,
    description: 'As it now stands. Null when the amendment was refused.',
  })
  interaction?: InteractionType;
}

@Resolver(() => StoryType)
export class CorrectionResolver {
  @FieldResolver(() => CorrectionConnection, {
    description:
      'Newest first. Empty with `asOf` or `knownBy`, since a correction may speak of anything.',
  })
  corrections(@Root() { view }: StoryType, @Args(() => PageArgs) page: PageArgs) {
    const corrections = view.lens.isWhole ? correctionsOf(view.ledger) : [];
    return paginate(
      corrections,
      page,
      ({ entry }) => entry.id,
      (correction) => new CorrectionType(view, correction),
    );
  }

  @StoryMutation(
    () => AmendInteractionPayload,
    'Changes an interaction, and everything derived from it.',
  )
  async amendInteraction(
    @Ctx() context: Context,
    @Input(() => AmendInteractionInput) input: AmendInteractionInput,
  ): Promise<AmendInteractionPayload> {
    const payload = await correct(context, input, (draft) => planAmendment(draft, input));
    return {
      ...payload,
      interaction: payload.story && interactionNode(payload.story.view, input.interaction),
    };
  }

  @StoryMutation(
    () => CorrectionPayload,
    'Withdraws an interaction from every answer. It stays in the ledger.',
  )
  retractInteraction(
    @Ctx() context: Context,
    @Input(() => RetractInteractionInput) input: RetractInteractionInput,
  ) {
    return correct(context, input, (draft) => planRetraction(draft, input));
  }

  @StoryMutation(
    () => CorrectionPayload,
    "Erases an interaction's content for good. Only its id remains, so that a retried request cannot bring it back.",
  )
  purgeInteraction(
    @Ctx() context: Context,
    @Input(() => PurgeInteractionInput) input: PurgeInteractionInput,
  ) {
    return correct(context, input, (draft) => planPurge(draft, input));
  }

  @StoryMutation(
    () => CorrectionPayload,
    'Ends a tie, as a divorce or a dismissal does, without erasing its past.',
  )
  endTie(@Ctx() context: Context, @Input(() => EndTieInput) input: EndTieInput) {
    return correct(context, input, (draft) => planTieEnd(draft, input));
  }

  @StoryMutation(() => CorrectionPayload, 'Lets more characters know a secret, from a moment on.')
  shareSecret(@Ctx() context: Context, @Input(() => ShareSecretInput) input: ShareSecretInput) {
    return correct(context, input, (draft) => planSharing(draft, input));
  }

  @StoryMutation(
    () => CorrectionPayload,
    'Makes a subject a character, a concept or an entity. The types of its relationships follow.',
  )
  changeSubjectKind(
    @Ctx() context: Context,
    @Input(() => ChangeSubjectKindInput) input: ChangeSubjectKindInput,
  ) {
    return correct(context, input, (draft) => planKindChange(draft, input));
  }

  @StoryMutation(
    () => CorrectionPayload,
    'Takes a correction back, and leaves the others as they are.',
  )
  undoCorrection(
    @Ctx() context: Context,
    @Input(() => UndoCorrectionInput) input: UndoCorrectionInput,
  ) {
    return correct(context, input, (draft) => planUndo(draft, input.correction));
  }
}
