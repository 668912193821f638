import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Tie } from '../../domain/ties.js';
import { TieEnum } from '../enums.js';

@ObjectType({ description: 'What a new draft did to one pair.' })
class RevisedPair {
  @Field(() => String, { description: "One's name at the time." })
  source!: string;

  @Field(() => String, { description: "The other's." })
  target!: string;

  @Field(() => Int, { description: 'Interactions that the reader found anew.' })
  added!: number;

  @Field(() => Int, { description: 'Interactions that the reader no longer finds.' })
  removed!: number;

  @Field(() => [TieEnum], { description: 'What source was to target.' })
  tiesBefore!: readonly Tie[];

  @Field(() => [TieEnum], { description: 'What source is to target in the new draft.' })
  ties!: readonly Tie[];

  @Field(() => [ID], {
    description:
      'Keys of your own or amended interactions whose quote is gone. They stay, unverified.',
  })
  unverified!: readonly string[];
}

@ObjectType({ description: 'An amendment or retraction whose passage a new draft does not have.' })
class LostCorrection {
  @Field(() => ID, { description: "The correction's key." })
  key!: string;

  @Field(() => String, { description: 'Whose side the claim was.' })
  source!: string;

  @Field(() => String, { description: 'Whom it was about.' })
  target!: string;

  @Field(() => Int, { nullable: true, description: 'Where the passage was.' })
  chapter?: number;
}

@ObjectType({ description: 'What a new draft or chapter did to the relationships.' })
export class RevisionReport {
  @Field(() => [RevisedPair], { description: 'Pairs that had no relationship before.' })
  appeared!: readonly RevisedPair[];

  @Field(() => [RevisedPair], { description: 'Pairs whose history gained or lost interactions.' })
  changed!: readonly RevisedPair[];

  @Field(() => [RevisedPair], {
    description:
      'Pairs with a quote that is no longer in the text, or with nothing left between them.',
  })
  lostEvidence!: readonly RevisedPair[];

  @Field(() => [LostCorrection], {
    description:
      'Corrections that could not follow their claims. Look whether the reader has made such a claim again.',
  })
  lostCorrections!: readonly LostCorrection[];
}
