import { maxBy } from '../../doc/collections.js';
import { tell, type Cited } from '../../doc/finding.js';
import { FAINT, LIKELY, type Meeting, meeting } from '../../doc/meeting.js';
import type { Person } from '../../doc/person.js';
import { beside, type Paragraph, type Speech, type Token } from '../../doc/text.js';
import { isThought, signOfSpeaker, speaksToTheFace } from '../../english/certainty.js';
import { isCalled, isPunctuation } from '../../english/grammar.js';
import { roleOf } from '../../english/roles.js';

const [CALLED, ANSWERED, NEARBY] = [0.7, 0.65, 0.45];
const TURNS_IN_EARSHOT = 3;
const MAX_WORDS_BETWEEN_TURNS = 40;
const SHORTEST_TELLING_SPEECH = 6;

/** For each paragraph of speech, the clearest sign of who speaks to whom. */
export function findTalks(paragraphs: readonly Paragraph[]): Meeting[] {
  return paragraphs.flatMap((paragraph) => {
    const said = talking(maxBy(paragraph.speeches, ({ tokens }) => tokens.length));
    const answered = exchange(paragraph, paragraphs[paragraph.index - 1]);
    return said[0]?.confidence === CALLED || answered.length === 0 ? said : answered;
  });
}

function talking(speech: Speech | undefined): Meeting[] {
  const { speaker, addressee, speakerIsSure, addresseeIsSure, tokens = [] } = speech ?? {};
  if (!speech || !speaker || !addressee || !speakerIsSure || !tokens[0]) return [];
  if (isThought(speech)) return [];
  const call = tokens.find((token) => token.person === addressee && token.name && isCalled(token));
  const tag = signOfSpeaker(speech);
  const isHeard = speech.neighbours?.includes(addressee) === true;
  // "My old friend, Hugh" may only say who the friend is.
  if (call && !isHeard && roleOf(beside(call, -2))) return [];
  if (call && (tag ? isHeard || speaksToTheFace(call) : isHeard && speaksToTheFace(call))) {
    const isFamiliar = !call.name?.title && addressee.givenNames.has(call.word);
    const rule = isFamiliar ? 'first-names' : 'conversation';
    const found = meeting(speaker, addressee, call, rule, CALLED, 'speaks to');
    return [{ ...found, cited: tag ? [call, tag] : [call] }];
  }
  if (!addresseeIsSure || !isHeard) return [];
  const confidence = tag && tokens.length >= SHORTEST_TELLING_SPEECH ? LIKELY : FAINT;
  return [meeting(speaker, addressee, tokens[0], 'conversation', confidence, 'speaks to')];
}

/** One speaks and the other answers, and the book says of each turn whose it is. */
function exchange({ speeches: [answer] }: Paragraph, above: Paragraph | undefined): Meeting[] {
  const remark = above?.speeches.at(-1);
  if (!answer || !remark || above?.chapter !== answer.paragraph.chapter) return [];
  const [first, second] = [signOfSpeaker(remark), signOfSpeaker(answer)];
  const [source, target, opening] = [answer.speaker, remark.speaker, openingOf(answer)];
  if (!first || !second || !source || !target || !opening) return [];
  if (answer.addressee !== target || !(first.name ?? second.name)) return [];
  const isForAnother = remark.addresseeIsSure && remark.addressee !== source;
  const isInterrupted = remark.after.length + answer.before.length > MAX_WORDS_BETWEEN_TURNS;
  if (isForAnother || isInterrupted || isThought(remark) || isThought(answer)) return [];
  const chain = [
    {
      cited: [first, remark.tokens.at(-1) ?? first, openingOf(remark) ?? first],
      reason: tell`${target} speaks.`,
    },
    { cited: [second, opening], reason: tell`${source} speaks next.` },
  ] as const;
  const found = meeting(source, target, second, 'conversation', ANSWERED, 'answers');
  return [{ ...found, cited: [second, opening, first], chain }];
}

/** Two whose turns come close together, though neither may be speaking to the other. */
export function inOneConversation(paragraphs: readonly Paragraph[]): Meeting[] {
  const signs = paragraphs.map(({ speeches: [speech] }) =>
    speech && !isThought(speech) ? signOfSpeaker(speech) : undefined,
  );
  return paragraphs.flatMap(({ index, chapter }) => {
    const [second, found] = [signs[index], new Map<Person, Meeting>()];
    for (let at = index - 1; second?.person && at >= index - TURNS_IN_EARSHOT; at--) {
      if (paragraphs[at]?.chapter !== chapter || !paragraphs[at]?.speeches[0]) break;
      const [first, source, target] = [signs[at], second.person, signs[at]?.person];
      if (!first || !target || found.has(target)) continue;
      const chain = [
        { cited: withOpening(first, paragraphs[at]), reason: tell`${target} speaks.` },
        {
          cited: withOpening(second, paragraphs[index]),
          reason: tell`${source} speaks in the same conversation.`,
        },
      ] as const;
      const talk = meeting(source, target, second, 'one-conversation', NEARBY, 'speaks soon after');
      found.set(target, { ...talk, chain });
    }
    return [...found.values()];
  });
}

function openingOf(speech: Speech | undefined): Token | undefined {
  return speech?.tokens.find((token) => !isPunctuation(token));
}

/** A play's label is a sentence of its own, and shows nothing without the words that follow. */
function withOpening(sign: Token, paragraph: Paragraph | undefined): Cited {
  return [sign, openingOf(paragraph?.speeches[0]) ?? sign];
}
