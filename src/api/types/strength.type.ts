import { Field, Float, ObjectType } from 'type-graphql';
import type { PerDimension } from '../../domain/dimensions.js';
import { MomentType } from './moment.type.js';

@ObjectType('Dimensions', { description: 'Strength in all five dimensions, each from -1 to 1.' })
export class DimensionsType {
  @Field(() => Float, { description: 'Alliance and opposition.' })
  readonly political = this.values.POLITICAL;

  @Field(() => Float, { description: 'Liking and love.' })
  readonly personal = this.values.PERSONAL;

  @Field(() => Float, { description: 'Between teacher and student.' })
  readonly mentor = this.values.MENTOR;

  @Field(() => Float, { description: 'Between competitors. Bitter rivals are negative.' })
  readonly rival = this.values.RIVAL;

  @Field(() => Float, { description: 'Between kin.' })
  readonly family = this.values.FAMILY;

  constructor(private readonly values: PerDimension<number>) {}
}

@ObjectType('StrengthPoint', { description: 'A strength at one moment of a series.' })
export class StrengthPointType {
  @Field(() => MomentType, { description: 'The moment.' })
  at!: MomentType;

  @Field(() => Float, { description: 'In the dimension asked for, else overall.' })
  strength!: number;
}
