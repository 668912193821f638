import type { Passage, Span } from '../../domain/evidence/span.js';
import type { Chances } from './passage.js';
import type { Gender, Person } from './person.js';

/** The analysed book. Each stage fills in the fields that name it and leaves the rest alone. */
export interface Text {
  readonly paragraphs: readonly Paragraph[];
  readonly sentences: readonly Sentence[];
  readonly isPlay: boolean;
  /** Too short for a name to recur, so that one use must do. */
  readonly isBrief: boolean;
  readonly chapterTitles: ReadonlyMap<number, string>;
}

export interface Paragraph extends Passage {
  readonly index: number;
  /** The whole text of its chapter, which all offsets point into. */
  readonly source: string;
  readonly sentences: Sentence[];
  readonly tokens: Token[];
  readonly speeches: Speech[];
  /** From the cast: who says "I" outside quotation marks. */
  narrator?: Person;
}

export interface Sentence extends Passage {
  readonly index: number;
  readonly paragraph: Paragraph;
  readonly tokens: Token[];
}

/** A word or a punctuation mark. */
export interface Word extends Span {
  readonly text: string;
  /** Lower case, with one spelling for quotation marks, apostrophes and dashes. */
  readonly word: string;
  readonly lemma: string;
  /** A Universal Dependencies tag, such as NOUN. */
  readonly pos: string;
}

/** A word, a punctuation mark or a whole name, in its place. */
export interface Token extends Word {
  readonly sentence: Sentence;
  /** Its place in the sentence. */
  readonly index: number;
  readonly speech: Speech | undefined;
  /** The cast also gives one to a description that serves as a name. */
  name: Name | undefined;
  /** From the cast for a name, and from the pronouns stage for anything else. */
  person: Person | undefined;
  /** False where `person` is only the likelier of several. */
  sure: boolean;
  /** From the referents stage: how likely `person` is, where it had to be chosen. */
  chance?: number;
  /** All whom it may well mean, `person` among them. */
  candidates?: Chances<Person>;
  /** It is in a quotation within a speech, where "I" and "you" are other people. */
  isRetold: boolean;
  /** From the speakers stage: the speech of which this pronoun or description is the tag. */
  speaks?: Speech;
}

/** A proper name, which may yet turn out to be a place. */
export interface Name {
  /** As a reader would write it. */
  readonly display: string;
  /** Equal for spellings that differ only in case, accents or the form of the title. */
  readonly key: string;
  readonly title: string | undefined;
  readonly gender: Gender | undefined;
  /** Folded, without titles or particles. */
  readonly parts: readonly string[];
}

/** One stretch between quotation marks, or the lines after a speaker's label. */
export interface Speech extends Span {
  readonly paragraph: Paragraph;
  readonly tokens: Token[];
  /** It runs on into the next paragraph. */
  readonly unclosed: boolean;
  /** The narration on either side, as far as the next speech, without quotation marks. */
  readonly before: Token[];
  readonly after: Token[];
  /** In a play, the label before it. */
  label?: Token;
  /** The rest is from the speakers stage. */
  speaker?: Person;
  addressee?: Person;
  /** Who speaks just before and just after. */
  neighbours?: readonly (Person | undefined)[];
  speakerIsSure?: boolean;
  addresseeIsSure?: boolean;
  /** From the referents stage. */
  speakerChance?: number;
  addresseeChance?: number;
  speakerCandidates?: Chances<Person>;
  addresseeCandidates?: Chances<Person>;
}

/** The token that many places after this one in its sentence; negative looks back. */
export function beside(token: Token, distance: number): Token | undefined {
  const index = token.index + distance;
  // A negative index is looked up as a property's name, which is many times slower.
  return index < 0 ? undefined : token.sentence.tokens[index];
}

export function wordBeside(token: Token, distance: number): string {
  return beside(token, distance)?.word ?? '';
}

export function chapterOf(token: Token | undefined): number {
  return token?.sentence.chapter ?? 0;
}

const PARAGRAPHS_OF_A_NOVEL = 400;

/** A novel tells a thing many times, and gives a misreading many chances, so one sign counts for less. */
export function isNovel({ paragraphs }: Text): boolean {
  return paragraphs.length >= PARAGRAPHS_OF_A_NOVEL;
}
