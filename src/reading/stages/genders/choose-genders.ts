import { Tally } from '../../doc/collections.js';
import { defineStage } from '../../doc/doc.js';
import type { Person, PronounClass } from '../../doc/person.js';
import { beside, wordBeside, type Text, type Token } from '../../doc/text.js';
import { describesSomeone, genderOfDescription } from '../../english/descriptions.js';
import { genderOfFirstName } from '../../english/first-names.js';
import { partOf } from '../../english/grammar.js';
import { classOf } from '../../english/pronouns.js';
import { loadModel } from '../../models/load-model.js';
import { logOdds, softmax, type Features } from '../../models/logistic.js';

export const CLASSES = ['male', 'female', 'they'] as const;

const SENTENCES_IN_REACH = 3;
const MENTIONS_WEIGHED = 200;
const SURE = 0.7;
/** Each class is fitted against the rest, so the gap between two counts their evidence twice. */
const SHARPNESS = 0.6;

type Clue = readonly [place: string, kind: PronounClass];

/** The words with a gender that stand beside a name, or follow it before anyone else is named. */
function cluesAt(name: Token, { sentences }: Text): Clue[] {
  const { index, paragraph } = name.sentence;
  const clues: Clue[] = [];
  const nouns = [beside(name, -1), wordBeside(name, -1) === ',' && beside(name, -2)];
  if (/^(?:,|is|was)$/.test(wordBeside(name, 1))) nouns.push(beside(name, 3), beside(name, 4));
  for (const [at, noun] of nouns.entries()) {
    const gender = noun && !noun.name && describesSomeone(noun) && genderOfDescription(noun);
    if (gender) clues.push([at === 0 ? 'nounBefore' : 'nounBeside', gender]);
  }
  const following = sentences
    .slice(index, index + SENTENCES_IN_REACH)
    .flatMap(({ tokens }) => tokens);
  const seen = new Set<PronounClass>();
  for (const token of following.slice(name.index + 1)) {
    if (!token.speech !== !name.speech) continue;
    if (token.name && token.person) break;
    const kind = classOf(token);
    if (!kind || seen.has(kind)) continue;
    const reach =
      token.sentence === name.sentence
        ? 'sentence'
        : token.sentence.paragraph === paragraph
          ? 'paragraph'
          : 'beyond';
    clues.push([seen.size > 0 ? 'later' : `${partOf(name)} ${partOf(token)} ${reach}`, kind]);
    seen.add(kind);
  }
  return clues;
}

/** What speaks for and against each of `CLASSES`. */
export function genderFeatures(person: Person, text: Text): Features[] {
  const names = person.mentions.filter(({ name }) => name).slice(0, MENTIONS_WEIGHED);
  const clues = names.flatMap((name) => cluesAt(name, text));
  const titled = new Tally<string>();
  for (const { name } of names) if (name?.gender) titled.add(name.gender);
  const [given = ''] = person.givenNames;
  const known = { title: titled.best(), list: genderOfFirstName(given), rules: person.gender };
  return CLASSES.map((kind) => {
    const prefix = kind === 'they' ? 'they ' : '';
    const features: Record<string, number> = {
      [kind]: 1,
      [`${kind} -${given.slice(-1)}`]: 1,
      [`${kind} --${given.slice(-2)}`]: 1,
    };
    for (const [source, gender] of Object.entries(known))
      if (gender) features[`${prefix}${source} ${gender === kind ? 'for' : 'against'}`] = 1;
    for (const [place, own] of clues) {
      if (own === 'they' && kind !== 'they') continue;
      const side = own === kind ? 'for' : 'against';
      for (const name of [`${prefix}${side}`, `${prefix}${place} ${side}`])
        features[name] = (features[name] ?? 0) + 1 / Math.sqrt(clues.length);
    }
    return features;
  });
}

/** Which pronoun each person goes by: from titles, first names, and the pronouns that follow their name. */
export const gendersStage = defineStage({
  name: 'genders',
  requires: ['text', 'cast'],
  assigns: ['genders'],
  run({ text, cast }) {
    const weights = loadModel<Features>('genders');
    for (const person of cast.filter(({ mentions }) => mentions.some(({ name }) => name))) {
      const odds = genderFeatures(person, text).map(
        (features) => logOdds(weights, features) * SHARPNESS,
      );
      const [male = 0, female = 0, they = 0] = softmax(odds);
      person.pronouns = { male, female, they };
      const [likelier, chance] =
        male > female ? (['male', male] as const) : (['female', female] as const);
      const isSeconded = likelier === person.gender && chance > they;
      person.gender = chance >= SURE || isSeconded ? likelier : undefined;
    }
    return { genders: true as const };
  },
});
