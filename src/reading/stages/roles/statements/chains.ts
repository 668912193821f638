import type { Tie } from '../../../../domain/ties.js';
import { tell } from '../../../doc/finding.js';
import { gendersAgree } from '../../../doc/person.js';
import type { RolePhrase } from '../../../doc/role.js';
import type { Statement } from '../../../doc/statement.js';
import { ownerOf } from '../../../english/grammar.js';
import { roleOf, wordFor } from '../../../english/roles.js';
import { firstModifierOf } from './role-modifiers.js';
import { trustIn } from './trust.js';

/** A mother's brother is an uncle: the two roles in the order spoken, and what they come to. */
const CHAINS: Readonly<Record<string, Tie>> = {
  'PARENT SIBLING': 'AUNT_OR_UNCLE',
  'PARENT PARENT': 'GRANDPARENT',
  'SIBLING CHILD': 'NIECE_OR_NEPHEW',
  'CHILD CHILD': 'GRANDCHILD',
  'AUNT_OR_UNCLE CHILD': 'COUSIN',
  'AUNT_OR_UNCLE SPOUSE': 'AUNT_OR_UNCLE',
  'SIBLING SPOUSE': 'IN_LAW',
  'CHILD SPOUSE': 'IN_LAW',
  'SPOUSE SIBLING': 'IN_LAW',
  'SPOUSE PARENT': 'IN_LAW',
  'SPOUSE COUSIN': 'IN_LAW',
};

/** Ties told through a relative who is not named: "her mother's brother, Hugh". */
export function findChainedTies(phrases: readonly RolePhrase[]): Statement[] {
  return phrases.flatMap(({ noun, role, owner: link, holders, strength }) => {
    const through = roleOf(link);
    const whose = link && through && ownerOf(firstModifierOf(link));
    const [tie, owner] = [through && CHAINS[`${through.tie} ${role.tie}`], whose?.person];
    if (!through || !tie || !whose || !owner) return [];
    return holders.flatMap((named) => {
      const holder = named.person;
      if (!holder || holder === owner || !gendersAgree(role.gender, holder.gender)) return [];
      return {
        holder,
        owner,
        role: { tie, gender: role.gender, word: wordFor(tie, role.gender ?? holder.gender) },
        strength: strength * trustIn(whose) * trustIn(named),
        cited: [noun, named, whose] as const,
        reason: tell`${holder} is called ${owner}'s ${through.word}'s ${role.word}.`,
      };
    });
  });
}
