import type { ItsFunction } from 'wink-nlp';
import type { Span } from '../../../domain/evidence/span.js';
import type { Word } from '../../doc/text.js';
import { theTagger } from '../../english/tagger.js';

const LETTERS = String.raw`[\p{L}\p{M}\d]+`;
const WORD = new RegExp(String.raw`${LETTERS}(?:['’-]${LETTERS})*|-{2,}|\.{3,}|[^\s_*]`, 'gu');
const CLITIC = /(?<=\p{L})(?:n['’]t|['’](?:s|d|m|ll|re|ve))$/iu;
const ABBREVIATION = /^(?:mrs?|ms|mx|dr|prof|rev|capt|col|gen|lt|sgt|mme|mlle|st)$/i;

const SPELLINGS = new Map(
  Object.entries({
    "n't": 'not',
    ca: 'can',
    wo: 'will',
    sha: 'shall',
    "'ll": 'will',
    "'ve": 'have',
    "'m": 'am',
    "'re": 'are',
    '“': '"',
    '”': '"',
    '«': '"',
    '»': '"',
    '‘': "'",
    '–': '—',
    '-': '—',
    '--': '—',
    '---': '—',
    '----': '—',
    '...': '…',
  }),
);

/**
 * The words of a span, with parts of speech. A hyphenated word stays whole. We cut the words
 * ourselves, because the tagger remembers odd tokens and would cut a second book differently.
 */
export function tagWords(source: string, span: Span): Word[] {
  const cut = cutWords(source, span);
  const plain = cut.map(({ text, word }, i) => forTagger(text, word, cut[i - 1]?.word ?? ''));
  const tagger = theTagger();
  const tokens = tagger.readDoc(plain.join(' ')).tokens();
  const its = tagger.its as unknown as Record<'pos' | 'lemma', ItsFunction<string>>;
  const [values, tags, lemmas] = [tokens.out(), tokens.out(its.pos), tokens.out(its.lemma)];
  let next = 0;
  return cut.map(({ text, word, start, end }, i) => {
    const first = next;
    for (let left = plain[i]?.length ?? 0; left > 0;) left -= values[next++]?.length ?? left;
    const lemma = /^[a-z]+$|^'s$/.test(word) ? (lemmas[first] ?? word) : word;
    const pos = word === "'s" && lemma !== 'be' ? 'PART' : (tags[first] ?? 'X');
    return { text, word, lemma: pos === 'PART' || pos === 'PRON' ? word : lemma, pos, start, end };
  });
}

function cutWords(source: string, span: Span): Omit<Word, 'lemma' | 'pos'>[] {
  const cut: Omit<Word, 'lemma' | 'pos'>[] = [];
  const push = (start: number, end: number) => {
    const text = source.slice(start, end);
    const lower = text.toLowerCase().replaceAll('’', "'");
    cut.push({ text, word: SPELLINGS.get(lower) ?? lower, start, end });
  };
  for (const { 0: text, index } of source.slice(span.start, span.end).matchAll(WORD)) {
    const start = span.start + index;
    if (start < (cut.at(-1)?.end ?? 0)) continue;
    const end = start + text.length;
    const stem = end - (CLITIC.exec(text)?.[0].length ?? 0);
    push(start, source[end] === '.' && ABBREVIATION.test(text) ? end + 1 : stem);
    if (stem < end) push(stem, end);
  }
  return cut;
}

/** Plain letters or one plain mark. The tagger's "'s" cannot stand alone, so a like word stands in. */
function forTagger(text: string, word: string, previous: string): string {
  if (text.length === word.length && /^[A-Za-z]+$/.test(text)) return text;
  if (word === "'s") {
    return /^(?:he|she|it|that|there|what|who|here)$/.test(previous) ? 'is' : 'his';
  }
  if (word === "'d") return 'would';
  if (/^[.,;:!?"()]$/.test(word)) return word;
  if (!/[\p{L}\d]/u.test(word)) return ',';
  const spelled = word.length === text.length && !/['’]/.test(text) ? text : word;
  return (
    spelled
      .replace(/^.*-/, '')
      .normalize('NFKD')
      .replace(/[^A-Za-z]/g, '') || 'ten'
  );
}
