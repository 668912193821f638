import { Tally } from '../../doc/collections.js';
import { gendersAgree, type Person } from '../../doc/person.js';
import type { Token } from '../../doc/text.js';
import { isVague } from '../../english/descriptions.js';
import type { Turn } from './turns.js';

/** Undefined stands for someone who is not in the cast. */
type Speaker = Person | undefined;

export interface Guess {
  readonly speaker: Speaker;
  readonly probability: number;
}

/** How many times likelier each clue makes a speaker. */
const ODDS = {
  pronounTag: 6,
  unsurePronounTag: 2,
  actor: 14,
  leadIn: 3,
  calledBefore: 12,
  calledAfter: 5,
  callsSelf: 0.01,
  speaksOfSelf: 0.06,
  spokenOfNearby: 0.5,
  wrongGender: 0.01,
  stranger: 0.04,
  strangerIfVague: 0.3,
  strangerIfDescribed: 3,
  alternates: 9,
  repeats: 0.04,
  resumes: 6,
  alternatesAfterPause: 3,
  repeatsAfterPause: 1.5,
  leftOut: 0.2,
};

const NEARBY_TURNS = 30;
const TURNS_IN_A_SCENE_OPENING = 3;
const MAX_CANDIDATES = 5;

/**
 * The likeliest speaker of each turn, given the whole conversation. People tend to take turns, so
 * the model's state is the last two speakers, and clues travel both forwards and backwards.
 */
export function likelySpeakers(turns: readonly Turn[], onStage: readonly Person[]): Guess[] {
  const clues = turns.map((_, i) => cluesAt(turns, i, onStage));
  const speakers = clues.map((clue): Speaker[] => [...clue.keys()]);
  const speakersAt = (i: number): Speaker[] => (i >= 0 && speakers[i]) || [undefined];
  // A table at i is indexed by the speaker at i - 1, then by the speaker at i.
  const table = (i: number, cell: (a: Speaker, b: Speaker, ai: number, bi: number) => number) =>
    normalise(speakersAt(i - 1).map((a, ai) => speakersAt(i).map((b, bi) => cell(a, b, ai, bi))));
  const step = (i: number, twoBack: Speaker, last: Speaker, next: Speaker) =>
    (clues[i]?.get(next) ?? 1) * turnTaking(turns[i] as Turn, twoBack, last, next);

  const forward: number[][][] = [];
  turns.forEach((_, i) => {
    const earlier = speakersAt(i - 2);
    forward[i] = table(i, (a, b, ai) =>
      earlier.reduce((sum, z, zi) => sum + (forward[i - 1]?.[zi]?.[ai] ?? 1) * step(i, z, a, b), 0),
    );
  });
  const guesses: Guess[] = [];
  let backward: number[][] | undefined;
  for (let i = turns.length - 1; i >= 0; i--) {
    const [later, following] = [backward, speakersAt(i + 1)];
    backward = table(i, (a, b, _, bi) =>
      later
        ? following.reduce((sum, c, ci) => sum + (later[bi]?.[ci] ?? 0) * step(i + 1, a, b, c), 0)
        : 1,
    );
    const votes = new Tally<Speaker>();
    backward.forEach((row, ai) =>
      speakersAt(i).forEach((b, bi) =>
        votes.add(b, (row[bi] ?? 0) * (forward[i]?.[ai]?.[bi] ?? 0)),
      ),
    );
    const speaker = votes.best();
    guesses[i] = { speaker, probability: votes.of(speaker) / votes.total };
  }
  return guesses;
}

function normalise(table: number[][]): number[][] {
  let total = 0;
  for (const row of table) for (const value of row) total += value;
  return table.map((row) => row.map((value) => value / total));
}

function turnTaking(turn: Turn, twoBack: Speaker, last: Speaker, next: Speaker): number {
  const { pause, resumes } = turn;
  if (next === last) {
    return next && resumes ? ODDS.resumes : pause > 0 ? ODDS.repeatsAfterPause : ODDS.repeats;
  }
  if (next !== twoBack) return 1;
  const odds =
    pause === 0 ? ODDS.alternates : leavesOut(turn, next) ? 1 : ODDS.alternatesAfterPause;
  return next ? odds : odds * 0.6;
}

