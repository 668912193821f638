import { isKin } from '../../../domain/ties.js';
import { defineStage } from '../../doc/doc.js';
import { type Family, holdersOf } from '../../doc/family.js';
import { gendersAgree, isElder, type Person } from '../../doc/person.js';
import type { Paragraph, Speech, Text } from '../../doc/text.js';
import { describesSomeone, genderOfDescription } from '../../english/descriptions.js';
import { isCalled } from '../../english/grammar.js';
import { GENDER_OF_PRONOUN } from '../../english/pronouns.js';
import { roleOf } from '../../english/roles.js';
import { scan } from '../../english/scan.js';
import { likelySpeakers, namedByTag, type Guess } from './likely-speakers.js';
import { findConversations, type Turn } from './turns.js';

const SURE = 0.78;
const TURNS_THAT_VOUCH = 12;
const PARAGRAPHS_THAT_SET_A_SCENE = 3;
const TURNS_THAT_SHOW_WHO_IS_THERE = [1, 2, 3];
/** Sentences of narration after which others may be there. */
const PAUSE_OF_A_NEW_SCENE = 3;

/** Gives each speech a speaker and someone it is said to, and says whether each is sure. */
function attributeSpeech(text: Text, relatives?: Family): void {
  for (const turns of findConversations(text)) {
    const guesses = likelySpeakers(
      turns,
      onStage(text, turns[0]?.speeches[0]?.paragraph as Paragraph),
    );
    turns.forEach((turn, i) => {
      const { speaker, probability } = guesses[i] as Guess;
      const [addressee, addresseeIsSure] = byFormOfAddress(
        turn,
        speaker,
        addresseeAt(text, turns, guesses, i),
        relatives,
      );
      const neighbours = [guesses[i - 1], guesses[i + 1]].map((guess) => guess?.speaker);
      const speakerIsSure =
        !!speaker && probability >= SURE && (!!namedByTag(turn) || isBelievable(turns, i, speaker));
      for (const speech of turn.speeches) {
        Object.assign(speech, {
          speaker,
          speakerIsSure,
          addressee,
          addresseeIsSure,
          neighbours,
        });
      }
      if (turn.tag && !turn.tag.name) turn.tag.speaks = turn.speeches[0];
    });
  }
}

/** The book names them as being there, and this is not an unsigned letter that they read out. */
function isBelievable(turns: readonly Turn[], at: number, speaker: Person): boolean {
  const { isLong, tag } = turns[at] as Turn;
  // "Said his aunt" is someone else, for all that is known, however the turns fall.
  const role = roleOf(tag);
  if (role && isKin(role.tie) && tag?.person !== speaker) return false;
  const near = turns.slice(Math.max(0, at - TURNS_THAT_VOUCH), at + TURNS_THAT_VOUCH);
  const signs = near.flatMap((turn) => [
    turn.tag,
    turn.actor,
    turn.leadIn,
    turn.hearer,
    ...turn.called,
  ]);
  const isThere = signs.some(
    (token) => token?.person === speaker && token.sure && !GENDER_OF_PRONOUN.has(token.word),
  );
  return (isThere || (tag?.person === speaker && tag.sure)) && (!isLong || tag !== undefined);
}

/** Whom the narration has lately named, the latest first. */
function onStage({ paragraphs }: Text, { index, narrator }: Paragraph): Person[] {
  const named = paragraphs
    .slice(Math.max(0, index - PARAGRAPHS_THAT_SET_A_SCENE), index + 1)
    .flatMap(({ tokens }) =>
      tokens.flatMap(({ speech, person }) => (!speech && person ? [person] : [])),
    );
  return [...new Set([...(narrator ? [narrator] : []), ...named.reverse()])];
}

type Addressee = [person: Person | undefined, isSure: boolean];

