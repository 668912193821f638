import { Field, Int, ObjectType, UseMiddleware } from 'type-graphql';
import { booksOf } from '../../domain/books.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { metered } from '../cost.js';
import { connectionOf } from '../pages.js';
import { MomentType } from './moment.type.js';

@ObjectType('Book', { description: 'One book of a series.' })
export class BookType {
  @Field(() => String, { description: 'Its own, as read.' })
  title!: string;

  @Field(() => Int, { description: "In the story's numbers." })
  firstChapter!: number;

  @Field(() => Int, { description: 'Whatever the moment.' })
  lastChapter!: number;
}

@ObjectType('Chapter', { description: 'A chapter that has text or is cited.' })
export class ChapterType {
  @Field(() => Int, {
    description:
      'From 1, as the book counts, running on across volumes. What precedes chapter 1 is 0.',
  })
  readonly number: number;

  constructor(
    readonly view: StoryView,
    number: number,
  ) {
    this.number = number;
  }

  @Field(() => String, { description: 'Its heading, else "Chapter" and its number.' })
  get title(): string {
    return this.view.ledger.chapters.get(this.number)?.title ?? `Chapter ${this.number}`;
  }

  @Field(() => String, {
    nullable: true,
    description:
      'Null for a chapter whose text was never given, or proves a secret that `knownBy` hides.',
  })
  @UseMiddleware(metered)
  get text(): string | undefined {
    const { ledger, secretQuotes } = this.view;
    return secretQuotes.has(this.number) ? undefined : ledger.chapters.get(this.number)?.text;
  }

  @Field(() => BookType, { nullable: true, description: 'Null unless the story is a series.' })
  get book(): BookType | undefined {
    const books = booksOf(this.view.ledger);
    return books.length > 1
      ? books.find(({ lastChapter }) => this.number <= lastChapter)
      : undefined;
  }

  @Field(() => MomentType, { description: 'When it ends.' })
  get endsAt(): MomentType {
    return new MomentType(this.view, {
      day: this.view.ledger.calendar.endOfChapter(this.number),
      at: { chapter: this.number },
    });
  }
}

export const ChapterConnection = connectionOf<ChapterType>('Chapter', () => ChapterType);
