import { chunksOf } from '../../../platform/collections.js';
import { defineStage, type Layers, type Tools } from '../../doc/doc.js';
import type { Person } from '../../doc/person.js';
import { FIRST_PERSON, SECOND_PERSON } from '../../english/pronouns.js';
import { stretchMarker } from './marks.js';
import { isAsked, isSide, turnOf, type Mention } from './mentions.js';
import { partsOf, stretchOf, type Stretch } from './stretches.js';

const DONE = { referents: true } as const;
const SURE = 0.7;
const LEAST_CHANCE = 0.1;
/** Marked stretches are bulky, so only so many exist at a time. */
const STRETCHES_AT_ONCE = 16;

/** `parts` are runs of the book's tokens, and by default cover it. */
export function stretchesOf(
  { text, cast }: Pick<Layers, 'text' | 'cast'>,
  parts?: readonly [number, number][],
): Stretch[] {
  const tokens = text.sentences.flatMap((sentence) => sentence.tokens);
  const chiefs = cast.toSorted((a, b) => b.mentions.length - a.mentions.length);
  return (parts ?? partsOf(0, tokens.length))
    .map((part) => stretchOf(tokens, part, chiefs))
    .filter(({ mentions, people }) => people.length > 0 && mentions.some(isAsked));
}

/** `chances` has nobody's first, and then each of the people's. */
function choiceAmong(people: readonly Person[], chances: readonly number[]) {
  const chance = Math.max(...chances);
  const person = people[chances.indexOf(chance) - 1];
  const candidates = people
    .map((one, index) => [one, chances[index + 1]!] as const)
    .filter(([, own]) => own >= LEAST_CHANCE);
  return { person, chance, candidates, sure: person !== undefined && chance >= SURE };
}

function record({ kind, token }: Mention, choice: ReturnType<typeof choiceAmong>): void {
  const { person, chance, candidates, sure } = choice;
  if (!isSide(kind)) return void Object.assign(token, choice);
  const words = kind === 'speaker' ? FIRST_PERSON : SECOND_PERSON;
  for (const speech of turnOf(token.speech!)) {
    speech[kind] = person;
    speech[`${kind}Chance`] = chance;
    speech[`${kind}Candidates`] = candidates;
    speech[`${kind}IsSure`] = sure;
    for (const own of speech.tokens)
      if (words.has(own.word) && !own.isRetold && !own.name) Object.assign(own, choice);
  }
}

async function chooseReferents(doc: Pick<Layers, 'text' | 'cast' | 'roles'>, tools: Tools) {
  const mark = stretchMarker(doc);
  const answers: Parameters<typeof record>[] = [];
  for (const stretches of chunksOf(stretchesOf(doc), STRETCHES_AT_ONCE)) {
    const verdicts = await tools.findReferents(stretches.map(mark));
    if (!verdicts) break;
    for (const [index, { mentions, own, people }] of stretches.entries()) {
      for (const [at, mention] of mentions.entries()) {
        if (!isAsked(mention) || !own.has(mention.token)) continue;
        answers.push([mention, choiceAmong(people, verdicts[index]![at]!)]);
      }
    }
  }
  // Only now, since the model is to see the rules' guesses and not its own.
  for (const answer of answers) record(...answer);
  return DONE;
}

/** Has the referent model decide whom each pronoun means, and who speaks to whom. Without it, the rules' guesses stand. */
export const referentsStage = defineStage({
  name: 'referents',
  requires: ['text', 'cast', 'speakers', 'pronouns', 'roles'],
  assigns: ['referents'],
  run: (doc, tools) => (tools ? chooseReferents(doc, tools) : DONE),
});
