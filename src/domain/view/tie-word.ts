import type { Tie } from '../ties.js';
import { spelt } from '../wording.js';
import { statesTie } from './bond.js';
import type { Relationship } from './relationship.js';

/** The ties that English names more closely than we do. */
const CLOSER_WORDS: Partial<Record<Tie, readonly string[]>> = {
  PARENT: ['father', 'mother'],
  CHILD: ['son', 'daughter'],
  SIBLING: ['brother', 'sister'],
  SPOUSE: ['husband', 'wife'],
  GRANDPARENT: ['grandfather', 'grandmother'],
  GRANDCHILD: ['grandson', 'granddaughter'],
  AUNT_OR_UNCLE: ['uncle', 'aunt'],
  NIECE_OR_NEPHEW: ['nephew', 'niece'],
};

/** "Aunt and niece" names both sides, "Sisters" both at once, and "Sister" only the source. */
function sidesNamedBy(label: string): (string | undefined)[] {
  const [, first, plural, second] =
    /^(\w+?)(?:(s)| and (\w+))?(?:,|$)/.exec(label.toLowerCase()) ?? [];
  return [first, plural ? first : second];
}

/** What source is to target: "sister" where a label of that tie says so, else "sibling". */
export function tieWordOf({ bond, source }: Relationship): string | undefined {
  const [tie] = bond.ties;
  if (!tie) return undefined;
  const named = bond.history.map((interaction) => {
    if (!statesTie(interaction, source.members, tie)) return '';
    const isOwn = source.members.includes(interaction.source);
    return sidesNamedBy(interaction.label)[isOwn ? 0 : 1] ?? '';
  });
  const plain = tie === 'IN_LAW' ? 'in-law' : spelt(tie);
  return named.findLast((word) => CLOSER_WORDS[tie]?.includes(word)) ?? plain;
}
