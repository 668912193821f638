import { Arg, Args, ArgsType, Field, FieldResolver, Resolver, Root } from 'type-graphql';
import {
  centrality,
  type CentralityMeasure,
  factions,
  strongestPath,
} from '../../domain/network/network.js';
import { oneSidedBonds } from '../../domain/network/one-sided-bonds.js';
import { largestTurns, turningPointsOf } from '../../domain/network/turning-points.js';
import { Costs } from '../cost.js';
import { describedEnum } from '../enums.js';
import { PageArgs, type PageRequest, paginate } from '../pages.js';
import {
  CentralityConnection,
  Faction,
  pageOfTurns,
  Path,
  TurningPointConnection,
} from '../types/network.type.js';
import {
  pageOfRelationships,
  RelationshipConnection,
  RelationshipNode,
} from '../types/relationship.type.js';
import { StoryType } from '../types/story.type.js';
import { CharacterType } from '../types/subject.type.js';

const CentralityMeasureEnum = describedEnum<CentralityMeasure>(
  'CentralityMeasure',
  'What it is to be central. Enmity joins as love does.',
  {
    DEGREE: 'The summed size of their bonds.',
    BETWEENNESS: 'How many of the closest chains between others run through them.',
    PAGERANK: 'Being strongly bound to those who are central.',
  },
);

@ArgsType()
class CentralityArgs extends PageArgs {
  @Field(() => CentralityMeasureEnum, { defaultValue: 'PAGERANK', description: 'The measure.' })
  by!: CentralityMeasure;
}

@Resolver(() => StoryType)
export class NetworkResolver {
  @FieldResolver(() => Path, {
    nullable: true,
    description:
      'The chain of characters whose strengths have the largest product. Null if there is none.',
  })
  @Costs(1_000)
  strongestPath(
    @Root() { view }: StoryType,
    @Arg('from', () => String, { description: 'A key, name or alias.' }) from: string,
    @Arg('to', () => String, { description: 'A key, name or alias.' }) to: string,
    @Arg('anyFeeling', () => Boolean, {
      defaultValue: false,
      description:
        'Lets it run through enmity and mere acquaintance too, and not only good feeling.',
    })
    anyFeeling: boolean,
  ): Path | undefined {
    const [start, end] = [view.find(from, 'CHARACTER'), view.find(to, 'CHARACTER')];
    const steps = start && end ? strongestPath(view, start, end, anyFeeling) : [];
    if (steps.length === 0) return undefined;
    return {
      strength: steps.reduce((product, step) => product * Math.abs(step.strength()), 1),
      steps: steps.map((step) => new RelationshipNode(view, step)),
    };
  }

  @FieldResolver(() => CentralityConnection, { description: 'Characters, the most central first.' })
  @Costs(5_000)
  centrality(@Root() { view }: StoryType, @Args(() => CentralityArgs) args: CentralityArgs) {
    return paginate(
      centrality(view, args.by),
      args,
      ({ character }) => character.key,
      ({ character, score }) => ({ character: new CharacterType(view, character), score }),
    );
  }

  @FieldResolver(() => [Faction], {
    description: 'Largest first. Those who stand alone are in none.',
  })
  @Costs(5_000)
  factions(@Root() { view }: StoryType): Faction[] {
    return factions(view).map((members) => ({
      members: members.map((member) => new CharacterType(view, member)),
    }));
  }

  @FieldResolver(() => TurningPointConnection, {
    description:
      'The largest reversals first, among pairs that have dealt with each other directly.',
  })
  @Costs(5_000)
  turningPoints(@Root() { view }: StoryType, @Args(() => PageArgs) page: PageArgs) {
    return pageOfTurns(view, largestTurns(view), page);
  }

  @FieldResolver(() => RelationshipConnection, {
    description:
      'Where the two directions are 0.3 or more apart, from the side that feels more; the widest gap first.',
  })
  oneSidedBonds(@Root() { view }: StoryType, @Args(() => PageArgs) page: PageArgs) {
    return paginate(
      oneSidedBonds(view),
      page,
      ({ key }) => key,
      (relationship) => new RelationshipNode(view, relationship),
    );
  }
}

@Resolver(() => RelationshipNode)
export class TurningPointsResolver {
  @FieldResolver(() => TurningPointConnection, {
    description: "This side's reversals, oldest first.",
  })
  turningPoints(
    @Root() { view, relationship }: RelationshipNode,
    @Args(() => PageArgs) page: PageArgs,
  ) {
    return pageOfTurns(view, turningPointsOf(view, relationship), page);
  }
}

function sideOf({ view, subject }: CharacterType, page: PageRequest, side: 'WARMEST' | 'COLDEST') {
  const strength = side === 'WARMEST' ? { min: Number.EPSILON } : { max: -Number.EPSILON };
  return pageOfRelationships(view, view.relationshipsOf(subject), {
    ...page,
    where: { types: ['has_relationship_with'], strength },
    orderBy: side,
  });
}

@Resolver(() => CharacterType)
export class SidesResolver {
  @FieldResolver(() => RelationshipConnection, {
    description: 'Those they think well of, warmest first.',
  })
  allies(@Root() character: CharacterType, @Args(() => PageArgs) page: PageArgs) {
    return sideOf(character, page, 'WARMEST');
  }

  @FieldResolver(() => RelationshipConnection, {
    description: 'Those they think ill of, coldest first.',
  })
  enemies(@Root() character: CharacterType, @Args(() => PageArgs) page: PageArgs) {
    return sideOf(character, page, 'COLDEST');
  }
}
