import { Field, ObjectType } from 'type-graphql';
import {
  JOINED_KINDS,
  type RelationshipType,
  type Scale,
  type SubjectKind,
  WORD_MAPPINGS,
} from '../../domain/vocabulary.js';
import { RelationshipTypeEnum, SubjectKindEnum } from '../enums.js';
import { LevelType } from './level.type.js';

@ObjectType({ description: "A relationship type's words for its levels." })
export class Vocabulary {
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

export function vocabularyOf(type: RelationshipType): Vocabulary {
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
