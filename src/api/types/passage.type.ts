import { Field, Int, ObjectType } from 'type-graphql';
import type { Passage } from '../../domain/passages.js';
import { charactersIn } from '../../domain/view/passages.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { connectionOf } from '../pages.js';
import { ChapterType } from './chapter.type.js';
import { CharacterType } from './subject.type.js';

@ObjectType('Passage', {
  description: '`text` is exactly chapter.text.slice(start, end), and at most 1,500 characters.',
})
export class PassageType {
  constructor(
    private readonly view: StoryView,
    private readonly passage: Passage,
  ) {}

  @Field(() => ChapterType, { description: 'Where it stands.' })
  readonly chapter = new ChapterType(this.view, this.passage.chapter);

  @Field(() => Int, { description: 'Where it starts, in UTF-16 code units.' })
  readonly start = this.passage.start;

  @Field(() => Int, { description: 'Where it ends, exclusive.' })
  readonly end = this.passage.end;

  @Field(() => String, { description: "The chapter's own words." })
  readonly text = this.passage.text;

  @Field(() => [CharacterType], {
    description: 'Those whom it names, or whose interaction it proves. Most prominent first.',
  })
  get characters(): CharacterType[] {
    return charactersIn(this.view, this.passage).map((one) => new CharacterType(this.view, one));
  }
}

export const PassageConnection = connectionOf<PassageType>('Passage', () => PassageType);

export const keyOfPassage = ({ chapter, start }: Passage) => `${chapter}:${start}`;
