import { pairKey, type Person } from '../cast/person.js';
import { inReadingOrder, tell, type Finding } from '../claims/finding.js';
import { quoteOf } from '../claims/quote.js';
import { isKnown, isThought, signOfSpeaker, speaksToTheFace } from '../feelings/referents.js';
import { moodAt, personFrom, subjectOf } from '../text/clauses.js';
import { GENDER_OF_PRONOUN } from '../text/pronouns.js';
import { words } from '../text/words.js';
import { isCalled, isPossessive, isVerb } from '../text/grammar.js';
import {
  beside,
  wordBeside,
  type Paragraph,
  type Sentence,
  type Speech,
  type Text,
  type Token,
} from '../text/model.js';
import { groupBy, maxBy } from '../text/tally.js';

export const IN_COMPANY = 'In company';
export const FIRST_NAMES = 'On first-name terms';
export const IN_CONVERSATION = 'In conversation';
export const SPEAKS_OF = 'Speaks of the other';
const FACE = 'Face to face';

/** The confidence of a meeting whose own passage shows that the two know each other. */
export const CERTAIN = 0.6;
const [CALLED, ANSWERED, LIKELY_TALK, NEARBY] = [0.7, 0.65, 0.5, 0.45];
const TURNS_IN_EARSHOT = 3;

/** The confidence of a meeting that may be no more than a mention. */
export const FAINT = 0.25;

const PASSING = 0.15;

const FACE_TO_FACE = words(`ask tell answer say speak talk whisper shout turn look glance stare nod
  bow follow lead hand show bring sit walk ride stand address interrupt question receive beckon`);
const FEWEST_MENTIONS = 4;
const MOST_WORDS_BETWEEN_TURNS = 40;
const MENTIONS_OF_A_REGULAR = 40;
const MOST_NAMES_IN_A_SENTENCE = 4;
const SHORTEST_TELLING_SPEECH = 6;

/** Each time that two people talk or figure together, by pair and in reading order. */
export function findMeetings({ paragraphs, sentences }: Text): Map<string, Finding[]> {
  const meetings = [
    ...paragraphs.flatMap((paragraph) => {
      const said = talking(maxBy(paragraph.speeches, ({ tokens }) => tokens.length));
      const answered = exchange(paragraph, paragraphs[paragraph.index - 1]);
      return said[0]?.confidence === CALLED || answered.length === 0 ? said : answered;
    }),
    ...sentences.flatMap(({ tokens }) => [...tokens.flatMap(together), ...tokens.flatMap(dealing)]),
    ...inOneConversation(paragraphs),
    ...sentences.flatMap(figuring),
  ].filter(({ source, target, cited }) => source !== target && quoteOf(cited));
  const byPair = groupBy(meetings.sort(inReadingOrder), ({ source, target }) =>
    pairKey(source, target),
  );
  for (const passing of paragraphs.flatMap(inOnePassage)) {
    const pair = pairKey(passing.source, passing.target);
    if (!byPair.has(pair) && quoteOf(passing.cited)) byPair.set(pair, [passing]);
  }
  return byPair;
}

/** One of the two figures so much that even a passing link to them is of interest. */
export function hasRegular({ source, target }: Pick<Finding, 'source' | 'target'>): boolean {
  return Math.max(source.mentions.length, target.mentions.length) >= MENTIONS_OF_A_REGULAR;
}

/** The last resort for a pair: each is meant by a name or a description, in neighbouring sentences. */
function inOnePassage({ tokens }: Paragraph): Finding[] {
  const meant = tokens.filter(
    ({ name, pos, word, sure, person }) =>
      sure && (name ?? (pos === 'NOUN' || word === 'i')) && (person?.mentions.length ?? 0) > 1,
  );
  return meant.flatMap((token, i) =>
    meant.slice(Math.max(0, i - MOST_NAMES_IN_A_SENTENCE), i).flatMap((earlier) => {
      const [source, target] = [earlier.person as Person, token.person as Person];
      const isNear = token.sentence.index - earlier.sentence.index <= 1;
      if (source === target || !isNear || !hasRegular({ source, target })) return [];
      const found = meeting(
        source,
        target,
        token,
        'In one passage',
        PASSING,
        'figures in one passage with',
      );
      return [{ ...found, cited: [token, earlier] as const }];
    }),
  );
}

/** Two who are named in one sentence, or of whom one speaks of the other. */
function figuring({ tokens }: Sentence): Finding[] {
  const named = tokens.filter(
    ({ name, word, pos, speech, sure, person }) =>
      sure &&
      (name ?? (word === 'i' || (!speech && (pos === 'NOUN' || word === 'me')))) &&
      (person?.mentions.length ?? 0) >= FEWEST_MENTIONS,
  );
  return named.slice(0, MOST_NAMES_IN_A_SENTENCE).flatMap((token, i) => {
    const { speech, person } = token;
    const earlier = named
      .slice(0, i)
      .filter((other) => other.speech === speech)
      .map((other) => other.person);
    const found = earlier.map((other) =>
      meeting(
        other as Person,
        person as Person,
        token,
        'Named together',
        FAINT,
        'is named in one sentence with',
      ),
    );
    const speaker = speech?.speakerIsSure && !isCalled(token) ? speech.speaker : undefined;
    return speaker
      ? [meeting(speaker, person as Person, token, SPEAKS_OF, FAINT, 'speaks of'), ...found]
      : found;
  });
}

