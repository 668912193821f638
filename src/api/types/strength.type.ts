import { Field, Float, ObjectType } from 'type-graphql';
import type { PerDimension } from '../../domain/dimensions.js';
import { MomentType } from './moment.type.js';

@ObjectType('Dimensions', { description: 'Strength in all five dimensions, each from -1 to 1.' })
export class DimensionsType {
  @Field(() => Float, { description: 'Alliance and opposition.' })
  readonly political: number;

  @Field(() => Float, { description: 'Liking and love.' })
  readonly personal: number;

  @Field(() => Float, { description: 'Between teacher and student.' })
  readonly mentor: number;

  @Field(() => Float, { description: 'Between competitors. Bitter rivals are negative.' })
  readonly rival: number;

  @Field(() => Float, { description: 'Between kin.' })
  readonly family: number;

  constructor(values: PerDimension<number>) {
    this.political = values.POLITICAL;
    this.personal = values.PERSONAL;
    this.mentor = values.MENTOR;
    this.rival = values.RIVAL;
    this.family = values.FAMILY;
  }
}

@ObjectType('StrengthPoint', { description: 'A strength at one moment of a series.' })
export class StrengthPointType {
  @Field(() => MomentType, { description: 'The moment.' })
  at!: MomentType;

  @Field(() => Float, { description: 'In the dimension asked for, else overall.' })
  strength!: number;
}
