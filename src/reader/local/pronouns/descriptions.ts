import type { Gender } from '../cast/person.js';
import type { Token } from '../text/model.js';
import { genderOfTitle, titleOf } from '../text/titles.js';
import { words } from '../text/words.js';
import { roleOf } from '../ties/roles.js';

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
