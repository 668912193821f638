import { type Feeling, feelingOf, type Sense } from '../../doc/feeling.js';
import { basisOf, tell } from '../../doc/finding.js';
import { beside, wordBeside, type Sentence, type Token } from '../../doc/text.js';
import { BY_TURNS } from '../../english/certainty.js';
import { moodAt, type Mood } from '../../english/clauses.js';
import { isCalled, isPossessive, isPunctuation } from '../../english/grammar.js';
import { isIdentified } from '../../english/identified.js';
import { PatternSet, type Match } from '../../english/pattern.js';
import { COLDNESS } from './lexicon/coldness.js';
import { COURTSHIP } from './lexicon/courtship.js';
import { KINDNESS } from './lexicon/kindness.js';
import { KINDS, type Kind } from './lexicon/sense.js';
import { STRIFE } from './lexicon/strife.js';
import { WARMTH } from './lexicon/warmth.js';
import { suitsOccasion } from './occasion.js';
import { helplessBefore, partiesTo, withPartners, type Parties } from './parties.js';

/** As in "I truly admire and love you". Further off, a bare verb hangs on a "will" or a "to". */
const LONGEST_PAIR_OF_VERBS = 4;
const SAME_IN_THE_PAST = new Set(['put', 'hit', 'cut', 'hurt', 'beat', 'slit']);
const CONFIDENCE = { named: 0.85, lossPerPronoun: 0.1, hearsay: 0.65 };

const PATTERNS = new PatternSet(
  [...COURTSHIP, ...WARMTH, ...KINDNESS, ...COLDNESS, ...STRIFE].flatMap((entry) =>
    KINDS.flatMap((kind) =>
      (entry[kind]?.split(/,\s+/) ?? []).map(
        (way) => [toPattern(kind, way), { kind, sense: entry }] as const,
      ),
    ),
  ),
  {
    WHO: (token) => token.person !== undefined && !isPossessive(token),
    END: isPunctuation,
    COMMA: ({ word }) => word === ',',
    WHOSE: (token) => token.person !== undefined && (isPossessive(token) || token.word === 'her'),
  },
);

/** The tagger often takes "adored" for an adjective or "Kisses" for a name, and leaves the ending on. */
function inflected(way: string): string {
  const inflect = (verb: string) => {
    const stem = verb.replace(/e$/, '');
    const ending = /(?:s|sh|ch)$/.test(verb) ? 'es' : 's';
    return `${verb}|${verb}${ending}|${stem}ed|${stem}ing`;
  };
  return way.replace(/^[a-z|]+(?= |$)/, (verbs) => verbs.replace(/[a-z]{3,}/g, inflect));
}

function toPattern(kind: Kind, listed: string): string {
  const way = kind === 'states' || kind === 'nouns' ? listed : inflected(listed);
  if (kind === 'idioms') {
    return way
      .replace("@'s", "doer:WHOSE 's? ADJ*")
      .replace('@', 'doer:WHO')
      .replace("_'s", "other:WHOSE 's? ADJ*")
      .replace('_', 'other:WHO');
  }
  return way.replace(' ', kind === 'verbs' ? ' ADV? ' : ' ');
}

/** What a sentence says that one character feels for another, or does to them. */
export function findDeeds(sentence: Sentence): Feeling[] {
  return [...PATTERNS.matchAll(sentence)].flatMap(([match, way]) =>
    withPartners(partiesTo(match, way.kind) ?? [undefined, undefined]).flatMap((parties) =>
      readDeed(match, way, parties),
    ),
  );
}

