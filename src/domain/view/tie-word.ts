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

/** The child of a stepmother is a stepchild. */
const QUALIFIER = /^(?:step-?|half[- ]|foster[- ])/i;

/** What source is to target: the story's own word, or "sister" where a label says so, or "sibling". */
export function tieWordOf({ bond, source }: Relationship): string | undefined {
  const [tie] = bond.ties;
  if (!tie) return undefined;
  const worded = bond.history.filter(
    (interaction) => interaction.tieWord && statesTie(interaction, source.members, tie),
  );
  const own = worded.findLast((interaction) => source.members.includes(interaction.source));
  if (own) return own.tieWord;
  const [qualifier = ''] = QUALIFIER.exec(worded.at(-1)?.tieWord ?? '') ?? [];
  const named = bond.history.map((interaction) => {
    if (!statesTie(interaction, source.members, tie)) return '';
    const isOwn = source.members.includes(interaction.source);
    return sidesNamedBy(interaction.label)[isOwn ? 0 : 1] ?? '';
  });
  const plain = tie === 'IN_LAW' ? 'in-law' : spelt(tie);
  return qualifier + (named.findLast((word) => CLOSER_WORDS[tie]?.includes(word)) ?? plain);
}
