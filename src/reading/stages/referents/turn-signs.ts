import type { Person } from '../../doc/person.js';
import type { Speech, Token } from '../../doc/text.js';
import { describesSomeone, genderOfDescription } from '../../english/descriptions.js';
import { isCalled, isSubject } from '../../english/grammar.js';
import { classOf, SECOND_PERSON } from '../../english/pronouns.js';
import { tagOf } from '../../english/speech-tags.js';
import { bandOf, signsOf } from '../../models/network.js';
import { fitOf, type Surroundings } from './surroundings.js';

const kindOf = (token: Token) =>
  token.name ? 'name' : classOf(token) ? 'pronoun' : token.word === 'i' ? 'i' : 'noun';

const isDoer = (token: Token) =>
  !token.speech &&
  (token.word === 'they' || isSubject(token)) &&
  (!!token.person || !!classOf(token) || describesSomeone(token));

const calls = ({ paragraph }: Speech, person: Person) =>
  paragraph.tokens.some((token) => token.person === person && token.name && isCalled(token));

/** The book itself says whose turn it is. */
const isSigned = ({ paragraph, speaker }: Speech) =>
  paragraph.tokens.some(
    (token) => token.person === speaker && !token.speech && (token.name ?? token.word === 'i'),
  );

/** For each one who may speak a turn or be spoken to in it, what speaks for and against them. */
export function turnSigns(around: Surroundings): (person: Person | undefined) => string[] {
  const { kind, token, before } = around;
  const speech = token.speech!;
  const { paragraph } = speech;
  const isApart = (turn: Speech) => turn.paragraph !== paragraph;
  const onePerParagraph = (turns: readonly Speech[]) =>
    turns.filter((turn, index) => isApart(turn) && turn.paragraph !== turns[index - 1]?.paragraph);
  const [earlier, later] = [
    onePerParagraph(around.earlierTurns),
    onePerParagraph(around.laterTurns),
  ];
  const gapTo = (turn: Speech | undefined) =>
    turn ? bandOf(Math.abs(paragraph.index - turn.paragraph.index), 3) : 'none';
  const begun = around.earlierTurns.find((turn) => !isApart(turn));
  const tag = tagOf(speech);
  const otherTag = paragraph.speeches.map(tagOf).find(Boolean);
  const doers = paragraph.tokens.filter(isDoer);
  const [doerBefore, doerAfter] = [speech.before.findLast(isDoer), speech.after.find(isDoer)];
  const sign = tag ?? otherTag ?? doerBefore ?? doerAfter;
  const said = paragraph.speeches.flatMap(({ tokens }) => tokens);
  const call = said.find((one) => (one.name ?? describesSomeone(one)) && isCalled(one));
  const [pronounOfSign, genderOfCall] = [
    sign && !sign.name ? (classOf(sign) ?? genderOfDescription(sign)) : undefined,
    call && genderOfDescription(call),
  ];
  const leadIn = before.find(
    (one) => isDoer(one.token) && one.token.sentence.paragraph !== paragraph,
  )?.token;
  const others = (turns: readonly Speech[]) =>
    turns.find(({ speaker }) => speaker !== speech.speaker);
  const common = signsOf({
    tag: tag ? kindOf(tag) : 'none',
    sign: sign && `${kindOf(sign)}${Number(!!sign.person)}`,
    call: call && Number(!!call.person),
    isBegun: begun !== undefined,
    runsOn: earlier[0]?.unclosed === true,
    gapBefore: gapTo(earlier[0]),
    gapBefore2: gapTo(earlier[1]),
    gapAfter: gapTo(later[0]),
    leadIn: leadIn && bandOf(paragraph.index - leadIn.sentence.paragraph.index, 3),
    saysYou: said.some(({ word }) => SECOND_PERSON.has(word)),
    asks: said.at(-1)?.word === '?',
    wasAsked: earlier[0]?.tokens.at(-1)?.word === '?',
    voices: new Set([...earlier.slice(0, 3), ...later.slice(0, 3)].map(({ speaker }) => speaker))
      .size,
    speakerIsKnown: kind === 'addressee' && speech.speaker !== undefined,
  });
  return (person) => {
    const is = (one: Token | undefined) => !!one && one.person === person && kindOf(one);
    const speaks = (turn: Speech | undefined) =>
      !!turn && turn.speaker === person && Number(isSigned(turn));
    const hears = (turn: Speech | undefined) =>
      !!turn && turn.addressee === person && Number(turn.addresseeIsSure);
    const shared = signsOf({
      isTag: is(tag),
      isOtherTag: is(otherTag),
      doesBefore: is(doerBefore),
      doesAfter: is(doerAfter),
      doesFirst: is(doers[0]),
      leadsIn: is(leadIn),
      began: speaks(begun),
      heardBeginning: hears(begun),
      spoke1: speaks(earlier[0]),
      spoke2: speaks(earlier[1]),
      spoke3: speaks(earlier[2]),
      speaks1: speaks(later[0]),
      speaks2: speaks(later[1]),
      speaks3: speaks(later[2]),
      heard1: hears(earlier[0]),
      heard2: hears(earlier[1]),
      hears1: hears(later[0]),
      turns: bandOf([...earlier, ...later].filter(({ speaker }) => speaker === person).length),
      ...(kind === 'addressee' && {
        isSpeaker: speech.speaker === person,
        lastOther: speaks(others(earlier)),
        nextOther: speaks(others(later)),
      }),
    });
    if (!person) return [...common, ...shared];
    const told = paragraph.tokens.filter((one) => one.person === person && !one.speech);
    return [
      ...common,
      ...shared,
      ...signsOf({
        ...fitOf(person, kind === 'speaker' ? pronounOfSign : genderOfCall),
        isCalled: said.some((one) => one.person === person && isCalled(one)),
        isSpokenOf: said.some((one) => one.person === person && one.name && !isCalled(one)),
        wasCalled: !!earlier[0] && calls(earlier[0], person),
        isCalledNext: !!later[0] && calls(later[0], person),
        isBeside: told.length > 0 && Number(told.some(isDoer)),
      }),
    ];
  };
}
