import { defineStage, type Layers } from '../../doc/doc.js';
import { firstChapterOf, type Person } from '../../doc/person.js';
import { firstTags } from '../../english/company.js';
import { loadModel } from '../../models/load-model.js';
import { chancesOf, type Network } from '../../models/network.js';
import { absorb, redirect } from './absorb.js';
import { samePersonChoices } from './same-person-signs.js';

const BELIEVED = 0.5;

/** For each person, the least named first: whom else of the cast they may be. */
export function samePersonQuestions({
  text,
  cast,
  roles: { family },
}: Pick<Layers, 'text' | 'cast' | 'roles'>) {
  const tags = firstTags(text.paragraphs);
  const ranked = cast.toSorted((a, b) => a.mentions.length - b.mentions.length);
  return ranked
    .map((lesser, index) => ({ lesser, greater: ranked.slice(index + 1) }))
    .filter(({ lesser }) => lesser.mentions.some(({ name }) => name))
    .map(({ lesser, greater }) => ({
      lesser,
      choices: samePersonChoices(lesser, greater, { text, family, tags }),
    }));
}

/** Joins the nicknames and formal names that the rules left apart from their bearers. */
export const samePeopleStage = defineStage({
  name: 'same-people',
  requires: ['text', 'cast', 'roles'],
  assigns: ['cast'],
  run(doc) {
    const network = loadModel<Network>('same-people');
    const heirs = new Map<Person, Person>();
    for (const { lesser, choices } of samePersonQuestions(doc)) {
      const chances = chancesOf(network, choices);
      const person = choices[chances.findIndex((chance) => chance >= BELIEVED)]?.person;
      if (!person || (person.isKnown && lesser.isKnown)) continue;
      absorb(person, lesser, Math.max(firstChapterOf(person), firstChapterOf(lesser)));
      heirs.set(lesser, person);
    }
    redirect(doc.text, heirs);
    return { cast: doc.cast.filter((person) => !heirs.has(person)) };
  },
});
