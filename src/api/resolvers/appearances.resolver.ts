import { FieldResolver, Resolver, Root } from 'type-graphql';
import { appearancesOf } from '../../domain/view/appearances.js';
import { Mentions } from '../types/cast.type.js';
import { ChapterType } from '../types/chapter.type.js';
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
}
