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
    sharing: 'Lets more characters know a secret.',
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
