import { Field, Float, ObjectType } from 'type-graphql';
import type { TurningPoint } from '../../domain/network/turning-points.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { connectionOf, type PageRequest, paginate } from '../pages.js';
import { ChangeType } from './change.type.js';
import { RelationshipNode } from './relationship.type.js';
import { CharacterType, SubjectType } from './subject.type.js';

@ObjectType({ description: 'Subjects and what joins them, ready to draw.' })
export class Graph {
  @Field(() => [SubjectType], { description: 'Most prominent first.' })
  nodes!: SubjectType[];

  @Field(() => [RelationshipNode], {
    description:
      'Between the nodes: each direction that has an entry of its own, most strongly felt first.',
  })
  edges!: RelationshipNode[];
}

@ObjectType({ description: 'How central a character is.' })
class Centrality {
  @Field(() => CharacterType, { description: 'Who.' })
  character!: CharacterType;

  @Field(() => Float, { description: 'For comparing within one measure.' })
  score!: number;
}

@ObjectType({ description: 'Characters who think better of one another than of the rest.' })
export class Faction {
  @Field(() => [CharacterType], { description: 'Most prominent first.' })
  members!: CharacterType[];
}

@ObjectType({ description: 'A chain of relationships from one character to another.' })
export class Path {
  @Field(() => Float, { description: "The product of the steps' sizes." })
  strength!: number;

  @Field(() => [RelationshipNode], {
    description: "In order. Each step's `latest` and `changes` are its evidence.",
  })
  steps!: RelationshipNode[];
}

@ObjectType('TurningPoint', { description: 'A step that goes against the feeling so far.' })
class TurningPointType {
  @Field(() => ChangeType, { description: 'The step, with its interaction or event.' })
  change!: ChangeType;

  @Field(() => Float, { description: 'Overall strength just before.' })
  before!: number;

  @Field(() => Float, { description: 'Overall strength just after.' })
  after!: number;
}

export const CentralityConnection = connectionOf<Centrality>('Centrality', () => Centrality);
export const TurningPointConnection = connectionOf<TurningPointType>(
  'TurningPoint',
  () => TurningPointType,
);

export const pageOfTurns = (view: StoryView, turns: readonly TurningPoint[], page: PageRequest) =>
  paginate(
    turns,
    page,
    ({ change }) => `${change.relationship.key} ${change.cause?.id} ${change.dimension}`,
    (turn) => ({ ...turn, change: new ChangeType(view, turn.change) }),
  );
