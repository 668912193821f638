import { ArrayNotEmpty } from 'class-validator';
import { Field, ID, InputType } from 'type-graphql';
import { AreNames, IsName, OptionalChapter, OptionalName } from './constraints.js';
import { CorrectionInput } from './correction.input.js';

@InputType()
export abstract class CastCorrectionInput extends CorrectionInput {
  @Field(() => String, {
    description: 'A key, name or alias. It may also be a concept or an entity.',
  })
  character!: string;
}

@InputType({
  description: 'Names a character to remove, such as a ship that was taken for a person.',
})
export class RemoveCharacterInput extends CastCorrectionInput {}

@InputType({ description: 'Exactly one of alias, attribute and description.' })
export class RemoveDetailInput extends CastCorrectionInput {
  @OptionalName('A name that is not theirs. A later reading does not bring it back.')
  alias?: string | null;

  @OptionalName('The name of an attribute.')
  attribute?: string | null;

  @Field(() => Boolean, { nullable: true, description: "True removes it, a model's too." })
  description?: boolean | null;
}

@InputType({ description: 'Says that two characters are one.' })
export class MergeCharactersInput extends CastCorrectionInput {
  @Field(() => String, { description: 'The one whose key and name stay.' })
  into!: string;

  @OptionalChapter(
    'The chapter before which a reader sees two people; 0 makes them one from the start. Default: the latest chapter so far.',
  )
  revealedIn?: number | null;
}

@InputType({ description: 'Gives a character a better name. The old one stays as an alias.' })
export class RenameCharacterInput extends CastCorrectionInput {
  @Field(() => String, { description: 'The name to show.' })
  @IsName()
  name!: string;

  @OptionalChapter(
    'The chapter from which it shows. Default: where it already does as an alias, else the latest chapter so far.',
  )
  revealedIn?: number | null;
}

@InputType({ description: 'Says that some of what one character has belongs to another, new one.' })
export class SplitCharacterInput extends CastCorrectionInput {
  @Field(() => [String], {
    description: "The new character's names, best first. The old one gives up those that it has.",
  })
  @ArrayNotEmpty()
  @AreNames()
  names!: string[];

  @Field(() => [ID], {
    nullable: true,
    description:
      'The interactions that go with them. Default: those whose quote uses these names and none of the others.',
  })
  interactions?: string[] | null;
}
