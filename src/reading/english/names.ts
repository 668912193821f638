import { capitalised } from '../../domain/wording.js';
import { getOrCreate } from '../../platform/collections.js';
import { Tally } from '../doc/collections.js';
import type { Name, Word } from '../doc/text.js';
import { fold, isCapitalised, isShouted, words } from '../doc/words.js';
import { isFirstName } from './first-names.js';
import { isEnglishWord } from './tagger.js';
import { genderOfTitle, titleOf } from './titles.js';

export type NamedWord = Word & { readonly name?: Name };

const PARTICLES = words('de du van von der den da di del la le al bin ibn st st.');
const NEVER_NAMES =
  words(`i o oh ah ay aye eh ha hey hi hello ok okay yes yeah no nay well dear poor
  good my the a an and but mm hm hmm sh um er alas please thanks sorry tis twas to of or for in on at
  by with from as if so that this what why when where who how which he she it we you they his her
  our your their thy thou all not is was let then there now yea lo farewell adieu
  aha oho ugh hush hullo halloa today tonight tomorrow yesterday`);
const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)days?$/;
const OPEN_CLASSES = words('PROPN NOUN ADJ VERB X');
const OPENS_A_SENTENCE = /(?:^|[.!?…:"“”‘'([—\n]|--)[\s_*]*$/;

/** Finds proper names by how the whole book capitalises each word. */
export class NameFinder {
  private readonly capitalised = new Tally<string>();
  private readonly lowerCase = new Tally<string>();
  private readonly standsAlone = new Tally<string>();
  private readonly opening = new Tally<string>();
  private readonly names = new Map<string, Name>();

  /** In verse every line has a capital, so there it takes more to make a name. */
  constructor(
    private readonly isVerse: boolean,
    private readonly isBrief: boolean,
  ) {}

  /** Every text must be shown here before any is joined. */
  observe(source: string): void {
    for (const { 0: text, index } of source.matchAll(/\p{L}[\p{L}\p{M}]*/gu)) {
      if (source[index + text.length] !== '-') this.standsAlone.add(text.toLowerCase());
      if (!isCapitalised(text)) this.lowerCase.add(text);
      else if (isShouted(text)) continue;
      else if (opensSentence(source, index)) this.opening.add(text.toLowerCase());
      else this.capitalised.add(text.toLowerCase());
    }
  }

  /** Takes a word as a name wherever it is capitalised. */
  vouchFor(name: string): void {
    for (const part of name.toLowerCase().split(/[\s.]+/)) this.capitalised.add(part, 3);
  }

  /** Replaces each run of titles and name words by one word that carries the name. */
  join(source: string, tagged: readonly Word[]): NamedWord[] {
    const joined: NamedWord[] = [];
    for (let i = 0; i < tagged.length;) {
      const run = this.runAt(source, tagged, i);
      const [first, last] = [tagged[i] as Word, run.at(-1)];
      i += Math.max(1, run.length);
      if (!last) {
        joined.push(first);
        continue;
      }
      const text = source.slice(first.start, last.end);
      const name = getOrCreate(this.names, text, () => parseName(text));
      const { key } = name;
      joined.push({
        text,
        word: key,
        lemma: key,
        pos: 'PROPN',
        start: first.start,
        end: last.end,
        name,
      });
    }
    return joined;
  }

  private runAt(source: string, tagged: readonly Word[], from: number): Word[] {
    const run: Word[] = [];
    let length = 0;
    let hasPart = false;
    for (let i = from; i < tagged.length; i++) {
      const [word, previous] = [tagged[i] as Word, run.at(-1)];
      if (previous && /[^ \u00a0]/.test(source.slice(previous.end, word.start))) break;
      const capital = isCapitalised(word.text) || (!previous && /^(?:aunt|uncle)$/.test(word.text));
      if (!capital && !previous) break;
      // "On Mondays Ann teaches" has no Mondays Ann.
      if (previous && /days$/.test(previous.word) && WEEKDAY.test(previous.word)) break;
      run.push(word);
      if (word.word === '.' && previous && isInitial(previous)) continue;
      if (capital && isTitle(word)) {
        if (hasPart) break;
        if (!previous && isCapitalised(word.text)) length = 1;
      } else if (PARTICLES.has(word.word) || isInitial(word)) continue;
      else if (
        capital &&
        !(hasPart && WEEKDAY.test(word.word)) &&
        this.isNameWord(source, word, previous)
      ) {
        [hasPart, length] = [true, run.length];
      } else break;
    }
    return run.slice(0, length);
  }

  private isNameWord(
    source: string,
    { text, word, pos, start, end }: Word,
    previous?: Word,
  ): boolean {
    if (NEVER_NAMES.has(word) || /\d/.test(text)) return false;
    if (/-\p{Ll}/u.test(text)) return this.isTwoSyllableName(text);
    const stem = /\p{L}+$/u.exec(word)?.[0] ?? word;
    const [upper, lower] = [this.capitalised.of(stem), this.lowerCase.of(stem)];
    if (isShouted(text)) {
      return (
        upper > lower ||
        (lower === 0 && this.isVerse && (previous !== undefined || isFirstName(word)))
      );
    }
    const isDoubtful = upper < lower * 2 || (upper < 2 && !isFirstName(word));
    const endsAnEntry = lower === 0 && /^(?:[,.\n]| \(|$)/.test(source.slice(end, end + 2));
    const carriesOn = previous && (isTitle(previous) || endsAnEntry);
    if (this.isVerse && isDoubtful && !carriesOn) return false;
    // Messages often leave a name in lower case.
    const isCommonWord = lower > upper * 4 && !isFirstName(word) && isEnglishWord(word);
    if (previous) {
      return OPEN_CLASSES.has(pos)
        ? !isCommonWord || upper > 2 || isTitle(previous)
        : upper > lower;
    }
    if (!opensSentence(source, start)) {
      return upper >= 3 || (OPEN_CLASSES.has(pos) && !isCommonWord);
    }
    if (pos === 'PRON' || (pos === 'AUX' && upper * 2 < this.opening.of(stem))) return false;
    if (upper > 0) return upper * 2 > lower || (isFirstName(word) && upper >= 3);
    const recurs = this.isBrief || this.opening.of(stem) > 1;
    if (recurs && pos === 'PROPN' && !isEnglishWord(word)) return true;
    // An everyday word that opens one sentence, as in "Read it", has only the sentence's capital.
    const opensAgain =
      this.opening.of(stem) > 1 &&
      (pos === 'PROPN' || (this.isBrief && /^(?:NOUN|ADJ|X)$/.test(pos)));
    return lower === 0 && (isFirstName(fold(word)) || opensAgain);
  }

  /** As Korean and Chinese given names are spelt. "London-based" and "Good-bye" are not one. */
  private isTwoSyllableName(text: string): boolean {
    const [head = '', tail = '', more] = text.toLowerCase().split('-');
    const isShort =
      more === undefined && [head, tail].every(({ length }) => length > 1 && length < 6);
    return (
      isShort && !this.isVerse && this.capitalised.of(head) > 0 && this.standsAlone.of(head) === 0
    );
  }
}

function isInitial({ text }: Word): boolean {
  return /^[B-HJ-NP-Z]$/.test(text);
}

function isTitle({ text, word }: Word): boolean {
  return titleOf(fold(word)) !== undefined && text !== 'Di' && text !== 'Don';
}

function opensSentence(source: string, at: number): boolean {
  const before = source.slice(Math.max(0, at - 6), at);
  return OPENS_A_SENTENCE.test(before) && !/\b(?:Mrs?|Ms|Dr|St)\. $/.test(before);
}

export function parseName(text: string): Name {
  const spelled = text.trim().split(/\s+/);
  const folded = spelled.map(fold);
  const lead = folded.findIndex((word) => !titleOf(word));
  const titles = (lead < 0 ? folded : folded.slice(0, lead)).map(titleOf);
  const parts = folded
    .slice(titles.length)
    .filter((word) => !PARTICLES.has(word) && !/^\p{L}\.?$/u.test(word));
  const title = titles.at(-1);
  const calm = (word: string) =>
    isShouted(word) && !/^(?:D[CIS]|DCI|PC)$/.test(word) ? capitalised(word.toLowerCase()) : word;
  return {
    display: spelled
      .map(calm)
      .join(' ')
      .replace(/^(?:aunt|uncle)/, capitalised),
    key: [...(title ? [title] : []), ...folded.slice(titles.length)].join(' '),
    title,
    gender: titles.map(genderOfTitle).find(Boolean),
    parts,
  };
}
