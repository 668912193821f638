import { Field, ID, ObjectType } from 'type-graphql';
import { type CorrectionEntry, targetOf } from '../../domain/ledger/correction-entries.js';
import { type Correction, summaryOf } from '../../domain/view/corrections.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { DateTime } from '../date-time.scalar.js';
import { describedEnum } from '../enums.js';
import { connectionOf } from '../pages.js';

const CorrectionKindEnum = describedEnum<CorrectionEntry['type']>(
  'CorrectionKind',
  'What a correction does. May gain values.',
  {
    amendment: 'Changes an interaction.',
    retraction: 'Withdraws an interaction or an action.',
    'tie-end': 'Ends a tie.',
    'kind-change': 'Changes what a subject is.',
    'role-removal': 'Takes a role away.',
    merge: 'Makes two subjects one.',
    rename: 'Changes a name.',
    removal: 'Withdraws a subject.',
    split: 'Makes one character two.',
  },
);

@ObjectType('Correction', {
  description: 'An entry that changes what others say, and can be undone.',
})
export class CorrectionType {
  @Field(() => ID, { description: 'Differs for each story and each `asOf`.' })
  readonly id: string;

  @Field(() => ID, { description: 'Never changes. `undoCorrection` takes it, or the id.' })
  readonly key: string;

  @Field(() => CorrectionKindEnum, { description: 'What it does.' })
  readonly kind: CorrectionEntry['type'];

  @Field(() => String, { description: 'The same in a sentence.' })
  readonly summary: string;

  @Field(() => String, { nullable: true, description: 'As given.' })
  readonly reason?: string;

  @Field(() => ID, {
    nullable: true,
    description: 'The key of what it amends or retracts, if it does.',
  })
  readonly targetKey?: string;

  @Field(() => DateTime, { description: 'When it was made, in real time.' })
  readonly recordedAt: number;

  @Field(() => Boolean, { description: 'Whether it has been taken back.' })
  readonly undone: boolean;

  readonly entry: CorrectionEntry;

  constructor(view: StoryView, { entry, isUndone }: Correction) {
    this.entry = entry;
    this.id = view.idOf(entry.id);
    this.key = entry.id;
    this.kind = entry.type;
    this.summary = summaryOf(view.ledger, entry);
    this.reason = entry.reason;
    this.targetKey = targetOf(entry);
    this.recordedAt = entry.recordedAt;
    this.undone = isUndone;
  }
}

export const CorrectionConnection = connectionOf<CorrectionType>(
  'Correction',
  () => CorrectionType,
);
