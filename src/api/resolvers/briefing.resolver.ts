import { Args, ArgsType, Ctx, Field, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { briefingOf, RECOLLECTIONS } from '../../domain/view/briefing.js';
import type { Context } from '../context.js';
import { Costs } from '../cost.js';
import { IsBetween, OptionalNames, OptionalProse } from '../inputs/constraints.js';
import { CharacterType } from '../types/subject.type.js';

@ArgsType()
class BriefingArgs {
  @OptionalNames('Who else is there. Default: those about whom they feel most.')
  present?: string[] | null;

  @OptionalProse('A topic or a question. Default: the latest that they took part in.')
  about?: string | null;

  @Field(() => Int, {
    defaultValue: 600,
    description: 'What matters least is left out to stay within this, at 3.3 bytes a token.',
  })
  @IsBetween(1, 100_000)
  maxTokens!: number;
}

@Resolver(() => CharacterType)
export class BriefingResolver {
  @FieldResolver(() => String, {
    description:
      "Markdown for a model's prompt: who they are, how they stand with those `present`, and what they recall `about`. It holds only what they know.",
  })
  @Costs(5_000)
  async briefing(
    @Root() character: CharacterType,
    @Ctx() context: Context,
    @Args(() => BriefingArgs) { about, ...request }: BriefingArgs,
  ): Promise<string> {
    const view = character.view.knownBy(character.subject);
    if (about == null) return briefingOf(view, character.subject, request);
    const { hits } = await context.service.search.find(
      view,
      { text: about, depth: RECOLLECTIONS },
      { key: 'told', select: (entry) => (entry.type === 'passage' ? undefined : entry) },
    );
    const recalled = { about, found: hits.map(({ found }) => found) };
    return briefingOf(view, character.subject, { ...request, recalled });
  }
}
