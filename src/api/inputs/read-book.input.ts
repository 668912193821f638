import { Field, InputType } from 'type-graphql';
import { StoryGraphError } from '../../domain/errors.js';
import { IsName } from './constraints.js';
import { StoryInput } from './story.input.js';

@InputType({ description: 'A book, and the story to read it into.' })
export class ReadBookInput extends StoryInput {
  @Field(() => String, { description: 'Helps to tell the format. It is never used as a path.' })
  @IsName()
  filename!: string;

  @Field(() => String, { description: "The file's bytes." })
  contentBase64!: string;
}

/** Forgives the line breaks that `base64` adds. Node would skip any other stray character silently. */
export function decodeContent({ contentBase64 }: { contentBase64: string }): Buffer {
  const stray = /[^\w+/=\s-]/.exec(contentBase64);
  if (!stray) return Buffer.from(contentBase64, 'base64');
  throw new StoryGraphError(
    'INVALID_INPUT',
    `contentBase64 is not Base64: it has "${stray[0]}" at position ${stray.index}.`,
  );
}
