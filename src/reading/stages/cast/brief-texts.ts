import { beside, wordBeside, type Token } from '../../doc/text.js';
import { fold, words } from '../../doc/words.js';
import { isFirstName } from '../../english/first-names.js';
import { isPossessive } from '../../english/grammar.js';
import { pluralRoleOf, roleOf } from '../../english/roles.js';
import type { Form } from './forms.js';

/** Verbs whose subject and object are, as a rule, both people. */
const BETWEEN_PEOPLE = words(`marry kiss hug embrace betray thank forgive trust distrust tell ask
  meet divorce envy admire adore despise befriend murder kill hire comfort insult love hate fear
  help save rescue teach text phone ignore deceive blame protect threaten invite warn`);
const WORDS_TO_A_ROLE = 6;

/** The runtime's time zones name the world's large cities. */
const CITIES = new Set(
  Intl.supportedValuesOf('timeZone').map((zone) =>
    fold(zone.replace(/.*\//, '').replaceAll('_', ' ')),
  ),
);

export const isCity = ({ name }: Form): boolean => CITIES.has(name.key);

/** In a few paragraphs, a listed first name makes a person, and so does one dealing with another. */
export function figuresOnce({ name, tokens }: Form): boolean {
  if (isFirstName(name.parts[0] ?? '')) return true;
  return !CITIES.has(name.key) && tokens.some((token) => dealsWithSomeone(token) || hasRole(token));
}

function dealsWithSomeone(token: Token): boolean {
  const actsOnAName = beside(token, 1)?.pos === 'VERB' && isFirstName(wordBeside(token, 2));
  return (
    actsOnAName || [-1, 1].some((side) => BETWEEN_PEOPLE.has(beside(token, side)?.lemma ?? ''))
  );
}

/** "Tam's aunt", "the aunt of Tam", "Tam is her aunt", "Tam and Bo are friends". */
function hasRole(token: Token): boolean {
  if (wordBeside(token, -1) === 'of') return !!roleOf(beside(token, -2));
  if (isPossessive(token)) return !!roleOf(beside(token, 2));
  const rest = token.sentence.tokens.slice(token.index + 1, token.index + 1 + WORDS_TO_A_ROLE);
  const verb = rest[0]?.word === 'and' && rest[1]?.name ? rest[2] : rest[0];
  return verb?.lemma === 'be' && rest.some((word) => roleOf(word) ?? pluralRoleOf(word));
}
