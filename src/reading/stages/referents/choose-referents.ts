import { defineStage, type Layers } from '../../doc/doc.js';
import type { Person } from '../../doc/person.js';
import type { Speech } from '../../doc/text.js';
import { FIRST_PERSON, SECOND_PERSON } from '../../english/pronouns.js';
import { loadModel } from '../../models/load-model.js';
import { chancesOf, type Network } from '../../models/network.js';
import { descriptionSigns } from './description-signs.js';
import { pronounSigns } from './pronoun-signs.js';
import { goesOn, isOfTurn, type Question, type QuestionKind } from './questions.js';
import { candidatesFor, presenceOf, surroundingsIn } from './surroundings.js';
import { turnSigns } from './turn-signs.js';

export interface Choice {
  readonly person: Person | undefined;
  readonly signs: readonly string[];
}

/** Gives the chance of each choice. */
export type Chooser = (question: Question, choices: readonly Choice[]) => readonly number[];

type Answer = readonly [person: Person | undefined, isSure: boolean];

const SURE = 0.7;

export function chooserOf(networks: Record<QuestionKind, Network>): Chooser {
  return ({ kind }, choices) => chancesOf(networks[kind], choices);
}

/** Decides whom each pronoun means, and who speaks to whom. What the rules guessed is one sign among many. */
export function chooseReferents(
  { text, roles }: Pick<Layers, 'text' | 'roles'>,
  choose: Chooser,
): void {
  const describe = descriptionSigns(roles);
  for (const around of surroundingsIn(text.paragraphs)) {
    const [guess, wasSure] = answerTo(around);
    const signsFor = (isOfTurn(around.kind) ? turnSigns : pronounSigns)(around);
    const described = around.kind === 'description' ? describe(around) : undefined;
    const choices = candidatesFor(around, [guess, ...(described?.suggested ?? [])]).map(
      (person) => ({
        person,
        signs: [
          `${person === guess ? 'guessed' : 'notGuessed'}=${guess ? Number(wasSure) : 'none'}`,
          ...(person ? ['someone', ...presenceOf(person, around)] : ['nobody']),
          ...signsFor(person),
          ...(described?.signsFor(person) ?? []),
        ],
      }),
    );
    const chances = choose(around, choices);
    const best = Math.max(...chances);
    const { person } = choices[chances.indexOf(best)]!;
    record(around, person, best);
  }
}

export function answerTo({ kind, token }: Question): Answer {
  if (!isOfTurn(kind)) return [token.person, token.sure];
  return [token.speech![kind], token.speech![`${kind}IsSure`] === true];
}

function record({ kind, token }: Question, person: Person | undefined, chance: number): void {
  const isSure = person !== undefined && chance >= SURE;
  if (!isOfTurn(kind)) return void Object.assign(token, { person, chance, sure: isSure });
  const words = kind === 'speaker' ? FIRST_PERSON : SECOND_PERSON;
  for (const speech of turnOf(token.speech!)) {
    speech[kind] = person;
    speech[`${kind}Chance`] = chance;
    speech[`${kind}IsSure`] = isSure;
    for (const own of speech.tokens)
      if (words.has(own.word) && !own.isRetold && !own.name)
        Object.assign(own, { person, chance, sure: isSure });
  }
}

/** The speech, with the rest of it that follows its tag. */
function turnOf(speech: Speech): Speech[] {
  const { speeches } = speech.paragraph;
  const next = speeches[speeches.indexOf(speech) + 1];
  return next && goesOn(next) ? [speech, ...turnOf(next)] : [speech];
}

export const referentsStage = defineStage({
  name: 'referents',
  requires: ['text', 'speakers', 'pronouns', 'roles'],
  assigns: ['referents'],
  run({ text, roles }) {
    chooseReferents({ text, roles }, chooserOf(loadModel('referents')));
    return { referents: true as const };
  },
});
