import { Field, Float, ObjectType } from 'type-graphql';
import { StoryGraphError } from '../../domain/errors.js';
import { type Change, importanceOf } from '../../domain/view/changes.js';
import type { PendingChange } from '../../domain/view/effects.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { DimensionEnum } from '../enums.js';
import { connectionOf, type Page, type PageRequest, paginate } from '../pages.js';
import { EventType } from './event.type.js';
import { InteractionType } from './interaction.type.js';
import { MomentType } from './moment.type.js';
import { RelationshipNode } from './relationship.type.js';
import { subjectNode, SubjectType } from './subject.type.js';

@ObjectType('Change', { description: "One step in a dimension's strength." })
export class ChangeType {
  @Field(() => DimensionEnum, { description: 'The one that moved.' })
  readonly dimension = this.change.dimension;

  @Field(() => Float, { description: 'Before the step.' })
  readonly oldValue = this.change.oldValue;

  @Field(() => Float, { description: 'After the step.' })
  readonly newValue = this.change.newValue;

  @Field(() => Float, { description: '`newValue - oldValue`.' })
  readonly difference = this.newValue - this.oldValue;

  @Field(() => String, {
    description: "The interaction's label, the event's reason, or how long it decayed.",
  })
  readonly reason = this.change.reason;

  @Field(() => MomentType, { description: 'When the step ended.' })
  readonly at = new MomentType(this.view, this.change);

  @Field(() => Float, {
    description: 'As its cause gave it, else 0.6 + 0.4 × the size of the step, up to 1.',
  })
  readonly importance = importanceOf(this.change);

  @Field(() => Float, { nullable: true, description: 'As its cause gave it, if it did.' })
  readonly emotionalImpact = this.change.cause?.emotionalImpact;

  @Field(() => [String], { description: "Its cause's." })
  readonly tags = this.change.cause?.tags ?? [];

  constructor(
    private readonly view: StoryView,
    private readonly change: Change,
  ) {}

  @Field(() => SubjectType, { description: 'Whose view changed.' })
  get source(): SubjectType {
    return subjectNode(this.view, this.change.relationship.source);
  }

  @Field(() => SubjectType, { description: 'Of whom or what.' })
  get target(): SubjectType {
    return subjectNode(this.view, this.change.relationship.target);
  }

  @Field(() => RelationshipNode, {
    nullable: true,
    description: 'As it stands at the moment read. Null if a correction left nothing of it.',
  })
  get relationship(): RelationshipNode | undefined {
    const {
      view,
      change: {
        relationship: { source, target },
      },
    } = this;
    const relationship = view.relationship(
      view.roster.subject(source.key),
      view.roster.subject(target.key),
    );
    return relationship && new RelationshipNode(view, relationship);
  }

  @Field(() => InteractionType, {
    nullable: true,
    description: 'The interaction that caused it, if one did.',
  })
  get interaction(): InteractionType | undefined {
    const { cause } = this.change;
    return cause?.type === 'interaction' ? new InteractionType(this.view, cause) : undefined;
  }

  @Field(() => EventType, { nullable: true, description: 'The event that caused it, if one did.' })
  get event(): EventType | undefined {
    const { cause } = this.change;
    return cause?.type === 'event' ? new EventType(this.view, cause) : undefined;
  }
}

export const ChangeConnection = connectionOf<ChangeType>('Change', () => ChangeType);

/** A vote of 500, or 25 votes of 100. */
const MAX_EFFECTS = 250_000;

export function pageOfEffects(
  view: StoryView,
  effects: Iterable<PendingChange>,
  page: PageRequest,
): Page<ChangeType> {
  const all: [number, PendingChange][] = [];
  for (const effect of effects) {
    if (all.push([all.length, effect]) > MAX_EFFECTS) {
      throw new StoryGraphError(
        'TOO_LARGE',
        `There are over ${MAX_EFFECTS} changes. Ask for those of one event or one relationship.`,
      );
    }
  }
  return paginate(
    all,
    page,
    ([position]) => position,
    ([, effect]) => new ChangeType(view, effect.resolve()),
  );
}
