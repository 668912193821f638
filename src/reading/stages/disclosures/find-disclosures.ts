import { defineStage } from '../../doc/doc.js';
import type { Person } from '../../doc/person.js';
import type { Text } from '../../doc/text.js';
import { moodAt } from '../../english/clauses.js';
import { PatternSet } from '../../english/pattern.js';
import type { CastMember } from '../../reader.js';

const DISCLOSURES = new PatternSet(
  [
    'a:NAME AUX* be none|no other than b:NAME',
    'a:NAME AUX* be really|actually b:NAME',
    'a:NAME AUX* be in fact|truth|reality b:NAME',
    'a:NAME ,|(? alias|née|nicknamed|formerly b:NAME',
    'a:NAME ,|( better|otherwise|also|commonly? known as b:NAME',
    'a:NAME , whose real|true name be b:NAME',
    'a:NAME , whom everyone|everybody|they|we|all always? call b:NAME',
    'a:NAME , who be always|usually|generally? call b:NAME',
    'a:NAME , always|usually|generally|commonly|familiarly called b:NAME',
    'a:NAME , or b:NAME ,? as PRON be always|usually|generally? call',
    'everyone|everybody always? call a:SELF b:NAME',
    'my friend call a:SELF b:NAME',
    "a:WHO 's? real|true name be b:NAME",
    'a:NAME and b:NAME AUX|ADV* be one? and? the same person|man|woman|.',
  ].map((pattern) => [`${pattern} !'s`, true] as const),
  {
    NAME: ({ name, person }) => !!name && !!person,
    WHO: ({ sure }) => sure,
    SELF: ({ sure, word }) => sure && word === 'me',
  },
);

/** Where the book says that one of the cast is another. The one named less often is the key. */
function findDisclosures({ sentences }: Text): Map<Person, CastMember['sameAs']> {
  const disclosed = new Map<Person, CastMember['sameAs']>();
  const unmasked = new Set<Person>();
  for (const [{ captured }] of sentences.flatMap((sentence) => [
    ...DISCLOSURES.matchAll(sentence),
  ])) {
    const { a, b } = captured;
    if (!a?.person || !b?.person || a.person === b.person || moodAt(a) !== 'asserted') continue;
    const isLesser = a.person.mentions.length < b.person.mentions.length;
    const [mask, person] = isLesser ? [a.person, b.person] : [b.person, a.person];
    const isTaken = disclosed.has(mask) || disclosed.has(person) || unmasked.has(mask);
    if (isTaken || (mask.isKnown && person.isKnown)) continue;
    disclosed.set(mask, { id: person.id, revealedIn: a.sentence.chapter });
    unmasked.add(person);
  }
  return disclosed;
}

export const disclosuresStage = defineStage({
  name: 'disclosures',
  requires: ['text', 'pronouns'],
  assigns: ['disclosures'],
  run: ({ text }) => ({ disclosures: findDisclosures(text) }),
});
