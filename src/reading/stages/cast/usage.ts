import { sumBy } from '../../../platform/collections.js';
import { beside, wordBeside, type Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import { isFirstName } from '../../english/first-names.js';
import {
  beforePhrase,
  isCalled,
  isDeterminer,
  isPossessive,
  isSubject,
} from '../../english/grammar.js';
import { roleOf } from '../../english/roles.js';
import { isSpeechVerb } from '../../english/speech-tags.js';
import type { Form } from './forms.js';

export const PLACE_WORDS =
  words(`street road lane square park hall house abbey court castle lodge cottage
  farm manor grove hill hills island isle bay cove lake river sea valley wood woods forest bridge
  church chapel school college academy university hotel inn arms station hospital city town county
  place gardens avenue club company society office bank times gazette journal day eve point harbour
  harbor pond creek mountain mountains heights fields row terrace crescent ltd inc vale glen dale moor heath path
  palace tower corps exhibition museum theatre`);
const HUMAN_VERBS =
  words(`smile nod look feel know sit stand turn walk shrug frown glance stare hear
  see want like love hate wonder listen grin blush shake pause hesitate remember believe wish hope
  marry write read take put give kiss lean rise run try wait watch understand decide promise talk`);
const PLACE_PREPOSITIONS = words('in at into near through across throughout inside outside');

/** How often a name is used as a person's is, and how often as a place's or a thing's. */
export type Usage = Readonly<
  Record<'speaks' | 'signs' | 'placed' | 'determined' | 'indefinite', number>
>;

export function usageOf({ tokens }: Form, speakers: ReadonlySet<Token>): Usage {
  const count = (test: (token: Token) => boolean) => tokens.filter(test).length;
  const speaks = count((token) => speakers.has(token));
  return {
    speaks,
    signs: speaks * 2 + sumBy(tokens, signOfLife),
    placed: count((token) => isPlaced(token) && !isPossessive(token)),
    determined: count(
      (token) => isDeterminer(articleOf(token)) && articleOf(token)?.word !== 'that',
    ),
    indefinite: count((token) => /^an?$/.test(wordBeside(token, -1))),
  };
}

/** Ships and inns have their names in quotation marks, with the article outside. */
function articleOf(token: Token): Token | undefined {
  const before = beforePhrase(token);
  return before && /^["']$/.test(before.word) ? beside(before, -1) : before;
}

/** How strongly one use of a name suggests a person. */
function signOfLife(token: Token): number {
  const [before, after] = [beside(token, -1), beside(token, 1)];
  const isApposed = roleOf(before?.word === ',' ? beside(token, -2) : before) !== undefined;
  if (isApposed || acts(token)) return 1;
  if (isCalled(token)) return before?.word === ',' ? 1.5 : 0.5;
  if (isPossessive(token)) return beside(token, 2)?.name ? 0 : 0.5;
  if (isSubject(token)) return after?.pos === 'VERB' ? 0.35 : 0.1;
  return before?.pos === 'VERB' && isFirstName(token.word) ? 0.4 : 0;
}

export function acts(token: Token): boolean {
  // In "Ann, the cook, smiled", the verb comes after an aside.
  const isAside = token.index === 0 && wordBeside(token, 1) === ',' && wordBeside(token, 4) === ',';
  const next = beside(token, isAside ? 5 : wordBeside(token, 1) === 'had' ? 2 : 1);
  if (!next || beside(token, -1)?.pos === 'ADP') return wordBeside(token, 2) === 'who';
  return (
    (next.pos === 'VERB' && HUMAN_VERBS.has(next.lemma)) ||
    (next.pos === 'VERB' && isSpeechVerb(next))
  );
}

export function isPlaced(token: Token): boolean {
  if (beside(token, -2)?.name && wordBeside(token, -1) === "'s" && PLACE_WORDS.has(token.word)) {
    return true;
  }
  // "Lord Pell of Ashby"
  if (wordBeside(token, -1) === 'of' && beside(token, -2)?.name?.title) return true;
  if (wordBeside(token, -1) === 'of' && PLACE_WORDS.has(wordBeside(token, -2)))
    return !isFirstName(token.word) || /^(?:town|city|county|isle)$/.test(wordBeside(token, -2));
  const back = wordBeside(token, -1) === 'the' ? -2 : -1;
  const [verb, preposition] = [beside(token, back - 1)?.lemma ?? '', wordBeside(token, back)];
  if (/^(?:to|from)$/.test(preposition)) {
    return /^(?:go|come|return|back|drive|fly|sail|travel|move|way|road)$/.test(verb);
  }
  return PLACE_PREPOSITIONS.has(preposition) && !isVerbOfRegard(verb);
}

function isVerbOfRegard(lemma: string): boolean {
  return /^(?:look|glance|stare|smile|laugh|gaze|glare|grin|nod|wink|shout|frown|point|up|down|back|over|believe|confide|interested)$/.test(
    lemma,
  );
}
