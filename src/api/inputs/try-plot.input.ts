import { Field, ID, InputType } from 'type-graphql';
import { IsIdentifier, OptionalNested } from './constraints.js';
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

  @OptionalNested(() => [CharacterInput], 'With their roles and apparent motives.')
  characters?: CharacterInput[] | null;

  @OptionalNested(() => [SubjectInput], 'Things that are witnessed or discovered.')
  entities?: SubjectInput[] | null;

  @OptionalNested(() => [ActionInput], 'What happens.')
  actions?: ActionInput[] | null;

  @OptionalNested(() => MurderInput, 'Constraints to write more actions from.')
  murder?: MurderInput | null;
}
