import { MAX_QUOTE_SENTENCES } from '../../../domain/evidence/sentences.js';
import { Tally } from '../../doc/collections.js';
import type { PairPassage } from '../../doc/passage.js';
import type { Person } from '../../doc/person.js';
import type { Paragraph, Text, Token } from '../../doc/text.js';

/** In tokens. Short sentences are joined up to the first length, and long ones cut near the second. */
const JOINED_LENGTH = 36;
const CUT_LENGTH = 56;
const SHORTEST = 5;
const PAIRS_PER_PASSAGE = 3;

/** Every passage in which two people figure, once for each of its main pairs. */
export function pairPassages({ paragraphs }: Text): PairPassage[] {
  return paragraphs.flatMap(passagesOf).flatMap((tokens) => {
    const [people, own] = [figuresIn(tokens), tokens as [Token, ...Token[]]];
    return people
      .flatMap((b, index) => people.slice(0, index).map((a) => ({ tokens: own, a, b })))
      .filter(joinsBoth)
      .slice(0, PAIRS_PER_PASSAGE);
  });
}

/** One who is only spoken to has to do with the speaker, and with nobody else in the passage. */
function joinsBoth({ tokens, a, b }: PairPassage): boolean {
  const figures = (person: Person, other: Person) =>
    tokens.some(
      ({ speech, person: meant }) =>
        meant === person ||
        speech?.speaker === person ||
        (speech?.addressee === person && speech.speaker === other),
    );
  return figures(a, b) && figures(b, a);
}

function passagesOf({ sentences }: Paragraph): Token[][] {
  const passages: Token[][] = [];
  for (const part of sentences.flatMap(({ tokens }) => partsOf(tokens))) {
    const last = passages.at(-1);
    const fits =
      last &&
      last.length + part.length <= JOINED_LENGTH &&
      part[0]!.sentence.index - last[0]!.sentence.index < MAX_QUOTE_SENTENCES;
    if (fits) last.push(...part);
    else passages.push([...part]);
  }
  return passages.filter(({ length }) => length >= SHORTEST);
}

/** Cuts a long sentence at the strongest stop near its middle. */
function partsOf(tokens: readonly Token[]): (readonly Token[])[] {
  if (tokens.length <= CUT_LENGTH) return tokens.length > 0 ? [tokens] : [];
  const middle = tokens.length / 2;
  const cost = ({ word }: Token, index: number) =>
    Math.abs(index - middle) / middle + (/^[;:]$/.test(word) ? 0 : word === ',' ? 0.6 : 2);
  const costs = tokens.slice(0, -1).map(cost);
  const cut = costs.indexOf(costs.reduce((least, one) => Math.min(least, one))) + 1;
  return [...partsOf(tokens.slice(0, cut)), ...partsOf(tokens.slice(cut))];
}

/** Those who figure most come first. One who is only spoken to comes last. */
function figuresIn(tokens: readonly Token[]): Person[] {
  const weights = new Tally<Person>();
  for (const { person } of tokens) if (person) weights.add(person);
  for (const speech of new Set(tokens.map((token) => token.speech))) {
    if (speech?.speaker) weights.add(speech.speaker, 2);
    if (speech?.addressee) weights.add(speech.addressee, 0.5);
  }
  return weights.ranked();
}