function addresseeAt(
  text: Text,
  turns: readonly Turn[],
  guesses: readonly Guess[],
  at: number,
): Addressee {
  const turn = turns[at] as Turn;
  const { speaker } = guesses[at] as Guess;
  const named = [...turn.called, ...(turn.hearer ? [turn.hearer] : [])].filter(
    ({ person }) => person !== speaker,
  );
  if (named[0]) {
    return [
      named[0].person,
      named.every(({ person, sure }) => sure && person === named[0]?.person),
    ];
  }

  const isOther = (guess: Guess) => guess.speaker !== speaker;
  const inScene = (from: number, to: number) =>
    turns.slice(from + 1, to + 1).every(({ pause }) => pause < PAUSE_OF_A_NEW_SCENE);
  const near = (step: number) =>
    TURNS_THAT_SHOW_WHO_IS_THERE.flatMap((distance) => {
      const i = at + step * distance;
      return guesses[i] && inScene(Math.min(i, at), Math.max(i, at)) ? [guesses[i]] : [];
    }).filter(isOther);
  const [earlier, later] = [near(-1), near(1)];
  const [before, after] = [earlier[0], later[0]];
  const other = turn.pause > 1 ? (after ?? before) : (before ?? after);
  if (!other) {
    const [listener, isSure] = listenerTo(text, turn, speaker);
    return listener
      ? [listener, isSure]
      : [
          [guesses[at - 1], guesses[at + 1]].find((guess) => guess && isOther(guess))?.speaker,
          false,
        ];
  }
  const areAlone = [...earlier, ...later].every((guess) => guess.speaker === other.speaker);
  const isReply = turn.pause === 0 && guesses[at - 1] === other;
  const isAnswered = before?.speaker === after?.speaker || turns[at + 1]?.pause !== 0;
  const isSure = other.probability >= SURE && !turn.isLong && (areAlone || (isReply && isAnswered));
  return [other.speaker, isSure && other.speaker !== undefined];
}

/** "Mamma" is said to the speaker's mother, and "sir" is not said to a woman. */
function byFormOfAddress(
  turn: Turn,
  speaker: Person | undefined,
  guess: Addressee,
  relatives?: Family,
): Addressee {
  if (turn.called.length > 0) return guess;
  const [call] = scan(turn.speeches, (token) =>
    !token.name?.parts.length && describesSomeone(token) && isCalled(token) ? [token] : [],
  );
  const [guessed] = guess;
  if (!call) return guess;
  const role = roleOf(call);
  const isToAnElder = /^(?:PARENT|GRANDPARENT|AUNT_OR_UNCLE)$/.test(role?.tie ?? '');
  const [only, ...others] =
    (isToAnElder && role && speaker && relatives && holdersOf(relatives, speaker, role)) || [];
  if (only) {
    return guessed && [only, ...others].includes(guessed) ? guess : [only, others.length === 0];
  }
  const isAmiss =
    !gendersAgree(genderOfDescription(call), guessed?.gender) ||
    (isToAnElder && relatives && guessed && !isElder(guessed));
  return isAmiss ? [guessed, false] : guess;
}

/** A lone speech is said to whoever is there before it and reacts after it. */
function listenerTo(
  { paragraphs }: Text,
  { speeches, entering, isLong }: Turn,
  speaker: Person | undefined,
): Addressee {
  const { after, paragraph } = speeches.at(-1) as Speech;
  const following = [...after, ...(paragraphs[paragraph.index + 1]?.sentences[0]?.tokens ?? [])];
  const reacts = following.find(
    ({ person, sure, sentence }) =>
      sure && person !== speaker && sentence.chapter === paragraph.chapter,
  )?.person;
  return reacts && entering.has(reacts)
    ? [reacts, entering.has(speaker) && !isLong]
    : [undefined, false];
}

export const speakersStage = defineStage({
  name: 'speakers',
  requires: ['text', 'narration'],
  assigns: ['speakers'],
  run({ text, relatives }) {
    attributeSpeech(text, relatives);
    return { speakers: true as const };
  },
});
