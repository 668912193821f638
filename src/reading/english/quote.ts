import { MAX_QUOTE_SENTENCES } from '../../domain/evidence/sentences.js';
import type { Passage } from '../../domain/evidence/span.js';
import { maxBy } from '../doc/collections.js';
import type { Cited } from '../doc/finding.js';
import type { Token } from '../doc/text.js';
import { GENDER_OF_PRONOUN } from './pronouns.js';

const SHORTEST_QUOTE = 10;
/** Past this many characters a quote is cut at semicolons, and no antecedent is added. */
const COMFORTABLE_LENGTH = 360;
const LONGEST_WITH_ANTECEDENT = 520;

/** The sentences that hold the cited words and, where there is room, say who "he" or "she" is. */
export function quoteOf(cited: Cited): Passage | undefined {
  let [first, last] = [cited[0], cited[0]];
  const stretchTo = (token: Token | undefined, longest: number) => {
    if (token?.sentence.chapter !== first.sentence.chapter) return;
    const [from, to] = [
      token.start < first.start ? token : first,
      token.end > last.end ? token : last,
    ];
    const fits =
      to.sentence.index - from.sentence.index < MAX_QUOTE_SENTENCES &&
      to.end - from.start <= longest;
    if (fits) [first, last] = [from, to];
  };
  for (const token of cited) stretchTo(token, Infinity);
  for (const token of cited) stretchTo(antecedentOf(token), LONGEST_WITH_ANTECEDENT);
  for (const token of partiesNear(cited[0])) stretchTo(token, COMFORTABLE_LENGTH);

  const { chapter } = first.sentence;
  let [start, end] = [first.sentence.start, last.sentence.end];
  if (end - start > COMFORTABLE_LENGTH) {
    const before = first.sentence.tokens.slice(0, first.index).findLast(endsClause);
    const after = last.sentence.tokens.slice(last.index + 1).find(endsClause);
    start = (before && first.sentence.tokens[before.index + 1]?.start) ?? start;
    end = (after && last.sentence.tokens[after.index - 1]?.end) ?? end;
  }
  return end - start >= SHORTEST_QUOTE ? { chapter, start, end } : undefined;
}

/** The nearest names of who speaks and who is spoken to, without which "Thank you" shows little. */
function partiesNear({ speech, sentence, start }: Token): (Token | undefined)[] {
  if (!speech) return [];
  const { sentences } = sentence.paragraph;
  const place = sentence.index - (sentences[0]?.index ?? 0);
  const names = sentences
    .slice(Math.max(0, place - MAX_QUOTE_SENTENCES + 1), place + MAX_QUOTE_SENTENCES)
    .flatMap(({ tokens }) => tokens.filter(({ name, person }) => name && person));
  const nearest = (tokens: Token[]) => maxBy(tokens, (token) => -Math.abs(token.start - start));
  return [
    nearest(names.filter((name) => !name.speech && name.person === speech.speaker)),
    nearest(names.filter((name) => name.person === speech.addressee)),
  ];
}

function endsClause({ word }: Token): boolean {
  return word === ';';
}

function antecedentOf(token: Token): Token | undefined {
  if (!GENDER_OF_PRONOUN.has(token.word)) return undefined;
  return token.sentence.paragraph.tokens.findLast(
    ({ person, pos, start }) => person === token.person && pos !== 'PRON' && start < token.start,
  );
}
