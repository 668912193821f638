import { Arg, Ctx, Field, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import {
  JOINED_KINDS,
  RELATIONSHIP_TYPES,
  type RelationshipType,
  type Scale,
  type SubjectKind,
  WORD_MAPPINGS,
} from '../../domain/vocabulary.js';
import type { StoreKind } from '../../store/store.js';
import { VERSION } from '../../version.js';
import type { Context } from '../context.js';
import { describedEnum, RelationshipTypeEnum, SubjectKindEnum } from '../enums.js';
import { LevelType } from '../types/level.type.js';

const StoreKindEnum = describedEnum<StoreKind>('StoreKind', 'Where stories are kept.', {
  embedded: 'One SQLite file in the data folder.',
  neo4j: 'A Neo4j database.',
});

@ObjectType({ description: 'What this service runs on.' })
class ServiceInfo {
  @Field(() => String, { description: "StoryGraph's version." })
  version!: string;

  @Field(() => StoreKindEnum, { description: 'Where stories are kept.' })
  store!: StoreKind;

  @Field(() => String, { description: 'The model that new vectors are made with.' })
  embeddingModel!: string;
}

@ObjectType({ description: "What the caller's API key allows. Without keys, that is everything." })
class Access {
  @Field(() => Boolean, { description: 'Whether mutations are allowed.' })
  canWrite!: boolean;

  @Field(() => [ID], { nullable: true, description: 'The stories that it is for. Null for all.' })
  stories?: readonly string[];

  @Field(() => Int, {
    nullable: true,
    description: 'Nothing from a later chapter shows, whatever `asOf` asks. Null for no such cap.',
  })
  lastChapter?: number;
}

@ObjectType({ description: "A relationship type's words for its levels." })
class Vocabulary {
  @Field(() => RelationshipTypeEnum, { description: 'The type.' })
  type!: RelationshipType;

  @Field(() => SubjectKindEnum, { description: 'What it runs from.' })
  sourceKind!: SubjectKind;

  @Field(() => SubjectKindEnum, { description: 'What it runs to.' })
  targetKind!: SubjectKind;

  @Field(() => [LevelType], { description: 'Attitudes 1 to 5.' })
  attitude!: LevelType[];

  @Field(() => [LevelType], { description: 'Proximities 1 to 5.' })
  proximity!: LevelType[];
}

function vocabularyOf(type: RelationshipType): Vocabulary {
  const levels = (scale: Scale) =>
    WORD_MAPPINGS[type][scale].map((word, index) => ({ value: index + 1, word }));
  const [sourceKind, targetKind] = JOINED_KINDS[type];
  return {
    type,
    sourceKind,
    targetKind,
    attitude: levels('attitude'),
    proximity: levels('proximity'),
  };
}

@Resolver()
export class ServiceResolver {
  @Query(() => ServiceInfo, { description: 'What this service runs on.' })
  service(@Ctx() { service }: Context): ServiceInfo {
    return { version: VERSION, store: service.store.kind, embeddingModel: service.embeddingModel };
  }

  @Query(() => Access, { description: 'What the caller may do.' })
  access(@Ctx() { grant }: Context): Access {
    return grant;
  }

  @Query(() => [Vocabulary], {
    description:
      'The words for attitude and proximity. Case is ignored, and a space or underscore equals a hyphen.',
  })
  vocabulary(
    @Arg('type', () => RelationshipTypeEnum, { nullable: true, description: 'Default: all six.' })
    type?: RelationshipType | null,
  ): Vocabulary[] {
    return (type ? [type] : RELATIONSHIP_TYPES).map(vocabularyOf);
  }
}
