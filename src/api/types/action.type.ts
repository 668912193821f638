import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Action } from '../../domain/ledger/records.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { ActionVerbEnum } from '../enums.js';
import { connectionOf } from '../pages.js';
import { EvidenceType } from './evidence.type.js';
import { MomentType } from './moment.type.js';
import { subjectNode, SubjectType } from './subject.type.js';

@ObjectType('Action', { description: 'Something that a character does in the plot.' })
export class ActionType {
  constructor(
    private readonly view: StoryView,
    private readonly action: Action,
  ) {}

  @Field(() => ID, { description: 'Differs for each story and each `asOf`.' })
  readonly id = this.view.idOf(this.action.id);

  @Field(() => ID, { description: 'Opaque, and never changes.' })
  readonly key = this.action.id;

  @Field(() => SubjectType, { description: 'Who does it.' })
  get actor() {
    return subjectNode(this.view, this.view.roster.subject(this.action.actor));
  }

  @Field(() => ActionVerbEnum, { description: 'What they do.' })
  readonly verb = this.action.verb;

  @Field(() => SubjectType, { nullable: true, description: 'To whom or what, if to any.' })
  get target() {
    const {
      view,
      action: { target },
    } = this;
    return target === undefined ? undefined : subjectNode(view, view.roster.subject(target));
  }

  @Field(() => MomentType, { description: 'When it happened.' })
  get at() {
    return new MomentType(this.view, this.action);
  }

  @Field(() => String, { nullable: true, description: 'Where, if given.' })
  readonly location = this.action.location;

  @Field(() => String, { nullable: true, description: 'Why, if given.' })
  readonly motive = this.action.motive;

  @Field(() => String, {
    nullable: true,
    description: 'What is planted on the one who is framed, if given.',
  })
  readonly planted = this.action.planted;

  @Field(() => EvidenceType, {
    nullable: true,
    description: 'The passage that tells it, if given.',
  })
  get evidence() {
    return this.action.evidence && new EvidenceType(this.view, this.action.evidence);
  }

  @Field(() => Int, {
    nullable: true,
    description: 'The chapter from which a reader sees it. Null: once it has happened.',
  })
  readonly revealedIn = this.action.shownFrom;
}

export const ActionConnection = connectionOf<ActionType>('Action', () => ActionType);

/** In the order of the ids, without those that no longer stand. */
export function actionNodes(view: StoryView, ids: readonly string[]): ActionType[] {
  const byId = new Map(view.ledger.actions.map((action) => [action.id, action]));
  return ids.flatMap((id) => byId.get(id) ?? []).map((action) => new ActionType(view, action));
}
