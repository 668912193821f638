import { ValidateNested } from 'class-validator';
import { Field, ID, InputType } from 'type-graphql';
import { IsIdentifier } from './constraints.js';
import { CharacterInput, SubjectInput } from './ingest.input.js';
import { ActionInput, MurderInput } from './plot.input.js';

@InputType({ description: 'A plot to try out.' })
export class TryPlotInput {
  @Field(() => ID, {
    nullable: true,
    description: 'A story to lay it over. Default: an empty one.',
  })
  @IsIdentifier()
  story?: string | null;

  @Field(() => [CharacterInput], {
    nullable: true,
    description: 'With their roles and apparent motives.',
  })
  @ValidateNested()
  characters?: CharacterInput[] | null;

  @Field(() => [SubjectInput], {
    nullable: true,
    description: 'Things that are witnessed or discovered.',
  })
  @ValidateNested()
  entities?: SubjectInput[] | null;

  @Field(() => [ActionInput], { nullable: true, description: 'What happens.' })
  @ValidateNested()
  actions?: ActionInput[] | null;

  @Field(() => MurderInput, {
    nullable: true,
    description: 'Constraints to write more actions from.',
  })
  @ValidateNested()
  murder?: MurderInput | null;
}
