import { Field, ObjectType } from 'type-graphql';
import type { Dimension } from '../../domain/dimensions.js';
import { wordsOfTie } from '../../domain/tie-words.js';
import { dimensionOfTie, inverseTie, type Tie, TIES } from '../../domain/ties.js';
import {
  JOINED_KINDS,
  type RelationshipType,
  type Scale,
  type SubjectKind,
  WORD_MAPPINGS,
} from '../../domain/vocabulary.js';
import { DimensionEnum, RelationshipTypeEnum, SubjectKindEnum, TieEnum } from '../enums.js';
import { LevelType } from './level.type.js';

@ObjectType({ description: 'One of the ties, with what a form or a sentence needs.' })
class TieEntry {
  @Field(() => TieEnum, { description: 'What source is to target.' })
  tie!: Tie;

  @Field(() => TieEnum, { description: 'What target then is to source.' })
  inverse!: Tie;

  @Field(() => DimensionEnum, { description: 'The one that it moves by default.' })
  dimension!: Dimension;

  @Field(() => [String], {
    description: 'The word that fits anyone, then closer ones, such as sister.',
  })
  words!: string[];
}

@ObjectType({ description: "A relationship type's words for its levels and ties." })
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

  @Field(() => [TieEntry], { description: 'Empty unless it joins two characters.' })
  ties!: TieEntry[];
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
    ties: (type === 'has_relationship_with' ? TIES : []).map((tie) => ({
      tie,
      inverse: inverseTie(tie),
      dimension: dimensionOfTie(tie),
      words: wordsOfTie(tie),
    })),
  };
}
