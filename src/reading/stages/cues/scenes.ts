import { groupBy } from '../../../platform/collections.js';
import { Tally } from '../../doc/collections.js';
import type { MarkedScene } from '../../doc/cue.js';
import type { Chances } from '../../doc/passage.js';
import type { Person } from '../../doc/person.js';
import type { Text, Token } from '../../doc/text.js';

/** A stretch of one chapter. Cues are sought in its core, and the rest tells whom they join. */
export interface Scene {
  readonly tokens: readonly Token[];
  readonly core: ReadonlySet<Token>;
  /** Those who figure most come first. */
  readonly people: readonly Person[];
}

/** In tokens. */
const [BEFORE, CORE, AFTER] = [60, 110, 30];
/** The model knows common names best, and must not learn a book's own. */
const STAND_INS = {
  female: 'mary anna sarah emma lucy alice kate jane laura helen'.split(' '),
  male: 'john peter david tom james paul henry george jack michael'.split(' '),
  unknown: 'alex sam jamie morgan robin casey taylor riley jordan quinn'.split(' '),
};

const orSurely = (candidates: Chances<Person> | undefined, person: Person | undefined) =>
  candidates ?? (person ? [[person, 1] as const] : []);

const rolesAt = ({ person, candidates, speech, sentence }: Token): Chances<Person>[] => [
  orSurely(candidates, person),
  orSurely(speech?.speakerCandidates, speech ? speech.speaker : sentence.paragraph.narrator),
  orSurely(speech?.addresseeCandidates, speech?.addressee),
];

export function sceneOf(tokens: readonly Token[], core = tokens): Scene {
  const weights = new Tally<Person>();
  for (const token of tokens)
    for (const [role, candidates] of rolesAt(token).entries())
      for (const [person, chance] of candidates)
        weights.add(person, chance * (role === 0 ? 10 : 1));
  return {
    tokens,
    core: new Set(core),
    people: weights.ranked().slice(0, STAND_INS.unknown.length),
  };
}

/** Their cores hold every token once. */
export function scenesOf({ sentences }: Text): Scene[] {
  return [...groupBy(sentences, ({ chapter }) => chapter).values()].flatMap((own) => {
    const tokens = own.flatMap((sentence) => sentence.tokens);
    const scenes: Scene[] = [];
    for (let start = 0, end; start < tokens.length; start = end) {
      end = start + CORE + (start === 0 ? BEFORE : 0);
      if (end + AFTER >= tokens.length) end = tokens.length;
      const whole = tokens.slice(Math.max(0, start - BEFORE), end + AFTER);
      scenes.push(sceneOf(whole, tokens.slice(start, end)));
    }
    return scenes;
  });
}

export function markedScene({ tokens, people }: Scene): MarkedScene {
  const numberOf = (person: Person | undefined) => people.indexOf(person!) + 1;
  const wordOf = ({ person, name, word }: Token) => {
    if (!person || !name?.parts.length) return word === "n't" ? 'not' : word;
    const standIn = STAND_INS[person.gender ?? 'unknown'][numberOf(person) - 1] ?? 'someone';
    return name.title ? `${word.split(/[\s.]/)[0]} ${standIn}` : standIn;
  };
  const numbered = (candidates: Chances<Person>) =>
    candidates
      .filter(([person]) => people.includes(person))
      .map(([person, chance]) => [numberOf(person), Math.round(chance * 20) / 20] as const);
  const endsParagraph = (token: Token) => token === token.sentence.paragraph.tokens.at(-1);
  return {
    words: tokens.map((token) => wordOf(token) + (endsParagraph(token) ? ' ¶' : '')),
    people: tokens.map((token) => rolesAt(token).map(numbered)),
  };
}
