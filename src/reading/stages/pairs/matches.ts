import { getOrCreate, groupBy, sumBy } from '../../../platform/collections.js';
import { maxBy, Tally } from '../../doc/collections.js';
import { inferredFrom, inReadingOrder, tell, type Finding } from '../../doc/finding.js';
import { isChild, pairKey, type Gender, type Person } from '../../doc/person.js';
import { wordBeside, type Sentence, type Text, type Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import { moodAt } from '../../english/clauses.js';

const OF_COURTSHIP = words(`marry married marriage wedding engaged engagement betrothed lover lovers
  sweetheart courtship elope eloped elopement flirt flirtation`);
const OF_TENDERNESS = words('love kiss attachment attached');
const MIN_PASSAGES = 4;
const NEAR = 4;
const LAST_STRETCH = 0.87;
const STEPS_SHOWN = 3;
const LONGEST_TELLING_SENTENCE = 60;

/** A word of love, with the man and the woman of its sentence. */
type Linking = readonly [word: Token, man: Token, woman: Token];

/**
 * The couples whom words of love and marriage join more than they join either to anyone else,
 * by pair. It finds a courtship that the book tells at length and never puts in one sentence.
 */
export function findMatches(
  { sentences }: Text,
  mayCourt: (man: Person, woman: Person) => boolean,
): Map<string, Finding> {
  const together = new Tally<string>();
  const linked = new Map<string, Linking[]>();
  for (const sentence of sentences) {
    const [man, woman] = [theOnly('male', sentence), theOnly('female', sentence)];
    if (!man?.person || !woman?.person) continue;
    const pair = pairKey(man.person, woman.person);
    const word = sentence.tokens.find(isOfCourtship) ?? sentence.tokens.find(isOfTenderness);
    together.add(pair);
    if (word && !isConfided([word, man, woman]))
      getOrCreate(linked, pair, () => []).push([word, man, woman]);
  }
  // A book ends on the matches that hold, after many that were only rumoured.
  const weightOf = ([{ sentence }]: Linking) =>
    sentence.index > sentences.length * LAST_STRETCH ? 2 : 1;
  const couples = [...linked].flatMap(([pair, links]) => {
    const [, man, woman] = (links[0] as Linking).map(({ person }) => person as Person);
    if (!man || !woman || !mayCourt(man, woman)) return [];
    // Confidants talk of love too, but among much else.
    return { pair, links, man, woman, bond: sumBy(links, weightOf) / together.of(pair) ** 0.25 };
  });
  const closest = (side: 'man' | 'woman') =>
    [...groupBy(couples, (couple) => couple[side]).values()].map((all) =>
      maxBy(all, ({ bond }) => bond),
    );
  const hers = new Set(closest('woman'));
  const matches = new Map<string, Finding>();
  for (const couple of closest('man')) {
    if (!couple || !hers.has(couple) || [couple.man, couple.woman].some(isChild)) continue;
    const finding = courtshipOf(couple.man, couple.woman, couple.links);
    if (finding) matches.set(couple.pair, finding);
  }
  return matches;
}

function theOnly(gender: Gender, { tokens }: Sentence): Token | undefined {
  const seen = tokens.filter(({ person, sure }) => sure && person?.gender === gender);
  const isAlone = seen.every(({ person }) => person === seen[0]?.person);
  return isAlone ? (seen.find(({ name }) => name) ?? seen[0]) : undefined;
}

/** One of the two speaks or listens, and the word is not between them: they talk of another's love. */
function isConfided([word, ...both]: Linking): boolean {
  const present = both.filter(({ person }) =>
    [word.speech?.speaker, word.speech?.addressee].includes(person),
  );
  return present.length === 1 && both.some(({ index }) => Math.abs(index - word.index) > NEAR);
}

function isOfCourtship(token: Token): boolean {
  if (token.word === 'love') return wordBeside(token, -1) === 'in';
  const isBusy = token.word === 'engaged' && /^(?:in|with|at|by|for)$/.test(wordBeside(token, 1));
  return !token.name && !isBusy && OF_COURTSHIP.has(token.word);
}

function isOfTenderness(token: Token): boolean {
  const isOfSomethingElse =
    wordBeside(token, -1) === 'my' || /^(?:to|the|it|a|of)$/.test(wordBeside(token, 1));
  return !token.name && OF_TENDERNESS.has(token.lemma) && !isOfSomethingElse;
}

function courtshipOf(man: Person, woman: Person, links: readonly Linking[]): Finding | undefined {
  const telling = links.filter(
    ([word]) =>
      moodAt(word) === 'asserted' && word.sentence.tokens.length <= LONGEST_TELLING_SENTENCE,
  );
  const clarity = ([word, ...both]: Linking) =>
    Number(isOfCourtship(word)) -
    Math.max(...both.map(({ index }) => Math.abs(index - word.index))) / 10;
  const best = telling.sort((a, b) => clarity(b) - clarity(a)).slice(0, STEPS_SHOWN);
  const isEnough = links.length >= MIN_PASSAGES && best.length > 1;
  if (!isEnough || !best.some(([word]) => isOfCourtship(word))) return undefined;
  const steps = best.map((cited) => ({
    cited,
    reason: tell`The word “${cited[0].text}” is used where ${man} and ${woman} are both spoken of.`,
  }));
  return {
    source: man,
    target: woman,
    tie: 'LOVER',
    label: 'A courtship, by inference',
    confidence: 0.5,
    reason: tell`No one passage says so, but ${man} and ${woman} seem to be courting: words of love and marriage join them more than they join either to anyone else.`,
    ...inferredFrom(steps.sort(inReadingOrder)),
  };
}
