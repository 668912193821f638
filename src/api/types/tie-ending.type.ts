import { Field, ObjectType } from 'type-graphql';
import type { TieEnding } from '../../domain/view/bond.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { TieEnum } from '../enums.js';
import { InteractionType } from './interaction.type.js';
import { MomentType } from './moment.type.js';

@ObjectType('TieEnding', { description: 'The moment at which a tie stopped holding.' })
export class TieEndingType {
  constructor(
    private readonly view: StoryView,
    private readonly ending: TieEnding,
  ) {}

  @Field(() => TieEnum, { description: 'What source was to target.' })
  readonly tie = this.ending.tie;

  @Field(() => MomentType, { description: 'When it ended.' })
  get at() {
    return new MomentType(this.view, this.ending.cause);
  }

  @Field(() => InteractionType, {
    nullable: true,
    description: 'The interaction that ended it. Null if `endTie` did.',
  })
  get interaction(): InteractionType | undefined {
    const { cause } = this.ending;
    return cause.type === 'interaction' ? new InteractionType(this.view, cause) : undefined;
  }
}
