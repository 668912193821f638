import { ValidateNested } from 'class-validator';
import { Field, ID, InputType, Int } from 'type-graphql';
import { StoryGraphError } from '../../domain/errors.js';
import type { NamedFile } from '../../domain/files/text-file.js';
import { AreNames, IsChapterNumber, IsChapterText, IsIdentifier, IsName } from './constraints.js';
import { LlmInput } from './llm.input.js';
import { StoryInput } from './story.input.js';

const FILENAME = { description: 'Helps to tell the format. It is never used as a path.' };
const CONTENT = { description: "The file's bytes. A zip may hold one file for each chapter." };
const PATTERN = {
  nullable: true,
  description: 'A regular expression for the lines that head chapters, in place of our own search.',
};
const LLM = {
  nullable: true,
  description:
    'Chooses the LLM reader; `{}` will do. Without it, no text leaves the machine to be read.',
};
const INSERT = {
  defaultValue: false,
  description:
    'Moves the chapter of that number, and all later ones, up by one instead of replacing it.',
};

@InputType({ description: 'A character whose names you fix beforehand.' })
class CastMemberInput {
  @Field(() => String, { description: 'The name to show.' })
  @IsName()
  name!: string;

  @Field(() => [String], {
    defaultValue: [],
    description: 'Other names for the same person. Each shows from its first use.',
  })
  @AreNames()
  aliases!: string[];
}

@InputType({ description: 'A book to look into, without reading it.' })
export class PreviewBookInput {
  @Field(() => String, FILENAME)
  @IsName()
  filename!: string;

  @Field(() => String, CONTENT)
  contentBase64!: string;

  @Field(() => String, PATTERN)
  @IsName()
  chapterPattern?: string | null;
}

@InputType({ description: 'A book, and the story to read it into.' })
export class ReadBookInput extends PreviewBookInput {
  @Field(() => ID, { description: "The story's key." })
  @IsIdentifier()
  story!: string;

  @Field(() => [CastMemberInput], {
    nullable: true,
    description: 'Names that are one person each, and never merged with one another.',
  })
  @ValidateNested()
  cast?: CastMemberInput[] | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description:
      "Reads it as a new draft of the story's text, keeping corrections and direct entries.",
  })
  revise!: boolean;

  @Field(() => Boolean, {
    defaultValue: false,
    description: "Reads it as the next book of the story's series, against the known cast.",
  })
  append!: boolean;

  @Field(() => Int, {
    nullable: true,
    description: 'Reads the file as this one chapter, as `readChapter` does.',
  })
  @IsChapterNumber()
  chapter?: number | null;

  @Field(() => Boolean, INSERT)
  insert!: boolean;

  @Field(() => LlmInput, LLM)
  @ValidateNested()
  llm?: LlmInput | null;
}

@InputType({ description: 'One chapter as plain text, and where it goes.' })
export class ReadChapterInput extends StoryInput {
  @Field(() => String, { description: 'A heading on its first line becomes the title.' })
  @IsChapterText()
  text!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Default: its heading, else that of the chapter it replaces.',
  })
  @IsName()
  title?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The chapter to replace, or to insert before. Default: after the last.',
  })
  @IsChapterNumber()
  number?: number | null;

  @Field(() => Boolean, INSERT)
  insert!: boolean;

  @Field(() => LlmInput, LLM)
  @ValidateNested()
  llm?: LlmInput | null;
}

@InputType({ description: 'Names the chapter to take out.' })
export class DeleteChapterInput extends StoryInput {
  @Field(() => Int, { description: 'Later chapters move down by one.' })
  @IsChapterNumber()
  number!: number;
}

/** Forgives the line breaks that `base64` adds. Node would skip any other stray character silently. */
export function fileOf({ filename, contentBase64 }: PreviewBookInput): NamedFile {
  const stray = /[^\w+/=\s-]/.exec(contentBase64);
  if (!stray) return { filename, bytes: Buffer.from(contentBase64, 'base64') };
  throw new StoryGraphError(
    'INVALID_INPUT',
    `contentBase64 is not Base64: it has "${stray[0]}" at position ${stray.index}.`,
  );
}
