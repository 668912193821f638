import { Field, Float, ObjectType } from 'type-graphql';
import { type Dimension, DIMENSIONS } from '../../domain/dimensions.js';
import { keysOfPair } from '../../domain/pair-key.js';
import { type HalfLife, rateOfHalfLife } from '../../domain/strength.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { DateTime } from '../date-time.scalar.js';
import { DimensionEnum } from '../enums.js';
import { subjectNode, SubjectType } from './subject.type.js';

@ObjectType()
abstract class Decay {
  @Field(() => DimensionEnum, { description: 'The one that this is for.' })
  dimension!: Dimension;

  @Field(() => Float, { description: 'r: 90 days leave `1 - 3r` of a value.' })
  monthlyRate!: number;

  @Field(() => Float, {
    nullable: true,
    description: 'The same as a half-life. Null for no decay.',
  })
  halfLifeDays!: HalfLife;
}

@ObjectType({ description: 'How a dimension fades and counts.' })
class DimensionSettings extends Decay {
  @Field(() => Float, { description: 'Its share in `weightedStrength`.' })
  weight!: number;
}

@ObjectType({ description: "A pair's own decay in one dimension." })
class PairDecay extends Decay {
  @Field(() => [SubjectType], { description: 'The two.' })
  between!: SubjectType[];
}

@ObjectType({
  description: 'Each who plays the part `of` changes their view of each other who plays `towards`.',
})
class Effect {
  @Field(() => String, { description: 'The part whose view changes.' })
  of!: string;

  @Field(() => String, { description: 'The part of whom.' })
  towards!: string;

  @Field(() => DimensionEnum, { description: 'In which.' })
  dimension!: Dimension;

  @Field(() => Float, { description: 'What is added, or the share that is pulled.' })
  change!: number;

  @Field(() => Boolean, { description: 'Whether it pulls towards ±1 instead of adding.' })
  pulls!: boolean;

  @Field(() => Boolean, { description: 'Whether it counts by how divided the vote was.' })
  byDivision!: boolean;
}

@ObjectType({ description: 'A kind of event, and what it does.' })
class EventKind {
  @Field(() => String, { description: 'In lower case.' })
  name!: string;

  @Field(() => [Effect], { description: 'In the order in which they apply.' })
  effects!: Effect[];
}

const decayOf = (dimension: Dimension, halfLifeDays: HalfLife): Decay => ({
  dimension,
  halfLifeDays,
  monthlyRate: rateOfHalfLife(halfLifeDays),
});

@ObjectType('StorySettings', { description: 'Changing one derives the past anew.' })
export class SettingsType {
  @Field(() => Float, { description: 'How long a chapter lasts, unless it has a day of its own.' })
  readonly daysPerChapter = this.view.ledger.settings.daysPerChapter;

  @Field(() => DateTime, {
    nullable: true,
    description:
      'The date of day 0: the first date to arrive, unless set. Null in a story without dates.',
  })
  readonly epoch = this.view.ledger.settings.epoch;

  @Field(() => Boolean, { description: 'Whether the present follows real time.' })
  readonly wallClock = this.view.ledger.settings.wallClock;

  @Field(() => Boolean, { description: 'Whether strength fades at all.' })
  readonly decays = this.view.ledger.settings.decays;

  constructor(private readonly view: StoryView) {}

  @Field(() => [DimensionSettings], { description: 'One for each of the five.' })
  get dimensions(): DimensionSettings[] {
    const { halfLives, weights } = this.view.ledger.settings;
    return DIMENSIONS.map((dimension) => ({
      ...decayOf(dimension, halfLives[dimension]),
      weight: weights[dimension],
    }));
  }

  @Field(() => [EventKind], {
    description: "The built-in kinds as this story has them, and the story's own.",
  })
  get eventKinds(): EventKind[] {
    return Object.entries(this.view.ledger.settings.eventKinds).map(([name, effects]) => ({
      name,
      effects: effects.map((effect) => ({ pulls: false, byDivision: false, ...effect })),
    }));
  }

  @Field(() => [PairDecay], { description: 'Pairs that fade at a rate of their own.' })
  get pairs(): PairDecay[] {
    const { view } = this;
    return Object.entries(view.ledger.settings.pairHalfLives).flatMap(([pair, halfLives]) => {
      const subjects = keysOfPair(pair).map((key) => view.roster.subject(key));
      if (!subjects.every(view.isShown)) return [];
      const between = subjects.map((subject) => subjectNode(view, subject));
      return DIMENSIONS.flatMap((dimension) =>
        halfLives[dimension] === undefined
          ? []
          : { ...decayOf(dimension, halfLives[dimension]), between },
      );
    });
  }
}
