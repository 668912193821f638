import type { Person } from '../../doc/person.js';
import { beside, wordBeside } from '../../doc/text.js';
import { genderOfDescription } from '../../english/descriptions.js';
import { partOf } from '../../english/grammar.js';
import { classOf, pullOfSubject } from '../../english/pronouns.js';
import { isSpeechVerb } from '../../english/speech-tags.js';
import { bandOf, signsOf } from '../../models/network.js';
import { fitOf, type Mention, type Surroundings } from './surroundings.js';

const CHARACTERS_BACK_TO_A_PLURAL = 125;

/** For each one whom a pronoun or description may mean, what speaks for and against them. */
export function pronounSigns(around: Surroundings): (person: Person | undefined) => string[] {
  const { token, before, earlierTurns, laterTurns } = around;
  const { speech, sentence } = token;
  const { paragraph } = sentence;
  const kind = classOf(token) ?? genderOfDescription(token);
  const inVoice = before.filter((one) => !one.token.speech === !speech && one.role !== 'called');
  const suits = ({ token: other }: Mention) =>
    (classOf(other) ?? other.person?.gender ?? genderOfDescription(other) ?? kind) ===
      (kind ?? other.person?.gender) &&
    (speech !== undefined || !other.person || other.person !== paragraph.narrator);
  const [nearest, suiting] = [inVoice, inVoice.filter(suits)].map((mentions) => [
    ...new Set(mentions.map((one) => one.token.person)),
  ]) as [(Person | undefined)[], (Person | undefined)[]];
  const subjects = inVoice.filter(({ role }) => role === 'subject');
  const subject = subjects.find((one) => one.token.sentence === sentence);
  const earlierSubject = subjects.find((one) => one.token.sentence !== sentence)?.token.sentence;
  const alike = inVoice.find((one) => classOf(one.token) === kind);
  const nameSince = inVoice
    .slice(0, alike && inVoice.indexOf(alike))
    .some((one) => one.token.name && suits(one));
  const own = speech ?? paragraph.speeches.findLast(({ start }) => start < token.start);
  const above = earlierTurns.find((turn) => turn.paragraph !== paragraph);
  const next = laterTurns[0]?.paragraph === paragraph ? laterTurns[0] : undefined;
  const common = signsOf({
    form: `${partOf(token)}${kind === 'they' ? 'They' : ''}`,
    isThey: kind === 'they',
    isSelf: token.word.endsWith('self'),
    voice: speech ? 'speech' : 'narration',
    pull: kind === 'they' ? undefined : pullOfSubject(token),
    isTag:
      !speech &&
      !!own &&
      [1, -1].some((side) => beside(token, side) && isSpeechVerb(beside(token, side)!)),
    opensSentence: token.index === 0,
    opensParagraph: sentence === paragraph.sentences[0],
    hasSubject: subject !== undefined,
    afterThat: /^(?:that|if|when|as|because|and|but)$/.test(wordBeside(token, -1)),
    turnAbove: above && bandOf(paragraph.index - above.paragraph.index, 3),
  });
  const plural = paragraph.tokens.findLast(
    ({ pos, word, lemma, start }) =>
      start < token.start && ((pos === 'NOUN' && word !== lemma) || word === 'and'),
  );
  return (person) => {
    const last = inVoice.find((one) => one.token.person === person && (person ?? suits(one)));
    const shared = signsOf({
      rank: Math.min(3, nearest.indexOf(person)),
      suitingRank: Math.min(3, suiting.indexOf(person)),
      last: last && bandOf(sentence.index - last.token.sentence.index),
      lastAs:
        last &&
        `${last.role}${last.token.name ? 'Name' : classOf(last.token) ? 'Pronoun' : 'Noun'}`,
      lastInParagraph: last?.token.sentence.paragraph === paragraph,
      isSubject: !!subject && subject.token.person === person,
      wasSubject:
        !!earlierSubject &&
        subjects.findLast((one) => one.token.sentence === earlierSubject)?.token.person === person,
      wasAlike:
        !!alike &&
        alike.token.person === person &&
        `${nameSince}${bandOf(sentence.index - alike.token.sentence.index, 3)}`,
    });
    if (!person) {
      const isNear = plural && token.start - plural.start < CHARACTERS_BACK_TO_A_PLURAL;
      return [
        ...common,
        ...shared,
        ...signsOf({ plural: kind === 'they' && (isNear ? plural.pos : 'none') }),
      ];
    }
    const voice = speech ? 'Speech' : 'Narration';
    return [
      ...common,
      ...shared,
      ...signsOf({
        ...fitOf(person, kind),
        speaks: own?.speaker === person && `${voice}${Number(own.speakerIsSure)}`,
        hears: own?.addressee === person && `${voice}${Number(own.addresseeIsSure)}`,
        speaksNext: next?.speaker === person && Number(next.speakerIsSure),
        spokeAbove: above?.speaker === person,
        heardAbove: above?.addressee === person,
      }),
    ];
  };
}
