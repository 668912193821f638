import { Field, Int, ObjectType } from 'type-graphql';
import type { Book } from '../../reading/book/book.js';

const OPENING_WORDS = 8;

@ObjectType({ description: 'A chapter that was found in a file.' })
class ChapterPreview {
  @Field(() => Int, { description: 'From 1. What precedes chapter 1 is 0.' })
  number!: number;

  @Field(() => String, { description: 'Its heading.' })
  title!: string;

  @Field(() => Int, { description: 'Its length.' })
  words!: number;

  @Field(() => String, { description: 'Its first words.' })
  opening!: string;
}

@ObjectType({ description: 'How a file divides into chapters.' })
export class BookPreview {
  @Field(() => String, { nullable: true, description: 'Null where the file does not say.' })
  readonly title: string | null;

  @Field(() => [ChapterPreview], { description: 'In order.' })
  readonly chapters: ChapterPreview[];

  @Field(() => [String], { description: 'What you should know about how the file was read.' })
  readonly notices: readonly string[];

  constructor(book: Book) {
    this.title = book.title;
    this.notices = book.notices;
    this.chapters = book.chapters.map(({ number, title, text }) => {
      const words = text.match(/\S+/g) ?? [];
      return {
        number,
        title,
        words: words.length,
        opening: words.slice(0, OPENING_WORDS).join(' '),
      };
    });
  }
}
