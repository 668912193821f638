import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItsFunction, type WinkMethods } from 'wink-nlp';
import type { Span } from '../../../domain/evidence/span.js';

export interface Word extends Span {
  readonly text: string;
  readonly word: string;
  readonly lemma: string;
  readonly pos: string;
}

let tagger: WinkMethods | undefined;

const SPELLINGS = new Map([
  ["n't", 'not'],
  ['ca', 'can'],
  ['wo', 'will'],
  ["'ll", 'will'],
  ["'ve", 'have'],
  ["'m", 'am'],
  ["'re", 'are'],
]);

/** The words of a span, with parts of speech. A hyphenated word stays whole. */
export function tagWords(source: string, { start, end }: Span): Word[] {
  tagger ??= winkNLP(model, ['pos']);
  const plain = plainText(source.slice(start, end));
  const tokens = tagger.readDoc(plain).tokens();
  const { pos, lemma } = tagger.its as unknown as Record<'pos' | 'lemma', ItsFunction<string>>;
  const [tags, lemmas] = [tokens.out(pos), tokens.out(lemma)];
  const found: Word[] = [];
  let cursor = 0;
  tokens.out().forEach((value, i) => {
    const at = plain.indexOf(value, cursor);
    if (at < 0 || !value.trim()) return;
    cursor = at + value.length;
    const lower = value.toLowerCase();
    const word = SPELLINGS.get(lower) ?? lower;
    const span = { start: start + at, end: start + cursor };
    const text = source.slice(span.start, span.end);
    append(found, { text, word, lemma: lemmas[i] ?? word, pos: tags[i] ?? 'X', ...span });
  });
  return found;
}

/** One spelling for each mark, at unchanged offsets. */
function plainText(text: string): string {
  return text
    .replace(/[_*\s]/g, ' ')
    .replace(/[“”«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/-{2,}|–/g, (dash) => '—'.padEnd(dash.length));
}

function append(found: Word[], next: Word): void {
  const [first, hyphen] = [found.at(-2), found.at(-1)];
  const joins =
    hyphen?.word === '-' &&
    first?.end === hyphen.start &&
    hyphen.end === next.start &&
    /\p{L}-\p{L}/u.test(`${first.text}-${next.text}`);
  if (!joins) return void found.push(next);
  found.splice(-2, 2, {
    text: `${first.text}-${next.text}`,
    word: `${first.word}-${next.word}`,
    lemma: `${first.word}-${next.word}`,
    pos: next.pos === 'NOUN' || next.pos === 'PROPN' ? next.pos : 'ADJ',
    start: first.start,
    end: next.end,
  });
}
