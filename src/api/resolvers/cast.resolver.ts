import { Args, Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import { likelyDuplicates } from '../../domain/view/duplicates.js';
import {
  planDetailRemoval,
  planMerge,
  planRemoval,
  planRename,
  planSplit,
} from '../../domain/writes/correct-cast.js';
import type { Draft } from '../../domain/writes/draft.js';
import type { Context } from '../context.js';
import { Costs } from '../cost.js';
import {
  type CastCorrectionInput,
  MergeCharactersInput,
  RemoveCharacterInput,
  RemoveDetailInput,
  RenameCharacterInput,
  SplitCharacterInput,
} from '../inputs/cast.input.js';
import { correct, Input, StoryMutation } from '../mutate.js';
import { PageArgs, paginate } from '../pages.js';
import { DuplicateConnection } from '../types/cast.type.js';
import { CorrectionPayload } from '../types/payload.type.js';
import { StoryType } from '../types/story.type.js';
import { subjectNode, SubjectType } from '../types/subject.type.js';

@ObjectType({ description: 'The answer to a correction of the cast.' })
class CastPayload extends CorrectionPayload {
  @Field(() => SubjectType, {
    nullable: true,
    description: 'The survivor, the renamed or the new character. Null when refused.',
  })
  character?: SubjectType;
}

async function correctCast(
  context: Context,
  input: CastCorrectionInput,
  plan: (draft: Draft) => void,
): Promise<CastPayload> {
  const payload = await correct(context, input, plan);
  const [view, entry] = [payload.story?.view, payload.correction?.entry];
  const subject = view?.find(entry && 'subject' in entry ? entry.subject : input.character);
  return { ...payload, character: view && subject && subjectNode(view, subject) };
}

@Resolver(() => StoryType)
export class CastResolver {
  @FieldResolver(() => DuplicateConnection, {
    description: 'Characters with like names who never meet, most prominent first.',
  })
  @Costs(5_000)
  likelyDuplicates(@Root() { view }: StoryType, @Args(() => PageArgs) page: PageArgs) {
    return paginate(
      likelyDuplicates(view),
      page,
      ({ character, into }) => character.key + into.key,
      ({ character, into, reason }) => ({
        character: subjectNode(view, character),
        into: subjectNode(view, into),
        reason,
      }),
    );
  }

  @StoryMutation(
    () => CastPayload,
    'Makes two characters one. What passed between the two is hidden.',
  )
  mergeCharacters(
    @Ctx() context: Context,
    @Input(() => MergeCharactersInput) input: MergeCharactersInput,
  ) {
    return correctCast(context, input, (draft) => planMerge(draft, input));
  }

  @StoryMutation(() => CastPayload, 'Makes one character two.')
  splitCharacter(
    @Ctx() context: Context,
    @Input(() => SplitCharacterInput) input: SplitCharacterInput,
  ) {
    return correctCast(context, input, (draft) => planSplit(draft, input));
  }

  @StoryMutation(() => CastPayload, 'Changes the name that a character shows under.')
  renameCharacter(
    @Ctx() context: Context,
    @Input(() => RenameCharacterInput) input: RenameCharacterInput,
  ) {
    return correctCast(context, input, (draft) => planRename(draft, input));
  }

  @StoryMutation(
    () => CastPayload,
    "Takes away one of a character's aliases or attributes, or their description.",
  )
  removeDetail(@Ctx() context: Context, @Input(() => RemoveDetailInput) input: RemoveDetailInput) {
    return correctCast(context, input, (draft) => planDetailRemoval(draft, input));
  }

  @StoryMutation(
    () => CorrectionPayload,
    'Withdraws a character, and all that they take part in, from every answer.',
  )
  removeCharacter(
    @Ctx() context: Context,
    @Input(() => RemoveCharacterInput) input: RemoveCharacterInput,
  ) {
    return correct(context, input, (draft) => planRemoval(draft, input));
  }
}