/** The narration before a turn sets a scene with other people in it. */
function leavesOut(turn: Turn | undefined, person: Speaker): boolean {
  return !!turn && turn.pause >= 2 && turn.entering.size >= 2 && !turn.entering.has(person);
}

export function namedByTag({ tag }: Turn): Person | undefined {
  return tag && (tag.name || tag.word === 'i' || (tag.sure && tag.pos !== 'PRON'))
    ? tag.person
    : undefined;
}

/** The odds of each possible speaker of a turn, from the clues in and next to it. */
function cluesAt(
  turns: readonly Turn[],
  at: number,
  onStage: readonly Person[],
): Map<Speaker, number> {
  const turn = turns[at] as Turn;
  const { tag, actor, leadIn, gender, called, spokenOf } = turn;
  const named = namedByTag(turn);
  if (named) return new Map([[named, 1]]);
  const clues = new Map<Speaker, number>([[undefined, oddsOfStranger(tag)]]);
  if (tag?.name?.parts.length || tag?.word === 'i') return clues;
  const present = presence(turns, at, onStage);
  const scene = turns
    .slice(Math.max(0, at - TURNS_IN_A_SCENE_OPENING), at + 1)
    .findLast(({ pause }) => pause >= 2);
  const calls = (other: Turn | undefined, person: Person) =>
    other?.called.some((token) => token.person === person);
  for (const person of present.ranked().slice(0, MAX_CANDIDATES)) {
    let odds = Math.sqrt(present.of(person) / present.total);
    if (tag?.person === person) odds *= tag.sure ? ODDS.pronounTag : ODDS.unsurePronounTag;
    if (!tag && actor?.person === person) odds *= actor.sure ? ODDS.actor : ODDS.leadIn;
    if (leadIn?.person === person) odds *= ODDS.leadIn;
    if (turn.pause === 0 && calls(turns[at - 1], person)) odds *= ODDS.calledBefore;
    if (turns[at + 1]?.pause === 0 && calls(turns[at + 1], person)) odds *= ODDS.calledAfter;
    if (called.some((token) => token.person === person)) odds *= ODDS.callsSelf;
    if (leavesOut(scene, person)) odds *= ODDS.leftOut;
    if (spokenOf.has(person)) odds *= ODDS.speaksOfSelf;
    if ([-2, -1, 1, 2].some((step) => turns[at + step]?.spokenOf.has(person))) {
      odds *= ODDS.spokenOfNearby;
    }
    if (
      !gendersAgree(gender, person.gender) ||
      (tag && person === tag.sentence.paragraph.narrator)
    ) {
      odds *= ODDS.wrongGender;
    }
    clues.set(person, odds);
  }
  return clues;
}

/** "Said the porter" is seldom one of the cast; "said the old man" often is. */
function oddsOfStranger(tag: Token | undefined): number {
  if (!tag || (tag.pos === 'PRON' && tag.person)) return ODDS.stranger;
  return tag.pos === 'PRON' || tag.person || isVague(tag)
    ? ODDS.strangerIfVague
    : ODDS.strangerIfDescribed;
}

/** Who seems to be there: those who speak, act or are called nearby. */
function presence(turns: readonly Turn[], at: number, onStage: readonly Person[]): Tally<Person> {
  const present = new Tally<Person>();
  const count = (token: Token | undefined, weight: number) => {
    if (token?.person) {
      present.add(token.person, weight * (token.name ? 1 : token.sure ? 0.5 : 0.2));
    }
  };
  const from = Math.max(0, at - NEARBY_TURNS);
  turns
    .slice(from, at + NEARBY_TURNS)
    .forEach(({ tag, actor, leadIn, hearer, called, entering }, i) => {
      const weight = 1 / (1 + Math.abs(from + i - at));
      for (const token of [tag, hearer, ...called]) count(token, weight);
      for (const token of [actor, leadIn]) count(token, weight / 2);
      for (const person of entering) if (person) present.add(person, weight / 3);
    });
  onStage.forEach((person, i) => present.add(person, 0.3 / (i + 1) / Math.sqrt(at + 1)));
  return present;
}
