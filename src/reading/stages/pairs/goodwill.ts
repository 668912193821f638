import { isKin } from '../../../domain/ties.js';
import {
  chapterOf,
  inferredFrom,
  inReadingOrder,
  onePerSentence,
  tell,
  type Finding,
  type Step,
} from '../../doc/finding.js';
import { CERTAIN, FAINT, type Meeting } from '../../doc/meeting.js';
import { wordBeside, type Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import { moodAt } from '../../english/clauses.js';
import { SECOND_PERSON } from '../../english/pronouns.js';

const KIND_WORDS = words(`dear dearest darling glad gladly kind kindness happy pleased pleasure
  delighted thank thanks grateful welcome bless proud sorry obliged`);
const HARSH_WORDS = words(`angry angrily anger rage fury furious hate hatred scorn contempt curse
  oath swore threat threaten kill murder blow villain scoundrel wretch fool enemy revenge bitter
  bitterly coldly sternly fiercely sharply quarrel sneer frown dread terror horror disgust resentment
  indignation insolent cruel wicked devil damn sarcastic sarcastically drily dryly displeasure`);
const CONFIDENCE = 0.25;
const STEPS_SHOWN = 2;
/** How much easy company it takes. A kind word to the other's face counts double. */
const ENOUGH = { family: 1, household: 2, others: 3 };
const EASY_PER_HARSH = 2;
const IN_SERVICE = /^(?:EMPLOYE[ER]|MENTOR|STUDENT|COLLEAGUE)$/;

/**
 * Two who keep company or talk kindly, where the book tells no feeling outright, are most
 * likely on good terms. It is a weak inference, and says so.
 */
export function inferGoodwill(
  findings: readonly Finding[],
  meetings: readonly Meeting[],
): Finding[] {
  const felt = findings.filter(({ attitude }) => attitude !== undefined).sort(inReadingOrder);
  const last = felt.at(-1);
  const met = meetings.filter(
    (meeting) => meeting.confidence > FAINT && (!last || chapterOf(meeting) > chapterOf(last)),
  );
  const bond = findings.find(({ tie }) => tie && (isKin(tie) || IN_SERVICE.test(tie)));
  // A sharp word within a household passes. Any other feeling that is told stands.
  if (last && (!bond || last.attitude !== 2 || felt.some(({ attitude }) => attitude === 1)))
    return [];
  const easy = met.filter((meeting) => !isHarsh(meeting));
  const kindly = easy.flatMap(kindWordIn);
  const company = easy.filter(
    ({ rule, confidence }) =>
      rule === 'company' ||
      rule === 'first-names' ||
      (bond && confidence >= CERTAIN && rule !== 'conversation'),
  );
  const steps = onePerSentence([...kindly, ...company]);
  const isFamily = !last && findings.some(({ tie }) => tie && isKin(tie));
  const isEnough =
    steps.length + kindly.length >= ENOUGH[isFamily ? 'family' : bond ? 'household' : 'others'];
  const [first] = met;
  if (!first || !isEnough || easy.length < (met.length - easy.length) * EASY_PER_HARSH) return [];
  const { source, target } = first;
  const how = kindly.length > 0 ? 'talk kindly' : 'keep company';
  const shown = steps.slice(0, STEPS_SHOWN);
  return [
    {
      source,
      target,
      label: 'On easy terms, by inference',
      attitude: 4,
      mutual: true,
      confidence: CONFIDENCE,
      reason: tell`No passage says what ${source} and ${target} feel${last ? ' now' : ''}, but they ${how} with no sign of ill will.`,
      ...inferredFrom(shown),
    },
  ];
}

function isHarsh({ cited }: Finding): boolean {
  return cited[0].sentence.paragraph.tokens.some(
    ({ word, name, sentence }) =>
      !name && HARSH_WORDS.has(word) && Math.abs(sentence.index - cited[0].sentence.index) <= 1,
  );
}

/** "I am glad you came", from the one to the other. */
function kindWordIn({ source, target, cited }: Finding): Step[] {
  const isToTheOther = ({ speech, sentence, isRetold }: Token) =>
    speech?.speaker === source &&
    speech.addressee === target &&
    speech.addresseeIsSure &&
    !isRetold &&
    sentence.tokens.some(({ word }) => SECOND_PERSON.has(word));
  const word = cited[0].sentence.paragraph.tokens.find(
    (token) =>
      KIND_WORDS.has(token.word) &&
      wordBeside(token, 1) !== 'of' &&
      isToTheOther(token) &&
      moodAt(token) === 'asserted',
  );
  if (!word) return [];
  const reason = tell`${source} has a kind word for ${target} (“${word.text}”).`;
  return [{ cited: [word, ...cited], reason }];
}
