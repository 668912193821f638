import { sumBy } from '../../../platform/collections.js';
import { maxBy } from '../../doc/collections.js';
import type { Cue, CueVerdict } from '../../doc/cue.js';
import { defineStage, type Roles } from '../../doc/doc.js';
import type { Person } from '../../doc/person.js';
import type { Text, Token } from '../../doc/text.js';
import { markedScene, scenesOf, type Scene } from './scenes.js';

const LEAST_CHANCE = 0.04;
/** So many scenes are read in any case, which is all of a short story. */
const ALWAYS_READ = 80;
const FIRST_APPEARANCES = 3;
const FIRST_STATEMENTS = 3;
/** One who is named less often than this is no part of a long book's story. */
const LEAST_MENTIONS = 12;

/** To read all of a long book would double the time. Its ties are told where someone enters, or a rule saw one. */
function worthReading(text: Text, { cases }: Roles): Scene[] {
  const stated = new Set(
    cases.flatMap(({ statements }) =>
      statements.slice(0, FIRST_STATEMENTS).map(({ cited }) => cited[0]),
    ),
  );
  const appearances = new Map<Person, number>();
  return scenesOf(text).filter(({ core, people }, index) => {
    const named = people.filter(({ mentions }) => mentions.some((token) => core.has(token)));
    for (const person of named) appearances.set(person, (appearances.get(person) ?? 0) + 1);
    const enters = (person: Person) =>
      appearances.get(person)! <= FIRST_APPEARANCES && person.mentions.length >= LEAST_MENTIONS;
    const isTelling = named.some(enters) || [...core].some((token) => stated.has(token));
    return people.length > 1 && (index < ALWAYS_READ || isTelling);
  });
}

function cuesOf(scene: Scene, { at, ties, stated, over, holders, owners }: CueVerdict): Cue[] {
  const { tokens, core, people } = scene;
  const word = tokens[at]!;
  if (!core.has(word)) return [];
  const nearest = (pair: readonly Person[], among: readonly Token[]): Token[] =>
    pair.flatMap((person) => {
      const own = among.filter((token) => token.person === person);
      return maxBy(own, ({ start }) => -Math.abs(start - word.start)) ?? [];
    });
  const names = tokens.filter(({ name }) => name);
  // Nobody is their own sister, so the other chances share what went to that.
  const possible = 1 - sumBy(holders.keys(), (one) => (one ? holders[one]! * owners[one]! : 0));
  return people.flatMap((holder, first) =>
    people.flatMap((owner, second) =>
      ties.flatMap(([tie, ofTie]): Cue[] => {
        const chance = (ofTie * holders[first + 1]! * owners[second + 1]!) / (possible + 1e-6);
        if (holder === owner || chance < LEAST_CHANCE) return [];
        const cited = [word, ...nearest([holder, owner], tokens)] as const;
        const namings = nearest([holder, owner], names).filter(
          ({ sentence }) => sentence !== word.sentence,
        );
        return [{ holder, owner, tie, chance, stated, over, cited, namings }];
      }),
    ),
  );
}

export const cuesStage = defineStage({
  name: 'cues',
  requires: ['text', 'referents', 'roles'],
  assigns: ['cues'],
  async run({ text, roles }, tools) {
    const scenes = worthReading(text, roles);
    const verdicts = (await tools?.findCues(scenes.map(markedScene))) ?? [];
    return {
      cues: verdicts.flatMap((own, index) => own.flatMap((one) => cuesOf(scenes[index]!, one))),
    };
  },
});
