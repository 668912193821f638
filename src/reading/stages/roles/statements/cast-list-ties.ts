import { isKin } from '../../../../domain/ties.js';
import { tell } from '../../../doc/finding.js';
import { gendersAgree, type Person } from '../../../doc/person.js';
import type { Role } from '../../../doc/role.js';
import type { Statement } from '../../../doc/statement.js';
import type { Text, Token } from '../../../doc/text.js';
import { castList } from '../../../english/cast-list.js';
import { isPossessive, ownerOf } from '../../../english/grammar.js';
import { GENDER_OF_PRONOUN } from '../../../english/pronouns.js';
import { roleOf } from '../../../english/roles.js';
import { firstModifierOf, roleInContext } from './role-modifiers.js';

const HEADS_OF_A_HOUSE = 2;

/** What a play's cast list says: "son to Hugh", "Hugh's aunt", "his wife". */
export function findListedTies(text: Text): Statement[] {
  const entries = castList(text);
  const listed = entries.flatMap(({ name }) => name.person ?? []);
  const statements: Statement[] = [];
  /** The entries that "his" or "her" could point at, the likeliest first. */
  let heads: Person[] = [];
  let sharing: Token[] = [];
  for (const { name, description } of entries) {
    // "Hugh and Ann, his children" gives one description to both.
    const names = [...sharing, name];
    const isShared = description.at(-1)?.word === 'and' && description.length === 1;
    sharing = isShared ? names : [];
    if (!name.person || isShared) continue;
    for (const noun of description) {
      const role = roleInContext(noun);
      if (!role || isPossessive(noun)) continue;
      const owners = ownersOf(ownerIn(noun), heads, listed, role);
      for (const named of names) {
        const holder = named.person;
        for (const owner of owners) {
          if (!holder || owner === holder) continue;
          const reason = tell`The cast list gives ${holder} as ${owner}'s ${role.word}.`;
          statements.push({ holder, owner, role, strength: 1, cited: [noun, named], reason });
        }
      }
    }
    // "His wife" and then "his aunt" both point at the last entry that stands on its own.
    const leans = description.some(({ word }) => /^(?:his|her|their)$/.test(word));
    heads = leans ? heads.toSpliced(1, 0, name.person) : [name.person, ...heads];
  }
  return statements;
}

function ownerIn(noun: Token): Token | undefined {
  const before = ownerOf(firstModifierOf(noun));
  if (before) return before;
  const rest = noun.sentence.tokens.slice(noun.index + 1);
  // In "friend and neighbour to Hugh", both nouns are Hugh's.
  const [link, ...after] = rest[0]?.word === 'and' && roleOf(rest[1]) ? rest.slice(2) : rest;
  if (!/^(?:of|to|at|in|with)$/.test(link?.word ?? '')) return undefined;
  return after.find(({ word }) => !/^(?:the|old|young|house|household|of)$/.test(word));
}

function ownersOf(
  whose: Token | undefined,
  heads: readonly Person[],
  listed: readonly Person[],
  role: Role,
): Person[] {
  if (!whose) return [];
  if (whose.word === 'their') return heads.slice(0, 1);
  const gender = GENDER_OF_PRONOUN.get(whose.word);
  if (gender) return heads.filter((head) => gendersAgree(head.gender, gender)).slice(0, 1);
  const family = listed.filter(({ surnames }) =>
    surnames.some((surname) => [`${surname}s`, `${surname}es`].includes(whose.word)),
  );
  // A servant "at the Pells'" serves the first two Pells listed, who head the house.
  if (family.length > 0) return isKin(role.tie) ? [] : family.slice(0, HEADS_OF_A_HOUSE);
  return whose.person ? [whose.person] : [];
}
