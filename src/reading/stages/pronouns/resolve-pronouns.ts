import { groupBy, sumBy } from '../../../platform/collections.js';
import { maxBy, Tally } from '../../doc/collections.js';
import { defineStage } from '../../doc/doc.js';
import { type Family, holdersOf } from '../../doc/family.js';
import { firstChapterOf, type Gender, type Person } from '../../doc/person.js';
import {
  beside,
  wordBeside,
  type Paragraph,
  type Sentence,
  type Speech,
  type Text,
  type Token,
} from '../../doc/text.js';
import {
  describesSomeone,
  genderOfDescription,
  titleMeant,
  usualTitles,
} from '../../english/descriptions.js';
import { beforePhrase, isCalled, isPossessive, isSubject, ownerOf } from '../../english/grammar.js';
import {
  FIRST_PERSON,
  GENDER_OF_PRONOUN,
  pullOfSubject,
  SECOND_PERSON,
} from '../../english/pronouns.js';
import { roleOf } from '../../english/roles.js';
import { isSpeechVerb } from '../../english/speech-tags.js';
import { Salience, type Referent } from './salience.js';

const WEIGHT = {
  subject: 1.1,
  laterSubject: 0.7,
  speaker: 0.9,
  object: 0.45,
  owner: 0.35,
  addressee: 0.2,
  described: 0.7,
};
const FADE = { sentence: 0.55, paragraph: 0.7, chapter: 0.05, newSubject: 0.6 };
/** A pronoun is sure when its person has this many times the salience of the next. */
const CLEAR_LEAD = 2.5;
const [FEW_ACTS, SOME_ACTS, PULL_OF_ACTS] = [0.3, 4, 0.4];
const PULL_OF_SAME_SENTENCE = 1.8;
const FAINTEST_SURE = 0.08;

/** Points pronouns, and phrases such as "the doctor" and "her aunt", at the people they mean. */
function resolvePronouns(text: Text, people: readonly Person[], relatives?: Family): void {
  new Resolver(people, true, relatives).read(text);
}

/** The same for the narration alone, with no regard to who speaks, so as to give clues to that. */
function resolveNarration(text: Text, people: readonly Person[], relatives?: Family): void {
  new Resolver(people, false, relatives).read(text);
}

class Resolver {
  /** Narration and talk each keep their own subject, and leak only a little into the other. */
  private readonly inNarration = new Salience();
  private readonly inTalk = new Salience();
  private readonly titled: Map<string, { title: string; person: Person }[]>;
  private acts = new Tally<Person>();
  private readonly namedInSentence = new Set<Referent>();
  private subject: Referent | undefined;

  constructor(
    people: readonly Person[],
    private readonly knowsSpeakers: boolean,
    private readonly relatives?: Family,
  ) {
    const titles = people.flatMap((person) =>
      usualTitles(person).map((title) => ({ title, person })),
    );
    this.titled = groupBy(titles, ({ title }) => title);
  }

  read({ paragraphs }: Text): void {
    for (const chapter of groupBy(paragraphs, (paragraph) => paragraph.chapter).values()) {
      this.acts = actsIn(chapter);
      this.fade(FADE.chapter);
      for (const { sentences } of chapter) {
        for (const sentence of sentences) this.readSentence(sentence);
        this.fade(FADE.paragraph);
      }
    }
  }

  private fade(factor: number): void {
    this.inNarration.fade(factor);
    this.inTalk.fade(factor);
  }

  private readSentence({ tokens }: Sentence): void {
    this.namedInSentence.clear();
    this.subject = undefined;
    for (const token of tokens) {
      if (token.speech && !this.knowsSpeakers && !token.name) continue;
      if (token.speech?.tokens[0] === token && this.knowsSpeakers) this.openSpeech(token.speech);
      const referent = this.resolve(token);
      if (referent) this.note(token, referent);
      if (referent && token.name && !isCalled(token)) this.namedInSentence.add(referent);
    }
    this.inTalk.fade(FADE.sentence);
    if (tokens.some(({ speech, pos }) => !speech && pos !== 'PUNCT')) {
      this.inNarration.fade(FADE.sentence);
    }
  }

  private openSpeech(speech: Speech): void {
    const { speaker, speakerIsSure, addressee, paragraph } = speech;
    this.subject = undefined;
    if (paragraph.speeches.find((other) => other.speaker === speaker) !== speech) return;
    if (speaker) this.inNarration.raise(speaker, WEIGHT.speaker * (speakerIsSure ? 1 : 0.3));
    if (addressee) this.inNarration.raise(addressee, WEIGHT.addressee);
  }

  private resolve(token: Token): Referent | undefined {
    const { word, speech, name, sentence } = token;
    if (name && (token.person || name.parts.length > 0)) return token.person;
    const said = this.knowsSpeakers ? token.speaks : undefined;
    if (said?.speaker) return point(token, said.speaker, said.speakerIsSure);
    const gender = GENDER_OF_PRONOUN.get(word);
    if (gender) return this.choose(token, (referent) => this.fitOfPronoun(token, gender, referent));
    if (FIRST_PERSON.has(word)) {
      const isSure = speech ? speech.speakerIsSure : true;
      return point(
        token,
        token.isRetold ? undefined : speech ? speech.speaker : sentence.paragraph.narrator,
        isSure,
      );
    }
    if (SECOND_PERSON.has(word)) {
      return point(token, token.isRetold ? undefined : speech?.addressee, speech?.addresseeIsSure);
    }
    if (!describesSomeone(token) || beside(token, 1)?.name) return undefined;
    point(token, undefined, false);
    return (
      this.byRole(token) ??
      this.byTitle(token) ??
      (isCalled(token) ? undefined : { gender: genderOfDescription(token) })
    );
  }