function readDeed(
  { first: word, last }: Match,
  { kind, sense }: { kind: Kind; sense: Sense },
  [doer, other]: Parties,
): Feeling[] {
  if (!doer?.person || !other?.person || other.speech !== word.speech) return [];
  const isSure = doer.sure && other.sure;
  if (!isIdentified(doer) || !isIdentified(other) || (sense.romance && !isSure)) return [];
  // Thanks to one's face are a set phrase, which has rules of its own.
  if (word.word === 'thank' && word.speech) return [];
  if (isOrder(word, doer)) return [];
  const mood = moodOf(word, other);
  const shown =
    mood === 'asserted' ? sense : mood === 'denied' && kind !== 'nouns' ? sense.denied : undefined;
  if (!shown || !suitsOccasion(sense, word, doer.person.gender === other.person.gender)) return [];
  const [source, target, speaker] = [doer.person, other.person, word.speech?.speaker];
  const isHearsay = word.speech !== undefined && speaker !== source;
  const pronouns = [doer, other].filter(({ name }) => !name).length;
  const cited = [word, doer, other, last] as const;
  const teller = speaker && word.speech?.speakerIsSure ? tell`${speaker} says` : 'It is said';
  const telling = tell`${source} ${shown.gloss} ${target} (“${phrase(cited)}”).`;
  const finding = {
    source,
    target,
    cited,
    mutual: shown.mutual,
    ends: shown.ends,
    reason: isHearsay ? tell`${teller} that ${telling}` : telling,
    basis: basisOf(word),
    confidence:
      (CONFIDENCE.named - pronouns * CONFIDENCE.lossPerPronoun) *
      (isHearsay ? CONFIDENCE.hearsay : 1) *
      (isSure ? 1 : BY_TURNS),
  };
  return [feelingOf(shown, finding, isHearsay)];
}

/** What follows can take a feeling back: "she liked him less", "she liked him too little". */
function moodOf(word: Token, other: Token): Mood {
  if (isRuledOut(word)) return 'denied';
  const [mood, rest] = [
    moodAt(helplessBefore(word) ?? word),
    `${wordBeside(other, 1)} ${wordBeside(other, 2)}`,
  ];
  if (/^(?:less|no|not) /.test(rest)) return 'unreal';
  if (
    /^(?:was|is) .*(?:imaginary|feigned|pretended|gone|over)\b/.test(
      `${rest} ${wordBeside(other, 3)}`,
    )
  )
    return 'unreal';
  return mood === 'asserted' && /^(?:too|so|very) little/.test(rest) ? 'denied' : mood;
}

/** "I can never trust him" denies as firmly as "I do not trust him". */
function isRuledOut(verb: Token): boolean {
  const isOneWord = wordBeside(verb, -1) === 'cannot';
  const modal = beside(verb, isOneWord ? -1 : -2);
  const denial = `${modal?.word} ${wordBeside(verb, -1)}`;
  const isFirm =
    isOneWord || /^(?:(?:can|will|shall|could|would) never|(?:can|will|could) not)$/.test(denial);
  const isCompared = verb.sentence.tokens.some(({ word }) =>
    /^(?:more|better|enough|if|without|unless)$/.test(word),
  );
  return isFirm && !isCompared && !!modal && moodAt(modal) === 'asserted';
}

/** In "Ann, run and help Hugh", nobody has helped yet. */
function isOrder(verb: Token, doer: Token): boolean {
  if (verb.pos !== 'VERB') return false;
  if (isCalled(doer)) return true;
  const link = wordBeside(verb, -1);
  if (verb.word !== verb.lemma || /^(?:not|never|cannot)$/.test(link)) return false;
  const isLoose = link === 'and' && verb.index - doer.index > LONGEST_PAIR_OF_VERBS;
  if (!verb.speech) return isLoose && doer.word !== 'i' && !SAME_IN_THE_PAST.has(verb.word);
  return isLoose || !!doer.name || /^(?:pray|beg|beseech)$/.test(wordBeside(doer, -1));
}

function phrase([word, , other, last]: readonly [Token, Token, Token, Token]): string {
  const owned = isPossessive(other)
    ? other.sentence.tokens.slice(other.index + 1).find(({ pos }) => pos === 'NOUN')
    : undefined;
  return word.sentence.paragraph.source
    .slice(word.start, Math.max(other.end, last.end, owned?.end ?? 0))
    .replace(/[\s_*]+/g, ' ');
}
