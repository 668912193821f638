import { Field, Float, ObjectType } from 'type-graphql';
import type { Stance } from '../../domain/event-kinds.js';
import type { Decision } from '../../domain/view/stance.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { StanceEnum } from '../enums.js';
import { CharacterType } from './subject.type.js';

@ObjectType({ description: "How one other character bears on someone's stance." })
class StanceFactor {
  @Field(() => CharacterType, { description: 'The other.' })
  character!: CharacterType;

  @Field(() => StanceEnum, { description: 'Where they stand on the topic.' })
  position!: Stance;

  @Field(() => Float, { description: 'Overall, towards them.' })
  strength!: number;

  @Field(() => Float, { description: 'Their share of the whole: positive towards support.' })
  influence!: number;
}

@ObjectType('StanceDecision', { description: 'Where a character comes down on a topic, and why.' })
export class StanceDecisionType {
  @Field(() => StanceEnum, { description: 'The base, unless that is neutral and others sway it.' })
  readonly stance = this.decision.stance;

  @Field(() => StanceEnum, { description: 'Where they started.' })
  readonly base = this.decision.base;

  @Field(() => Float, { description: 'The pull of others: positive towards support.' })
  readonly influence = this.decision.influence;

  @Field(() => [StanceFactor], {
    description: 'Those who pull by more than 0.05, the largest first.',
  })
  readonly factors = this.decision.factors.map((factor) => ({
    ...factor,
    character: new CharacterType(this.view, factor.character),
  }));

  @Field(() => String, { description: 'The same in a sentence.' })
  readonly reasoning = this.decision.reasoning;

  constructor(
    private readonly view: StoryView,
    private readonly decision: Decision,
  ) {}
}
