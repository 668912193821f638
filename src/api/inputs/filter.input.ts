import { ArgsType, Field, Float, InputType } from 'type-graphql';
import type { Dimension } from '../../domain/dimensions.js';
import type { Origin } from '../../domain/provenance.js';
import type { Role } from '../../domain/roles.js';
import type { Tie } from '../../domain/ties.js';
import type { RelationshipOrder } from '../../domain/view/filters/relationships.js';
import type { RelationshipType } from '../../domain/vocabulary.js';
import {
  DimensionEnum,
  OriginEnum,
  RelationshipOrderEnum,
  RelationshipTypeEnum,
  RoleEnum,
  TieEnum,
} from '../enums.js';
import { PageArgs } from '../pages.js';
import { OptionalName } from './constraints.js';
import { AttributeInput, MomentInput } from './story.input.js';

@InputType({ description: 'Both ends are included. What has no value is in no range.' })
class RangeInput {
  @Field(() => Float, { nullable: true, description: 'The least.' })
  min?: number | null;

  @Field(() => Float, { nullable: true, description: 'The most.' })
  max?: number | null;
}

@InputType()
abstract class PairFilter {
  @Field(() => [RelationshipTypeEnum], { nullable: true, description: 'Of any of these types.' })
  types?: RelationshipType[] | null;

  @Field(() => [TieEnum], {
    nullable: true,
    description: 'Where source is any of these to target.',
  })
  ties?: Tie[] | null;

  @Field(() => RangeInput, { nullable: true, description: 'Within 1 to 5.' })
  attitude?: RangeInput | null;

  @Field(() => RangeInput, { nullable: true, description: 'Within 1 to 5.' })
  proximity?: RangeInput | null;
}

@InputType({ description: 'Every field that is given must hold.' })
export class RelationshipFilter extends PairFilter {
  @Field(() => RangeInput, { nullable: true, description: 'Within -1 to 1.' })
  strength?: RangeInput | null;

  @Field(() => DimensionEnum, {
    nullable: true,
    description: 'The one by which strength filters and ranks. Default: overall.',
  })
  dimension?: Dimension | null;
}

@InputType({ description: 'Every field that is given must hold. An unknown name matches nothing.' })
export class InteractionFilter extends PairFilter {
  @Field(() => [String], {
    nullable: true,
    description: 'Each of these takes part, on either side.',
  })
  involving?: string[] | null;

  @Field(() => String, { nullable: true, description: 'From this subject.' })
  source?: string | null;

  @Field(() => String, { nullable: true, description: 'Towards this subject.' })
  target?: string | null;

  @Field(() => [DimensionEnum], { nullable: true, description: 'In any of these dimensions.' })
  dimensions?: Dimension[] | null;

  @Field(() => [OriginEnum], { nullable: true, description: 'From any of these origins.' })
  origins?: Origin[] | null;

  @Field(() => [String], { nullable: true, description: 'Has all of these, ignoring case.' })
  tags?: string[] | null;

  @Field(() => RangeInput, { nullable: true, description: 'Within 0 to 1.' })
  confidence?: RangeInput | null;

  @Field(() => RangeInput, { nullable: true, description: 'Within 0 to 1.' })
  importance?: RangeInput | null;

  @Field(() => RangeInput, { nullable: true, description: 'Within -1 to 1.' })
  emotionalImpact?: RangeInput | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether its quote was found in the text.' })
  verified?: boolean | null;

  @Field(() => MomentInput, {
    nullable: true,
    description: 'Revealed in this chapter or later, or happening on this day or later.',
  })
  from?: MomentInput | null;

  @Field(() => MomentInput, {
    nullable: true,
    description: 'Revealed by this chapter, or happening by this day.',
  })
  to?: MomentInput | null;
}

@ArgsType()
export class RelationshipsArgs extends PageArgs {
  @Field(() => RelationshipFilter, { nullable: true, description: 'Which to keep.' })
  where?: RelationshipFilter | null;

  @Field(() => RelationshipOrderEnum, {
    defaultValue: 'MOST_FELT',
    description: 'Which come first.',
  })
  orderBy!: RelationshipOrder;
}

@ArgsType()
export class InteractionsArgs extends PageArgs {
  @Field(() => InteractionFilter, { nullable: true, description: 'Which to keep.' })
  where?: InteractionFilter | null;

  @Field(() => Boolean, { defaultValue: false, description: 'Reverses the order.' })
  newestFirst!: boolean;
}

@ArgsType()
export class SubjectsArgs extends PageArgs {
  @OptionalName(
    'Only those whose name or alias fits this, best first. It forgives accents, a part of a name, a pet name and a slip, but never another title.',
  )
  search?: string | null;
}

@ArgsType()
export class CharactersArgs extends SubjectsArgs {
  @Field(() => RoleEnum, {
    nullable: true,
    description: 'Only those revealed by now to have this role.',
  })
  role?: Role | null;

  @Field(() => [AttributeInput], {
    nullable: true,
    description: 'Only those who have all of these.',
  })
  attributes?: AttributeInput[] | null;
}

@InputType({ description: 'Every field that is given must hold. An unknown name matches nothing.' })
export class EventFilter {
  @Field(() => [String], { nullable: true, description: 'Of any of these kinds.' })
  kinds?: string[] | null;

  @Field(() => [String], { nullable: true, description: 'Each of these takes part.' })
  involving?: string[] | null;

  @Field(() => String, { nullable: true, description: 'On this topic, ignoring case.' })
  topic?: string | null;

  @Field(() => [String], { nullable: true, description: 'Has all of these, ignoring case.' })
  tags?: string[] | null;

  @Field(() => MomentInput, { nullable: true, description: 'From this moment on.' })
  from?: MomentInput | null;

  @Field(() => MomentInput, { nullable: true, description: 'Up to this moment.' })
  to?: MomentInput | null;
}
