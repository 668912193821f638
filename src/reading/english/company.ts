import { beside, wordBeside, type Paragraph, type Token } from '../doc/text.js';
import { isCalled } from './grammar.js';
import { tagOf } from './speech-tags.js';

/** What the places where two sets of names are used say about whether they are one person. */
export interface Company {
  /** They are listed together, one speaks of the other, or they often share a sentence. */
  readonly apart: boolean;
  /** How often that happens, for each use of the rarer. */
  readonly clashRate: number;
  /** How often one is called and the other answers. */
  readonly answers: number;
  /** The share of the rarer one's uses that have the other a few paragraphs away. */
  readonly nearness: number;
}

/** Degrees of `nearness`. */
export const SOMETIMES_NEAR = 0.1;
export const OFTEN_NEAR = 0.25;
export const ALWAYS_NEAR = 0.7;

const NEAR_PARAGRAPHS = 3;
/** One person is seldom named twice in a sentence, but two who meet often are. */
const SHARE_OF_SENTENCES_FOR_TWO = 0.035;

/** The first word that says who speaks in each paragraph, by paragraph index. */
export type Tags = ReadonlyMap<number, Token>;

export function firstTags(paragraphs: readonly Paragraph[]): Tags {
  const tags = new Map<number, Token>();
  for (const { speeches, index } of paragraphs) {
    const tag = speeches.map(tagOf).find(Boolean);
    if (tag) tags.set(index, tag);
  }
  return tags;
}

export function compareCompany(a: readonly Token[], b: readonly Token[], tags: Tags): Company {
  const [rarer, commoner] = a.length < b.length ? [a, b] : [b, a];
  const others = new Set(commoner);
  const paragraphs = paragraphsOf(commoner);
  let [clashes, answers, near] = [0, 0, 0];
  for (const token of rarer) {
    const paragraph = paragraphOf(token);
    const isTag = tags.get(paragraph.index) === token;
    for (const other of paragraph.tokens) {
      if (others.has(other)) clashes += clash(token, other, tags);
    }
    if (isCalled(token) && others.has(tags.get(paragraph.index + 1) as Token)) answers++;
    if (isTag && others.has(tags.get(paragraph.index + 1) as Token)) clashes++;
    if (isTag && others.has(tags.get(paragraph.index - 1) as Token)) clashes++;
    if (isNear(paragraph.index, paragraphs)) near++;
  }
  const mine = new Set(rarer);
  answers += commoner.filter(
    (token) => mine.has(tags.get(paragraphOf(token).index + 1) as Token) && isCalled(token),
  ).length;
  return {
    apart: clashes >= 1 && clashes > rarer.length * SHARE_OF_SENTENCES_FOR_TWO + answers / 2,
    clashRate: clashes < 2 ? 0 : clashes / rarer.length,
    answers,
    nearness: near / Math.max(1, rarer.length),
  };
}

export function paragraphsOf(tokens: readonly Token[]): Set<number> {
  return new Set(tokens.map((token) => paragraphOf(token).index));
}

export function isNear(
  index: number,
  paragraphs: ReadonlySet<number>,
  reach = NEAR_PARAGRAPHS,
): boolean {
  for (let step = -reach; step <= reach; step++) {
    if (paragraphs.has(index + step)) return true;
  }
  return false;
}

function paragraphOf(token: Token): Paragraph {
  return token.sentence.paragraph;
}

function clash(a: Token, b: Token, tags: Tags): number {
  const tag = tags.get(paragraphOf(a).index);
  if ((a === tag && b.speech) || (b === tag && a.speech)) return isNaming(a) || isNaming(b) ? 0 : 1;
  if (a.sentence !== b.sentence || a.speech !== b.speech) return 0;
  const [first, second] = a.index < b.index ? [a, b] : [b, a];
  if (beside(first, 2) === second && /^(?:and|nor)$/.test(wordBeside(first, 1))) return 3;
  return a.sentence.tokens.some(isWordOfNaming) || (isCalled(a) && isCalled(b)) ? 0 : 0.6;
}

/** "I am Ann" and "call me Ann" have a speaker use their own name. */
function isNaming(token: Token): boolean {
  return (
    token.speech !== undefined &&
    (/^(?:am|is|'s|me)$/.test(wordBeside(token, -1)) || token.sentence.tokens.some(isWordOfNaming))
  );
}

export function isWordOfNaming({ word }: Token): boolean {
  return /^(?:call|called|name|named|known|become|became|née|formerly|alias)$/.test(word);
}
