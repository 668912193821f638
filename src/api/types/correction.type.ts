import { Field, ID, Int, ObjectType } from 'type-graphql';
import { type CorrectionEntry, targetOf } from '../../domain/ledger/correction-entries.js';
import {
  changesOfCorrection,
  chapterOfCorrection,
  subjectsOfCorrection,
} from '../../domain/view/corrected.js';
import { type Correction, summaryOf } from '../../domain/view/corrections.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { DateTime } from '../date-time.scalar.js';
import { describedEnum, OriginEnum } from '../enums.js';
import { connectionOf } from '../pages.js';
import { interactionNode, InteractionType } from './interaction.type.js';
import { subjectNode, SubjectType } from './subject.type.js';

const CorrectionKindEnum = describedEnum<CorrectionEntry['type']>(
  'CorrectionKind',
  'What a correction does. May gain values.',
  {
    amendment: 'Changes an interaction.',
    retraction: 'Withdraws an interaction or an action.',
    'tie-end': 'Ends a tie.',
    sharing: 'Lets more characters know a secret.',
    'kind-change': 'Changes what a subject is.',
    'role-removal': 'Takes a role away.',
    'detail-removal': 'Takes away an alias, an attribute or a description.',
    revision: 'Changes the text: a new draft, a chapter or a book.',
    merge: 'Makes two subjects one.',
    rename: 'Changes a name.',
    removal: 'Withdraws a subject.',
    split: 'Makes one character two.',
  },
);

@ObjectType({ description: 'What a correction did to one field, in words.' })
class FieldChange {
  @Field(() => String, { description: 'Such as label, tie or name.' })
  field!: string;

  @Field(() => String, { nullable: true, description: 'Null where it had none.' })
  before?: string;

  @Field(() => String, { nullable: true, description: 'Null where it was removed.' })
  after?: string;
}

@ObjectType('Correction', {
  description: 'An entry that changes what others say, and can be undone.',
})
export class CorrectionType {
  readonly entry = this.correction.entry;

  @Field(() => ID, { description: 'Differs for each story and each `asOf`.' })
  readonly id = this.view.idOf(this.entry.id);

  @Field(() => ID, { description: 'Never changes. `undoCorrection` takes it, or the id.' })
  readonly key = this.entry.id;

  @Field(() => CorrectionKindEnum, { description: 'What it does.' })
  readonly kind = this.entry.type;

  @Field(() => String, { description: 'The same in a sentence.' })
  readonly summary = summaryOf(this.view.ledger, this.entry);

  @Field(() => String, { nullable: true, description: 'As given.' })
  readonly reason = this.entry.reason;

  @Field(() => ID, {
    nullable: true,
    description: 'The key of what it amends, retracts or shares, if it does.',
  })
  readonly targetKey = targetOf(this.entry);

  @Field(() => OriginEnum, {
    nullable: true,
    description: "The reader that made it. Null for a user's.",
  })
  readonly origin = this.entry.origin;

  @Field(() => [SubjectType], { description: 'Whom it concerns.' })
  get subjects(): SubjectType[] {
    return subjectsOfCorrection(this.view, this.entry).map((one) => subjectNode(this.view, one));
  }

  @Field(() => Int, { nullable: true, description: 'The chapter that it concerns, if one.' })
  get chapter(): number | undefined {
    return chapterOfCorrection(this.view, this.entry);
  }

  @Field(() => [FieldChange], { description: 'Empty unless it amends or renames.' })
  get changes(): FieldChange[] {
    return changesOfCorrection(this.view, this.entry);
  }

  @Field(() => InteractionType, {
    nullable: true,
    description: 'The one that it amends, retracts or shares, even if that is now retracted.',
  })
  get interaction(): InteractionType | undefined {
    return interactionNode(this.view, this.targetKey ?? '', Boolean(this.targetKey));
  }

  @Field(() => DateTime, { description: 'When it was made, in real time.' })
  readonly recordedAt = this.entry.recordedAt;

  @Field(() => Boolean, { description: 'Whether it has been taken back.' })
  readonly undone = this.correction.isUndone;

  constructor(
    private readonly view: StoryView,
    private readonly correction: Correction,
  ) {}
}

export const CorrectionConnection = connectionOf<CorrectionType>(
  'Correction',
  () => CorrectionType,
);
