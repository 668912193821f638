import { type Feeling, feelingOf } from '../../doc/feeling.js';
import { inferredFrom, tell, type Step } from '../../doc/finding.js';
import type { Person } from '../../doc/person.js';
import { beside, type Text, type Token } from '../../doc/text.js';
import { moodAt } from '../../english/clauses.js';
import { isPossessive } from '../../english/grammar.js';
import { isIdentified } from '../../english/identified.js';
import { PatternSet } from '../../english/pattern.js';
import { GENDER_OF_PRONOUN } from '../../english/pronouns.js';
import { scan } from '../../english/scan.js';
import { KILLING } from './lexicon/strife.js';
import { doerOf } from './parties.js';

const CONFIDENCE = 0.5;
const KILLED = /^(?:killed|murdered|poisoned|strangled|slew)$/;
const MURDERS = new PatternSet(
  [
    'murder|killing|murderer|killer of victim:NAME',
    "victim:NAME 's murder|murderer|killer",
    'victim:NAME have? be ADV? murdered|killed|poisoned|strangled|slain',
    'who killed|murdered victim:NAME',
  ].map((pattern) => [pattern, undefined] as const),
  { NAME: ({ name, person }) => !!name && !!person },
);

/**
 * In "I killed her", the dead need no naming. Where nothing nearby says who is meant, it is the one
 * victim of that sex whom the chapter has named.
 */
export function inferKillings({ sentences }: Text): Feeling[] {
  const victims = new Map<Person, Step>();
  const lastNamedIn = new Map<Person, number>();
  return sentences.flatMap((sentence) => {
    for (const [{ first, captured }] of MURDERS.matchAll(sentence)) {
      const named = captured['victim'];
      if (!named?.person || victims.has(named.person) || moodAt(first) !== 'asserted') continue;
      const reason = tell`${named.person} is spoken of as killed.`;
      victims.set(named.person, { cited: [named, first], reason });
    }
    return scan([sentence], (token) => {
      if (token.name && token.person) lastNamedIn.set(token.person, sentence.chapter);
      if (!KILLED.test(token.word)) return [];
      const inMind = [...victims].filter(([one]) => lastNamedIn.get(one) === sentence.chapter);
      return killing(token, inMind);
    });
  });
}

function killing(verb: Token, victims: readonly (readonly [Person, Step])[]): Feeling[] {
  const [doer, object] = [doerOf(verb), beside(verb, 1)];
  if (!doer?.person || !object || object.sure || isPossessive(object)) return [];
  const gender = /^(?:him|her)$/.test(object.word) && GENDER_OF_PRONOUN.get(object.word);
  const [only, another] = victims.filter(([victim]) => victim.gender === gender);
  if (!only || another || !isIdentified(doer) || moodAt(verb) !== 'asserted') return [];
  const [source, [target, murder]] = [doer.person, only];
  const isHearsay = !!verb.speech && verb.speech.speaker !== source;
  const deed = tell`${source} ${isHearsay ? 'is said to have killed' : 'has killed'} someone (“${verb.text} ${object.text}”).`;
  const finding = {
    source,
    target,
    confidence: CONFIDENCE,
    reason: tell`${deed} That seems to be ${target}, the only such victim whom the chapter names.`,
    ...inferredFrom([murder, { cited: [verb, doer, object], reason: deed }]),
  };
  return [feelingOf(KILLING, finding, isHearsay)];
}