function talking(speech: Speech | undefined): Finding[] {
  const { speaker, addressee, speakerIsSure, addresseeIsSure, tokens = [] } = speech ?? {};
  if (!speech || !speaker || !addressee || !speakerIsSure || !tokens[0]) return [];
  if (isThought(speech)) return [];
  const call = tokens.find((token) => token.person === addressee && token.name && isCalled(token));
  const tag = signOfSpeaker(speech);
  const isHeard = speech.neighbours?.includes(addressee) === true;
  if (call && (tag ? isHeard || speaksToTheFace(call) : isHeard && speaksToTheFace(call))) {
    const isFamiliar = !call.name?.title && addressee.givenNames.has(call.word);
    const label = isFamiliar ? FIRST_NAMES : IN_CONVERSATION;
    const found = meeting(speaker, addressee, call, label, CALLED, 'speaks to');
    return [{ ...found, cited: tag ? [call, tag] : [call] }];
  }
  if (!addresseeIsSure || !isHeard) return [];
  const confidence = tag && tokens.length >= SHORTEST_TELLING_SPEECH ? LIKELY_TALK : FAINT;
  return [meeting(speaker, addressee, tokens[0], IN_CONVERSATION, confidence, 'speaks to')];
}

/** One speaks and the other answers, and the book says of each turn whose it is. */
function exchange({ speeches: [answer] }: Paragraph, above: Paragraph | undefined): Finding[] {
  const remark = above?.speeches.at(-1);
  if (!answer || !remark || above?.chapter !== answer.paragraph.chapter) return [];
  const [first, second] = [signOfSpeaker(remark), signOfSpeaker(answer)];
  const [source, target, opening] = [answer.speaker, remark.speaker, answer.tokens[0]];
  if (!first || !second || !source || !target || !opening) return [];
  if (answer.addressee !== target || !(first.name ?? second.name)) return [];
  const isForAnother = remark.addresseeIsSure && remark.addressee !== source;
  const isInterrupted = remark.after.length + answer.before.length > MOST_WORDS_BETWEEN_TURNS;
  if (isForAnother || isInterrupted || isThought(remark) || isThought(answer)) return [];
  const chain = [
    { cited: [first, remark.tokens.at(-1) ?? first], reason: tell`${target} speaks.` },
    { cited: [second, opening], reason: tell`${source} speaks next.` },
  ] as const;
  const found = meeting(source, target, second, IN_CONVERSATION, ANSWERED, 'answers');
  return [{ ...found, cited: [second, opening, first], chain }];
}

/** Two whose turns come close together, though neither may be speaking to the other. */
function inOneConversation(paragraphs: readonly Paragraph[]): Finding[] {
  const signs = paragraphs.map(({ speeches: [speech] }) =>
    speech && !isThought(speech) ? signOfSpeaker(speech) : undefined,
  );
  return paragraphs.flatMap(({ index, chapter }) => {
    const [second, found] = [signs[index], new Map<Person, Finding>()];
    for (let at = index - 1; second?.person && at >= index - TURNS_IN_EARSHOT; at--) {
      if (paragraphs[at]?.chapter !== chapter || !paragraphs[at]?.speeches[0]) break;
      const [first, source, target] = [signs[at], second.person, signs[at]?.person];
      if (!first || !target || found.has(target)) continue;
      const chain = [
        { cited: [first], reason: tell`${target} speaks.` },
        { cited: [second], reason: tell`${source} speaks in the same conversation.` },
      ] as const;
      const talk = meeting(
        source,
        target,
        second,
        'In one conversation',
        NEARBY,
        'speaks soon after',
      );
      found.set(target, { ...talk, chain });
    }
    return [...found.values()];
  });
}

function together(token: Token): Finding[] {
  const other = beside(token, 2);
  const isPair =
    token.name && (other?.name ?? other?.word === 'i') && wordBeside(token, 1) === 'and';
  if (!isPair || !token.person || !other?.person || !other.sure || isPossessive(other)) return [];
  // In "she left Ann and Hugh followed", two clauses meet.
  const isJoined =
    !isVerb(beside(other, 1)) || !/^(?:VERB|ADP)$/.test(beside(token, -1)?.pos ?? '');
  if (!isJoined || wordBeside(token, -1) === 'between' || moodAt(token) === 'unreal') return [];
  const confidence = token.speech ? LIKELY_TALK : CERTAIN;
  return [
    meeting(token.person, other.person, token, IN_COMPANY, confidence, 'is named together with'),
  ];
}

/** "Ann followed Hugh", "Ann turned to him": the narration has one act on the other. */
function dealing(verb: Token): Finding[] {
  if (verb.speech || verb.pos !== 'VERB' || !FACE_TO_FACE.has(verb.lemma)) return [];
  const isLinked = /^(?:to|at|with|beside|towards|toward|by)$/.test(wordBeside(verb, 1));
  const [doer, other] = [subjectOf(verb), personFrom(beside(verb, isLinked ? 2 : 1))];
  if (
    !doer?.person ||
    !other?.person ||
    [doer, other].every(({ word }) => GENDER_OF_PRONOUN.has(word))
  )
    return [];
  if (!isKnown(doer) || !isKnown(other) || moodAt(verb) !== 'asserted') return [];
  const phrase = verb.sentence.paragraph.source.slice(verb.start, other.end).replace(/\s+/g, ' ');
  const found = meeting(doer.person, other.person, verb, FACE, CERTAIN, 'is with');
  const reason = tell`${doer.person} is with ${other.person} (“${phrase}”).`;
  return [{ ...found, reason, cited: [verb, doer, other] }];
}

function meeting(
  source: Person,
  target: Person,
  token: Token,
  label: string,
  confidence: number,
  verb: string,
): Finding {
  const reason = tell`${source} ${verb} ${target}.`;
  return { source, target, cited: [token], label, confidence, reason, basis: 'CO_PRESENCE' };
}
