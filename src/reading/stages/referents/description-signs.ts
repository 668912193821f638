import { groupBy } from '../../../platform/collections.js';
import type { Roles } from '../../doc/doc.js';
import { tiesBetween } from '../../doc/family.js';
import { isChild, isElder, shareASurname, type Person } from '../../doc/person.js';
import { beside, type Token } from '../../doc/text.js';
import { isVague } from '../../english/descriptions.js';
import { isCalled, isPossessive, ownerOf } from '../../english/grammar.js';
import { roleOf } from '../../english/roles.js';
import { titleOf } from '../../english/titles.js';
import { bandOf, signsOf } from '../../models/network.js';
import type { Surroundings } from './surroundings.js';

const plainWordOf = (noun: Token) => roleOf(noun)?.word ?? noun.word;

/** Whose it is. A bare "Mum" is the mother of whoever says it. */
function whoseIs(noun: Token): Person | undefined {
  const owner = ownerOf(noun);
  if (owner || !(noun.name ?? isCalled(noun))) return owner?.person;
  return noun.speech ? noun.speech.speaker : noun.sentence.paragraph.narrator;
}

/** For each one whom "the doctor" or "her aunt" may mean, what the rest of the book says of that. */
export function descriptionSigns({ phrases, family }: Roles) {
  const named = groupBy(
    phrases.filter(({ holders }) => holders.length > 0),
    ({ role }) => role.word,
  );
  const earlier = new Map<string, Token[]>();
  return ({ token, after }: Surroundings) => {
    const [word, role, whose] = [plainWordOf(token), roleOf(token), whoseIs(token)];
    const key = `${word} ${whose?.id}`;
    const uses = earlier.get(key) ?? [];
    earlier.set(key, [token, ...uses.slice(0, 7)]);
    const namings = named.get(word) ?? [];
    const ownNamings = namings.filter(
      ({ noun, owner }) => (owner?.person ?? whoseIs(noun)) === whose,
    );
    const common = signsOf({
      tie: role?.tie,
      isVague: isVague(token),
      whose: whose ? 'known' : ownerOf(token) ? 'unknown' : 'none',
      isCall: isCalled(token),
      isBare: token.name !== undefined,
      isOwning: isPossessive(token),
      isModifier: beside(token, 1)?.pos === 'NOUN',
      isPredicate: [-2, -3].some((step) => beside(token, step)?.lemma === 'be'),
      isNamedSomewhere: ownNamings.length > 0,
      uses: bandOf(uses.length, 3),
    });
    const holding = (some: typeof namings, person: Person | undefined) =>
      some.filter(({ holders }) => holders.some((holder) => holder.person === person));
    const signsFor = (person: Person | undefined) => {
      const ties = person && whose ? tiesBetween(family, person, whose) : [];
      return [
        ...common,
        ...signsOf({
          meantLast:
            uses[0]?.person === person &&
            uses[0] &&
            bandOf(token.sentence.index - uses[0].sentence.index, 7),
          meantBefore: bandOf(uses.filter((use) => use.person === person).length, 4),
          ...(person && {
            isNamedHere: holding(namings, person).some(({ noun }) => noun === token),
            namedSo: bandOf(holding(ownNamings, person).length, 3),
            namedSoByAnyone: bandOf(holding(namings, person).length, 3),
            isOwner: person === whose,
            kin: ties.length > 0 && (role && ties.includes(role.tie) ? 'same' : 'other'),
            isNamesake: !!whose && shareASurname(person, whose),
            hasTitle: person.titles.has(titleOf(token.word) ?? ''),
            age: isElder(person) ? 'elder' : isChild(person) && 'child',
            comesNext: after.find((one) => one.token.name)?.token.person === person,
          }),
        }),
      ];
    };
    const suggested = [...ownNamings.flatMap(({ holders }) => holders), ...uses].map(
      ({ person }) => person,
    );
    return { suggested: [...new Set(suggested)].slice(0, 3), signsFor };
  };
}
