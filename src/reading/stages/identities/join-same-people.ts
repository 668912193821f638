import { maxBy } from '../../doc/collections.js';
import { defineStage, type Layers } from '../../doc/doc.js';
import { firstChapterOf, type Person } from '../../doc/person.js';
import { isNovel, type Text } from '../../doc/text.js';
import { firstTags } from '../../english/company.js';
import { loadModel } from '../../models/load-model.js';
import type { Features } from '../../models/logistic.js';
import { chanceIn, type Forest } from '../../models/trees.js';
import { absorb, redirect } from './absorb.js';
import { profileOf } from './profile.js';
import { haveOtherNames, samePersonChoices } from './same-person-features.js';

const BELIEVED = 0.5;
/** A novel is full of namesakes. To merge two who matter, or to put someone in the wrong family, spoils much. */
const BELIEVED_IF_WEIGHTY = 0.65;
/** The same, where only their places in the story link two names. */
const BELIEVED_IF_UNALIKE = 0.85;
const WEIGHTY_USES = 10;

function believedFor(
  { mentions, surnames }: Person,
  greater: Person,
  { isAkin }: Features,
  text: Text,
): number {
  if (!isNovel(text)) return BELIEVED;
  if (mentions.length >= WEIGHTY_USES) return isAkin ? BELIEVED_IF_WEIGHTY : BELIEVED_IF_UNALIKE;
  return surnames.some((one) => !greater.surnames.includes(one)) ? BELIEVED_IF_WEIGHTY : BELIEVED;
}

/** For each person, the least named first: whom else of the cast they may be. */
export function samePersonQuestions({
  text,
  cast,
  roles,
}: Pick<Layers, 'text' | 'cast' | 'roles'>) {
  const tags = firstTags(text.paragraphs);
  const ranked = cast
    .toSorted((a, b) => a.mentions.length - b.mentions.length)
    .map((person) => profileOf(person, text, tags));
  return ranked.flatMap((lesser, index) =>
    lesser.names.length === 0
      ? []
      : {
          lesser: lesser.person,
          choices: samePersonChoices(lesser, ranked.slice(index + 1), { text, roles, tags }),
        },
  );
}

/** Joins the nicknames and formal names that the rules left apart from their bearers. */
export const samePeopleStage = defineStage({
  name: 'same-people',
  requires: ['text', 'cast', 'roles'],
  assigns: ['cast'],
  run(doc) {
    const forest = loadModel<Forest>('same-people');
    const heirs = new Map<Person, Person>();
    for (const { lesser, choices } of samePersonQuestions(doc)) {
      // Either may have gained names since the question was put.
      const open = choices.filter(
        ({ person }) => !(person.isKnown && lesser.isKnown) && !haveOtherNames(person, lesser),
      );
      const scored = open.map((one) => ({ ...one, chance: chanceIn(forest, one.features) }));
      const best = maxBy(scored, ({ chance }) => chance);
      if (!best) continue;
      const { person, features, chance } = best;
      if (chance < believedFor(lesser, person, features, doc.text)) continue;
      absorb(person, lesser, Math.max(firstChapterOf(person), firstChapterOf(lesser)));
      heirs.set(lesser, person);
    }
    redirect(doc.text, heirs);
    return { cast: doc.cast.filter((person) => !heirs.has(person)) };
  },
});
