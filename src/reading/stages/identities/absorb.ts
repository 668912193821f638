import type { Person } from '../../doc/person.js';
import type { Text } from '../../doc/text.js';

export function absorb(kept: Person, dropped: Person, revealedIn: number): void {
  const names = dropped.names.map((one) => ({
    name: one.name,
    revealedIn: Math.max(one.revealedIn, revealedIn),
  }));
  const leads =
    dropped.isKnown ||
    (!kept.isKnown &&
      dropped.surnames.length > 0 &&
      dropped.mentions.length > kept.mentions.length * 2);
  kept.names.splice(leads ? 0 : kept.names.length, 0, ...names);
  for (const mention of dropped.mentions) mention.person = kept;
  kept.isKnown ||= dropped.isKnown;
  kept.mentions.push(...dropped.mentions);
  kept.mentions.sort((a, b) => a.sentence.index - b.sentence.index);
  kept.surnames.push(...dropped.surnames.filter((name) => !kept.surnames.includes(name)));
  for (const given of dropped.givenNames) kept.givenNames.add(given);
  for (const title of dropped.titles) kept.titles.add(title);
}

/** Narrators and descriptions point at people too, and none may point at one who is gone. */
export function redirect({ paragraphs }: Text, heirs: ReadonlyMap<Person, Person>): void {
  const heirOf = (person: Person): Person => {
    const heir = heirs.get(person);
    return heir ? heirOf(heir) : person;
  };
  for (const paragraph of paragraphs) {
    paragraph.narrator &&= heirOf(paragraph.narrator);
    for (const token of paragraph.tokens) token.person &&= heirOf(token.person);
  }
}
