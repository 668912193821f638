import { Args, FieldResolver, Resolver, Root } from 'type-graphql';
import { appearancesOf } from '../../domain/view/appearances.js';
import { introductionOf, passagesWith } from '../../domain/view/passages.js';
import { PageArgs, paginate } from '../pages.js';
import { Mentions } from '../types/cast.type.js';
import { ChapterType } from '../types/chapter.type.js';
import { keyOfPassage, PassageConnection, PassageType } from '../types/passage.type.js';
import { CharacterType } from '../types/subject.type.js';

const chapterOf = ({ view }: CharacterType, number: number | undefined) =>
  number === undefined ? undefined : new ChapterType(view, number);

@Resolver(() => CharacterType)
export class AppearancesResolver {
  @FieldResolver(() => ChapterType, {
    nullable: true,
    description: 'The first chapter that mentions or quotes them. Null if none does.',
  })
  firstAppearance(@Root() character: CharacterType) {
    return chapterOf(character, appearancesOf(character.view, character.subject)[0]);
  }

  @FieldResolver(() => ChapterType, {
    nullable: true,
    description: 'The last such chapter so far.',
  })
  lastAppearance(@Root() character: CharacterType) {
    return chapterOf(character, appearancesOf(character.view, character.subject).at(-1));
  }

  @FieldResolver(() => [Mentions], {
    description: 'By chapter, in order, as a reader counted them. Empty where no book was read.',
  })
  mentions(@Root() { view, subject }: CharacterType): Mentions[] {
    return view.mentionsOf(subject);
  }

  @FieldResolver(() => PassageType, {
    nullable: true,
    description: 'The first passage of the story that they are in. Null if there is none so far.',
  })
  introduction(@Root() { view, subject }: CharacterType) {
    const passage = introductionOf(view, subject);
    return passage && new PassageType(view, passage);
  }

  @FieldResolver(() => PassageConnection, {
    description: 'All that they are in, in reading order.',
  })
  passages(@Root() { view, subject }: CharacterType, @Args(() => PageArgs) page: PageArgs) {
    const passages = [...passagesWith(view, subject)];
    return paginate(passages, page, keyOfPassage, (passage) => new PassageType(view, passage));
  }
}
