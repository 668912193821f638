import { Field, Int, ObjectType } from 'type-graphql';
import { type RelationshipType, type Scale, wordOfLevel } from '../../domain/vocabulary.js';

@ObjectType('Level', { description: 'A step on a scale of attitude or proximity.' })
export class LevelType {
  @Field(() => Int, { description: 'From 1 to 5.' })
  value!: number;

  @Field(() => String, { description: "The word for it in the relationship's type." })
  word!: string;
}

export function levelOf(
  type: RelationshipType,
  scale: Scale,
  value: number | undefined,
): LevelType | undefined {
  return value === undefined ? undefined : { value, word: wordOfLevel(type, scale, value) };
}
