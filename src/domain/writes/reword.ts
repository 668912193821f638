import type { InteractionContent } from '../ledger/entries.js';
import { replaceNames } from '../names.js';
import { labelOfTie, restatesTie, wordOfTie, wordsOfTie } from '../tie-words.js';
import type { Roster } from '../view/roster.js';

type Words = Pick<InteractionContent, 'label' | 'reasoning' | 'context'>;

/**
 * The words of an amended interaction, with what only restated its old tie or its old people brought
 * up to date. `roster` has the names that are known where it shows.
 */
export function reworded(roster: Roster, old: InteractionContent, now: InteractionContent): Words {
  const names = new Map(
    (['source', 'target'] as const).flatMap((part) => {
      const [was, is] = [roster.subject(old[part]), roster.subject(now[part])];
      return [was.name, ...was.aliases].map((name) => [name, was === is ? name : is.name] as const);
    }),
  );
  const hasNewTie = wordOfTie(old) !== wordOfTie(now) || old.tie !== now.tie;
  const word = hasNewTie && wordOfTie(now);
  const oldWords = word && old.tie ? [...wordsOfTie(old.tie), old.tieWord ?? []].flat() : [];
  const inLines = new Map([...oldWords.map((one) => [one, word as string] as const), ...names]);
  return {
    label:
      hasNewTie && restatesTie(old.label, old) ? labelOfTie(now) : replaceNames(old.label, names),
    reasoning: replaceNames(old.reasoning, inLines),
    context: replaceNames(old.context, names),
  };
}
