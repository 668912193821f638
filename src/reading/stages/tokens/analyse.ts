import { splitSentences } from '../../../domain/evidence/sentences.js';
import { sumBy } from '../../../platform/collections.js';
import type { BookChapter } from '../../book/book.js';
import { defineStage } from '../../doc/doc.js';
import type { Paragraph, Sentence, Speech, Text, Token } from '../../doc/text.js';
import { isShouted } from '../../doc/words.js';
import { isPunctuation } from '../../english/grammar.js';
import { NameFinder, parseName, type NamedWord } from '../../english/names.js';
import { paragraphSpans } from './paragraphs.js';
import { quotationFinder, type Quotation } from './quotations.js';
import { findLabel, isScript, spokenLines } from './script.js';
import { tagWords } from './tag-words.js';

const LONGEST_BRIEF_TEXT = 12_000;

/** Cuts a book into paragraphs, sentences, speeches and tokens. */
function analyse(chapters: readonly BookChapter[], knownNames: readonly string[]): Text {
  const paragraphs = splitParagraphs(chapters);
  const isPlay = isScript(paragraphs.map(textOf));
  const findQuotations = quotationFinder(chapters.map(({ text }) => text));
  const isBrief = sumBy(chapters, ({ text }) => text.length) <= LONGEST_BRIEF_TEXT;
  const names = new NameFinder(isPlay, isBrief);
  for (const { text } of chapters) names.observe(text);
  for (const name of knownNames) names.vouchFor(name);

  const labels = isPlay ? labelsOf(paragraphs) : [];
  for (const label of labels) if (label) names.vouchFor(label.text);

  const sentences: Sentence[] = [];
  let speaker: Token | undefined;
  for (const paragraph of paragraphs) {
    const { source, start, end, index, chapter } = paragraph;
    const label = labels[index];
    const from = label?.end ?? start;
    const found = names.join(source, tagWords(source, { start: from, end }));
    if (speaker?.sentence.chapter !== chapter) speaker = undefined;
    const lines = (label ?? speaker) ? spokenLines(textOf(paragraph), from - start) : [];
    addSpeeches(paragraph, isPlay ? lines : findQuotations(textOf(paragraph)));
    addSentences(paragraph, label ? [label, ...found] : found, sentences);
    addSurroundings(paragraph);
    if (label) speaker = paragraph.tokens[0];
    for (const speech of paragraph.speeches) {
      markRetelling(speech);
      speech.label = speaker;
    }
  }
  const chapterTitles = new Map(chapters.map(({ number, title }) => [number, title]));
  return { paragraphs, sentences, isPlay, isBrief, chapterTitles };
}

function textOf({ source, start, end }: Paragraph): string {
  return source.slice(start, end);
}

function splitParagraphs(chapters: readonly BookChapter[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const { number: chapter, text: source } of chapters) {
    for (const span of paragraphSpans(source)) {
      const place = { ...span, index: paragraphs.length, chapter, source };
      paragraphs.push({ ...place, sentences: [], tokens: [], speeches: [] });
    }
  }
  return paragraphs;
}

/** A play sets all its labels alike, so among labels in capitals, "Farewell." is not one. */
function labelsOf(paragraphs: readonly Paragraph[]): (NamedWord | undefined)[] {
  const labels = paragraphs.map(labelOf);
  const found = labels.filter((label) => label !== undefined);
  const inCapitals = found.filter(({ text }) => isShouted(text)).length > found.length / 2;
  return labels.map((label) => (label && isShouted(label.text) === inCapitals ? label : undefined));
}

function labelOf(paragraph: Paragraph): NamedWord | undefined {
  const span = findLabel(textOf(paragraph));
  if (!span) return undefined;
  const [start, end] = [paragraph.start + span.start, paragraph.start + span.end];
  const text = paragraph.source.slice(start, end);
  const name = parseName(text);
  return { text, word: name.key, lemma: name.key, pos: 'PROPN', name, start, end };
}

function addSpeeches(paragraph: Paragraph, quotations: readonly Quotation[]): void {
  for (const { start, end, unclosed } of quotations) {
    const span = { start: paragraph.start + start, end: paragraph.start + end };
    paragraph.speeches.push({ ...span, unclosed, paragraph, tokens: [], before: [], after: [] });
  }
}

function addSentences(paragraph: Paragraph, found: readonly NamedWord[], all: Sentence[]): void {
  let [next, nextSpeech] = [0, 0];
  for (const span of splitSentences(textOf(paragraph))) {
    const [start, end] = [paragraph.start + span.start, paragraph.start + span.end];
    const { chapter, speeches } = paragraph;
    const sentence: Sentence = { index: all.length, chapter, start, end, paragraph, tokens: [] };
    for (let word = found[next]; word && word.start < end; word = found[++next]) {
      while ((speeches[nextSpeech]?.end ?? Infinity) <= word.start) nextSpeech++;
      const near = speeches[nextSpeech];
      const token: Token = {
        text: word.text,
        word: word.word,
        lemma: word.lemma,
        pos: word.pos,
        start: word.start,
        end: word.end,
        name: word.name,
        sentence,
        index: sentence.tokens.length,
        speech: near && near.start <= word.start ? near : undefined,
        person: undefined,
        sure: false,
        isRetold: false,
      };
      sentence.tokens.push(token);
      paragraph.tokens.push(token);
      token.speech?.tokens.push(token);
    }
    paragraph.sentences.push(sentence);
    all.push(sentence);
  }
}

function addSurroundings({ tokens, speeches }: Paragraph): void {
  let next = 0;
  for (const token of tokens) {
    while ((speeches[next]?.start ?? Infinity) <= token.start) next++;
    if (token.speech || token.word === '"' || token.word === "'") continue;
    speeches[next - 1]?.after.push(token);
    speeches[next]?.before.push(token);
  }
}

function markRetelling({ tokens }: Speech): void {
  let isRetold = false;
  tokens.forEach((token, i) => {
    const [before, after] = [tokens[i - 1], tokens[i + 1]];
    if (token.word === "'" || token.word === '"') {
      const isApart = before?.end !== token.start || before.word === '—';
      if (isApart && after?.start === token.end) {
        isRetold ||= !/^(?:tis|twas|em|t)$/.test(after.word);
      } else if (!isRetold || isPunctuation(before) || isPunctuation(after)) isRetold = false;
    }
    token.isRetold = isRetold;
  });
}

export const tokensStage = defineStage({
  name: 'tokens',
  requires: ['chapters', 'known'],
  assigns: ['text'],
  run: ({ chapters, known }) => ({
    text: analyse(
      chapters,
      known.flatMap(({ name, aliases }) => [name, ...aliases]),
    ),
  }),
});
