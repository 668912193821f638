import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { recheck } from '../../domain/evidence/evidence.js';
import type { PlainField } from '../../domain/ledger/interaction-fields.js';
import type { Interaction } from '../../domain/ledger/records.js';
import { dimensionOf } from '../../domain/view/bond.js';
import { retractedInteraction } from '../../domain/view/corrected.js';
import { describe } from '../../domain/view/description.js';
import { interactionTest } from '../../domain/view/filters/facts.js';
import { knownToOf } from '../../domain/view/secrets.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { DateTime } from '../date-time.scalar.js';
import { BasisEnum, DimensionEnum, OriginEnum, RelationshipTypeEnum, TieEnum } from '../enums.js';
import type { InteractionsArgs } from '../inputs/filter.input.js';
import { connectionOf, type Page, paginate } from '../pages.js';
import { ChainLinkType, EvidenceType } from './evidence.type.js';
import { levelOf, LevelType } from './level.type.js';
import { PromptTrace } from './llm.type.js';
import { MomentType } from './moment.type.js';
import { CharacterType, subjectNode, SubjectType } from './subject.type.js';

@ObjectType('Interaction', {
  description: 'One attributed moment between two subjects. Stored once, and seen from both sides.',
})
export class InteractionType implements Record<PlainField, unknown> {
  constructor(
    readonly view: StoryView,
    readonly interaction: Interaction,
  ) {}

  @Field(() => ID, { description: 'Differs for each story and each `asOf`.' })
  get id(): string {
    return this.view.idOf(this.interaction.id);
  }

  @Field(() => ID, { description: 'Opaque, and never changes.' })
  readonly key = this.interaction.id;

  @Field(() => SubjectType, { description: 'Who feels or acts.' })
  get source(): SubjectType {
    return subjectNode(this.view, this.view.roster.subject(this.interaction.source));
  }

  @Field(() => SubjectType, { description: 'Towards whom or what.' })
  get target(): SubjectType {
    return subjectNode(this.view, this.view.roster.subject(this.interaction.target));
  }

  @Field(() => RelationshipTypeEnum, { description: 'Follows from the kinds of the two.' })
  get type() {
    return this.view.typeOf(this.interaction);
  }

  @Field(() => String, { description: 'Free and specific: Secret Alliance, Unrequited Love.' })
  readonly label = this.interaction.label;

  @Field(() => String, { description: 'What in the passage shows it.' })
  readonly reasoning = this.interaction.reasoning;

  @Field(() => String, { description: 'What is going on at the time.' })
  readonly context = this.interaction.context;

  @Field(() => String, {
    description: 'The text that search reads: names, label, levels, reasoning, context and quote.',
  })
  get description() {
    return describe(this.view.ledger, this.interaction);
  }

  @Field(() => EvidenceType, { description: 'The passage that proves it.' })
  get evidence() {
    return new EvidenceType(this.view, this.interaction.evidence);
  }

  @Field(() => BasisEnum, {
    nullable: true,
    description: 'How it follows from its quote. Null unless the local reader found it.',
  })
  readonly basis = this.interaction.basis;

  @Field(() => [ChainLinkType], { description: 'The steps by which it was inferred, if it was.' })
  get chain(): ChainLinkType[] {
    const {
      view,
      interaction: { chain = [] },
    } = this;
    return chain.map(({ reason, evidence }) => ({
      reason,
      evidence: new EvidenceType(view, recheck(evidence, view.ledger.chapters)),
    }));
  }

  @Field(() => LevelType, { nullable: true, description: 'Null where no feeling is shown.' })
  get attitude() {
    return levelOf(this.type, 'attitude', this.interaction.attitude);
  }

  @Field(() => LevelType, {
    nullable: true,
    description: 'How close the two are. Null where it was not given.',
  })
  get proximity() {
    return levelOf(this.type, 'proximity', this.interaction.proximity);
  }

  @Field(() => DimensionEnum, { description: 'The one in which it moves strength.' })
  get dimension() {
    return dimensionOf(this.interaction);
  }

  @Field(() => TieEnum, {
    nullable: true,
    description: 'What it shows source to be to target, if anything.',
  })
  readonly tie = this.interaction.tie;

  @Field(() => [TieEnum], {
    description: 'What source was to target until this, and is no longer.',
  })
  get endedTies() {
    const { view, interaction } = this;
    if (!interaction.tie && !interaction.ends) return [];
    const { roster } = view;
    const pair = view.relationship(
      roster.subject(interaction.source),
      roster.subject(interaction.target),
    );
    return (
      pair?.bond.endings.filter(({ cause }) => cause === interaction).map(({ tie }) => tie) ?? []
    );
  }

  @Field(() => Boolean, { description: 'Whether target feels the same towards source.' })
  readonly mutual = this.interaction.mutual ?? false;

  @Field(() => MomentType, { description: 'When it happened.' })
  get at() {
    return new MomentType(this.view, this.interaction);
  }

  @Field(() => Int, {
    nullable: true,
    description: 'The chapter from which a reader sees it. Null: once it has happened.',
  })
  readonly revealedIn = this.interaction.shownFrom;

  @Field(() => DateTime, { description: 'When it was written to the store, in real time.' })
  readonly recordedAt = this.interaction.recordedAt;

  @Field(() => Float, { description: 'From 0 to 1.' })
  readonly confidence = this.interaction.confidence;

  @Field(() => PromptTrace, {
    nullable: true,
    description: 'Null unless it came from a language model.',
  })
  readonly prompt = this.interaction.prompt;

  @Field(() => OriginEnum, { description: 'How it came in.' })
  readonly origin = this.interaction.origin;

  @Field(() => String, {
    nullable: true,
    description: "The tie in the story's own word, if given.",
  })
  get tieWord() {
    return this.interaction.tieWord;
  }

  @Field(() => Float, { nullable: true, description: 'From 0 to 1, if given.' })
  readonly importance = this.interaction.importance;

  @Field(() => Float, { nullable: true, description: 'From -1 (painful) to 1 (joyful), if given.' })
  readonly emotionalImpact = this.interaction.emotionalImpact;

  @Field(() => Boolean, { description: 'True only where a retracted one was asked for.' })
  get retracted(): boolean {
    const { id, awaits } = this.interaction;
    return !awaits && !this.view.ledger.interactionsById.has(id);
  }

  @Field(() => [String], { description: 'As given.' })
  readonly tags = this.interaction.tags ?? [];

  @Field(() => [CharacterType], {
    nullable: true,
    description: 'The only characters who know of it by now. Null where it is no secret.',
  })
  get knownTo(): CharacterType[] | undefined {
    return knownToOf(this.view, this.interaction)?.map((one) => new CharacterType(this.view, one));
  }
}

export const InteractionConnection = connectionOf<InteractionType>(
  'Interaction',
  () => InteractionType,
);

export function pageOfInteractions(
  view: StoryView,
  oldestFirst: readonly Interaction[],
  args: InteractionsArgs,
): Page<InteractionType> {
  const kept = args.where ? oldestFirst.filter(interactionTest(view, args.where)) : oldestFirst;
  return paginate(
    args.newestFirst ? kept.toReversed() : kept,
    args,
    ({ id }) => id,
    (interaction) => new InteractionType(view, interaction),
  );
}

/** Undefined for an interaction that the view does not show. */
export function interactionNode(
  view: StoryView,
  id: string,
  orRetracted = false,
): InteractionType | undefined {
  const interaction =
    view.interaction(id) ?? (orRetracted ? retractedInteraction(view, id) : undefined);
  return interaction && new InteractionType(view, interaction);
}