  private fitOfPronoun(token: Token, gender: Gender, referent: Referent): number {
    if (referent.gender && referent.gender !== gender) return 0;
    const { speech, sentence } = token;
    const isPresent = speech
      ? referent === speech.speaker || referent === speech.addressee
      : referent === sentence.paragraph.narrator;
    let fit =
      (referent.gender ? 1 : 0.4) * (isPresent ? (speech && !speech.speakerIsSure ? 0.2 : 0) : 1);
    // The narration dwells on those who act most in the chapter.
    if (!speech && referent.id) {
      fit *= ((FEW_ACTS + this.acts.of(referent)) / SOME_ACTS) ** PULL_OF_ACTS;
    }
    if (this.namedInSentence.has(referent)) fit *= PULL_OF_SAME_SENTENCE;
    return referent === this.subject ? fit * pullOfSubject(token) : fit;
  }

  private choose(token: Token, fit: (referent: Referent) => number): Referent | undefined {
    const salience = token.speech ? this.inTalk : this.inNarration;
    const [[best, weight] = [undefined, 0], [second, next] = [undefined, 0]] = salience.ranked(fit);
    point(
      token,
      best?.id ? best : undefined,
      weight >= next * CLEAR_LEAD && weight >= FAINTEST_SURE,
    );
    // A doubtful pronoun keeps the other reading alive, so that the next one is doubtful too.
    if (second && !token.sure) salience.raise(second, (WEIGHT.object * next) / weight);
    return best;
  }

  private byRole(token: Token): Person | undefined {
    const [role, owner] = [roleOf(token), ownerOf(token)];
    const isBare = !owner && token.name !== undefined && beforePhrase(token)?.pos !== 'DET';
    const whose = isBare || isCalled(token) ? token.speech?.speaker : owner?.person;
    const holders = role && whose && this.relatives ? holdersOf(this.relatives, whose, role) : [];
    const known = holders.filter((holder) => firstChapterOf(holder) <= token.sentence.chapter);
    const isUnique =
      role?.tie === 'PARENT' || role?.tie === 'SPOUSE' || role?.tie === 'GRANDPARENT';
    const isSure = owner ? owner.sure : token.speech?.speakerIsSure;
    if (known.length === 1 && isUnique) return point(token, known[0], isSure);
    if (known.length === 0) return undefined;
    this.choose(token, (referent) => Number(known.includes(referent as Person)));
    token.sure &&= isSure === true;
    return token.person;
  }

  private byTitle(token: Token): Person | undefined {
    const title = titleMeant(token);
    if (!title) return undefined;
    const holders = (this.titled.get(title) ?? [])
      .map(({ person }) => person)
      .filter((person) => firstChapterOf(person) <= token.sentence.chapter);
    this.choose(token, (referent) => Number(holders.includes(referent as Person)));
    token.sure ||= token.person !== undefined && holders.length === 1;
    if (token.person) return token.person;
    const chief = maxBy(holders, ({ mentions }) => mentions.length);
    const isAlone =
      (chief?.mentions.length ?? 0) > sumBy(holders, ({ mentions }) => mentions.length) * 0.8;
    const isAbout = chief?.mentions.some(
      ({ sentence }) => sentence.chapter === token.sentence.chapter,
    );
    return isAlone && isAbout ? point(token, chief, true) : undefined;
  }

  private note(token: Token, referent: Referent): void {
    const isAgent =
      isSubject(token) || (beside(token, -1)?.pos === 'VERB' && wordBeside(token, -2) === '"');
    const isFirstAgent = isAgent && !this.subject;
    if (isAgent) this.subject = referent;
    // Naming a subject turns the reader's mind from everyone else.
    if (isFirstAgent && token.name) {
      (token.speech ? this.inTalk : this.inNarration).fade(FADE.newSubject);
    }
    if (token.word.endsWith('self')) return;
    if (FIRST_PERSON.has(token.word) || SECOND_PERSON.has(token.word)) return;
    if (isCalled(token)) return this.inNarration.raise(referent, WEIGHT.addressee);
    const weight =
      (isFirstAgent
        ? WEIGHT.subject
        : isAgent
          ? WEIGHT.laterSubject
          : isPossessive(token)
            ? WEIGHT.owner
            : WEIGHT.object) * (referent.id ? (token.sure ? 1 : 0.6) : WEIGHT.described);
    this.inTalk.raise(referent, token.speech ? weight : weight / 5);
    if (!token.speech) this.inNarration.raise(referent, weight);
  }
}

function point(
  token: Token,
  person: Person | undefined,
  sure: boolean | undefined,
): Person | undefined {
  token.person = person;
  token.sure = person !== undefined && sure === true;
  return person;
}

function actsIn(paragraphs: readonly Paragraph[]): Tally<Person> {
  const acts = (token: Token) => {
    if (token.speech) return isCalled(token);
    const [before, after] = [beside(token, -1), beside(token, 1)];
    return (
      (isSubject(token) && after?.pos !== 'AUX') || (before !== undefined && isSpeechVerb(before))
    );
  };
  const tally = new Tally<Person>();
  for (const { tokens } of paragraphs) {
    for (const token of tokens) {
      if (token.name && token.person && acts(token)) tally.add(token.person);
    }
  }
  return tally;
}

export const narrationStage = defineStage({
  name: 'narration',
  requires: ['text', 'cast'],
  assigns: ['narration'],
  run({ text, cast, relatives }) {
    resolveNarration(text, cast, relatives);
    return { narration: true as const };
  },
});

export const pronounsStage = defineStage({
  name: 'pronouns',
  requires: ['text', 'cast', 'speakers'],
  assigns: ['pronouns'],
  run({ text, cast, relatives }) {
    resolvePronouns(text, cast, relatives);
    return { pronouns: true as const };
  },
});
