import { Arg, Args, ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { Dimension } from '../../domain/dimensions.js';
import { strengthIn, weightedStrength } from '../../domain/strength.js';
import { changesOf } from '../../domain/view/changes.js';
import { selectRelationships } from '../../domain/view/filters/relationships.js';
import type { Relationship } from '../../domain/view/relationship.js';
import { seriesByChapter, seriesByDay } from '../../domain/view/series.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { tieWordOf } from '../../domain/view/tie-word.js';
import { describedEnum, DimensionEnum, RelationshipTypeEnum, TieEnum } from '../enums.js';
import { IsBetween } from '../inputs/constraints.js';
import { InteractionsArgs, type RelationshipsArgs } from '../inputs/filter.input.js';
import { connectionOf, MAX_PAGE_SIZE, type Page, pageArgs, paginate } from '../pages.js';
import { ChangeConnection, ChangeType } from './change.type.js';
import { InteractionConnection, InteractionType, pageOfInteractions } from './interaction.type.js';
import { levelOf, LevelType } from './level.type.js';
import { MomentType } from './moment.type.js';
import { DimensionsType, StrengthPointType } from './strength.type.js';
import { subjectNode, SubjectType } from './subject.type.js';
import { TieEndingType } from './tie-ending.type.js';

const OR_OVERALL = { nullable: true, description: 'Default: overall.' };

const SeriesStepEnum = describedEnum('SeriesStep', 'How the points of a series are spaced.', {
  CHAPTER: 'One for each chapter: what a reader knew at its end.',
  DAY: "Evenly in time, from the pair's first entry to the moment read.",
});

@ArgsType()
class ChangesArgs extends pageArgs(10) {
  @Field(() => DimensionEnum, { nullable: true, description: 'Default: all five.' })
  dimension?: Dimension | null;
}

@ArgsType()
class SeriesArgs {
  @Field(() => DimensionEnum, OR_OVERALL)
  dimension?: Dimension | null;

  @Field(() => SeriesStepEnum, {
    nullable: true,
    description: 'Default: CHAPTER if the story has chapters, else DAY.',
  })
  by?: 'CHAPTER' | 'DAY' | null;

  @Field(() => Int, {
    defaultValue: 50,
    description: `How many, by DAY: from 2 to ${MAX_PAGE_SIZE}.`,
  })
  @IsBetween(2, MAX_PAGE_SIZE)
  points!: number;
}

@ObjectType('Relationship', { description: 'How `source` stands towards `target`.' })
export class RelationshipNode {
  constructor(
    readonly view: StoryView,
    readonly relationship: Relationship,
  ) {}

  @Field(() => ID, { description: 'Differs for each story and each `asOf`.' })
  get id(): string {
    return this.view.idOf(this.relationship.key);
  }

  @Field(() => ID, { description: "The source's key and the target's, joined by `>`." })
  readonly key = this.relationship.key;

  @Field(() => SubjectType, { description: 'Whose side this is.' })
  get source(): SubjectType {
    return subjectNode(this.view, this.relationship.source);
  }

  @Field(() => SubjectType, { description: 'The other side.' })
  get target(): SubjectType {
    return subjectNode(this.view, this.relationship.target);
  }

  @Field(() => RelationshipTypeEnum, {
    description: 'Follows from the kinds of the two, whichever comes first.',
  })
  readonly type = this.relationship.type;

  @Field(() => String, {
    nullable: true,
    description: 'The label of `latest`; null where only events join the two.',
  })
  get label() {
    return this.relationship.bond.latest?.label;
  }

  @Field(() => InteractionType, {
    nullable: true,
    description:
      'The latest interaction. A mere co-presence, or a passing remark that the local reader found, never replaces one that says more.',
  })
  get latest(): InteractionType | undefined {
    const { latest } = this.relationship.bond;
    return latest && new InteractionType(this.view, latest);
  }

  @Field(() => [TieEnum], { description: 'What source is to target now, best supported first.' })
  get ties() {
    return this.relationship.bond.ties;
  }

  @Field(() => [TieEnum], { description: 'Ties that held once and have ended, latest first.' })
  get formerTies() {
    return this.relationship.bond.formerTies;
  }

  @Field(() => [TieEndingType], { description: 'Each time that a tie ended, oldest first.' })
  get endings(): TieEndingType[] {
    return this.relationship.bond.endings.map((ending) => new TieEndingType(this.view, ending));
  }

  @Field(() => String, {
    nullable: true,
    description:
      'The first tie as a word: the story\'s own, such as "stepmother", or "sister" where a label such as "Sisters" says so, or else "sibling".',
  })
  get tieWord() {
    return tieWordOf(this.relationship);
  }

  @Field(() => LevelType, {
    nullable: true,
    description: "Source's latest feeling; null when only target's is recorded.",
  })
  get attitude() {
    return levelOf(this.type, 'attitude', this.relationship.bond.attitude);
  }

  @Field(() => LevelType, {
    nullable: true,
    description: 'How close source last was to target; null when never given.',
  })
  get proximity() {
    return levelOf(this.type, 'proximity', this.relationship.bond.proximity);
  }

  @Field(() => Float, {
    description: 'From -1 to 1, decayed to the moment read. Without a dimension: overall.',
  })
  strength(@Arg('dimension', () => DimensionEnum, OR_OVERALL) dimension?: Dimension | null) {
    return this.relationship.strength(dimension);
  }

  @Field(() => DimensionsType, { description: 'All five at once, decayed to the moment read.' })
  get dimensions() {
    return new DimensionsType(this.relationship.values);
  }

  @Field(() => Float, { description: "The five dimensions summed by the story's weights." })
  get weightedStrength() {
    return weightedStrength(this.relationship.values, this.view.ledger.settings.weights);
  }

  @Field(() => RelationshipNode, { description: 'How target stands towards source.' })
  get reverse(): RelationshipNode {
    const { source, target } = this.relationship;
    return new RelationshipNode(this.view, this.view.relationship(target, source)!);
  }

  @Field(() => InteractionConnection, {
    description: 'Interactions in both directions, oldest first.',
  })
  history(@Args(() => InteractionsArgs) args: InteractionsArgs): Page<InteractionType> {
    return pageOfInteractions(this.view, this.relationship.bond.history, args);
  }

  @Field(() => ChangeConnection, {
    description:
      "Every step, decay included, newest first. A dimension's steps add up to its strength.",
  })
  changes(@Args(() => ChangesArgs) args: ChangesArgs): Page<ChangeType> {
    const steps = changesOf(this.relationship, this.view.lens).filter(
      ({ dimension }) => dimension === (args.dimension ?? dimension),
    );
    return paginate(
      [...steps.entries()].reverse(),
      args,
      ([position]) => position,
      ([, change]) => new ChangeType(this.view, change),
    );
  }

  @Field(() => [StrengthPointType], {
    description: 'Strength over time, oldest first, up to the moment read.',
  })
  series(@Args(() => SeriesArgs) { dimension, by, points }: SeriesArgs): StrengthPointType[] {
    const { view, relationship } = this;
    const isByChapter = by ? by === 'CHAPTER' : Boolean(view.ledger.extent.lastChapter);
    const series = isByChapter
      ? seriesByChapter(view, relationship)
      : seriesByDay(view, relationship, points);
    return series.map((point) => ({
      at: new MomentType(view, point),
      strength: strengthIn(point.values, dimension),
    }));
  }
}

export const RelationshipConnection = connectionOf<RelationshipNode>(
  'Relationship',
  () => RelationshipNode,
);

export function pageOfRelationships(
  view: StoryView,
  relationships: readonly Relationship[],
  args: RelationshipsArgs,
): Page<RelationshipNode> {
  const selected = selectRelationships(view, relationships, args.where, args.orderBy);
  return paginate(
    selected,
    args,
    ({ key }) => key,
    (relationship) => new RelationshipNode(view, relationship),
  );
}
