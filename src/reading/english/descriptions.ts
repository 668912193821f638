import type { Gender, Person } from '../doc/person.js';
import { wordBeside, type Token } from '../doc/text.js';
import { words } from '../doc/words.js';
import { beforePhrase, isCalled } from './grammar.js';
import { roleOf } from './roles.js';
import { genderOfTitle, isKinTitle, titleOf } from './titles.js';

const MEN = words(
  'man gentleman boy lad fellow guy bloke chap policeman clergyman minister priest sailor seaman',
);
const WOMEN = words('woman lady girl lass policewoman');
const EITHER = words(
  'stranger visitor guest person figure baby officer soldier other latter former voice',
);

/** A noun for a person, such as "the boy" or "her aunt", which a pronoun could stand for. */
export function describesSomeone(token: Token): boolean {
  const { word, pos } = token;
  if (pos !== 'NOUN' && pos !== 'PROPN') return false;
  return (
    MEN.has(word) ||
    WOMEN.has(word) ||
    EITHER.has(word) ||
    !!roleOf(token) ||
    (!!titleOf(word) && word.length > 2)
  );
}

/** It could describe anyone in the scene. */
export function isVague(token: Token): boolean {
  return /^(?:man|woman|boy|girl|lady|gentleman|child|other|latter|former|companion|friend)$/.test(
    token.word,
  );
}

export function genderOfDescription(token: Token): Gender | undefined {
  if (MEN.has(token.word)) return 'male';
  return WOMEN.has(token.word)
    ? 'female'
    : (roleOf(token)?.gender ?? genderOfTitle(titleOf(token.word)));
}

const TITLE_OF_CALLING = new Map(
  Object.entries({
    minister: 'reverend',
    clergyman: 'reverend',
    vicar: 'reverend',
    physician: 'dr',
  }),
);

/** These are said of anyone, so they point at no one bearer. */
const LOOSE_TITLES = words('lady master sir miss officer lord brother sister mistress');

/** The title by which "the doctor", or a call of "Captain!", picks someone out. */
export function titleMeant(token: Token): string | undefined {
  const title = TITLE_OF_CALLING.get(token.word) ?? titleOf(token.word);
  const isDefinite = beforePhrase(token)?.word === 'the' && wordBeside(token, 1) !== 'of';
  if (!title || isKinTitle(title) || LOOSE_TITLES.has(title)) return undefined;
  return isDefinite || isCalled(token) ? title : undefined;
}

/** A girl who is once called "Countess" is not whom the book means by "the countess". */
export function usualTitles({ titles, mentions }: Person): string[] {
  const named = mentions.filter(({ name }) => name);
  return [...titles].filter(
    (title) => named.filter(({ name }) => name?.title === title).length >= named.length / 50,
  );
}
