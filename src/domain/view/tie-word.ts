import { wordsOfTie } from '../tie-words.js';
import { statesTie } from './bond.js';
import type { Relationship } from './relationship.js';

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
  const [plain, ...closer] = wordsOfTie(tie);
  return qualifier + (named.findLast((word) => closer.includes(word)) ?? plain!);
}
