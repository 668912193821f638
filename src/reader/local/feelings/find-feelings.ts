import type { Finding } from '../claims/finding.js';
import { isAsserted, isPossessive } from '../text/grammar.js';
import type { Text } from '../text/model.js';
import { PatternSet } from '../text/pattern.js';

const DEEDS = new PatternSet(
  (
    [
      ['love|adore', 'Declared love', 5],
      ['kiss|embrace|hug', 'Embrace', 5],
      ['like|admire|esteem', 'Liking shown', 4],
      ['thank', 'Gave thanks', 4],
      ['forgive', 'Forgiveness', 4],
      ['help|comfort', 'Gave help', 4],
      ['refuse|reject', 'Refused proposal', 2],
      ['dislike|distrust', 'Dislike shown', 2],
      ['hate|despise|detest', 'Hatred shown', 1],
      ['betray|deceive', 'Betrayal', 1],
    ] as const
  ).map(
    ([verbs, label, attitude]) =>
      [`source:WHO AUX|ADV* verb:${verbs} target:WHO`, { label, attitude }] as const,
  ),
  { WHO: (token) => token.sure && !isPossessive(token) },
);

/** What one character is said to feel for, or do to, another. */
export function findFeelings({ sentences }: Text): Finding[] {
  return sentences.flatMap((sentence) =>
    [...DEEDS.matchAll(sentence)].flatMap(
      ([
        {
          first,
          last,
          captured: { verb },
        },
        deed,
      ]): Finding[] => {
        if (!first.person || !last.person || verb?.pos !== 'VERB' || !isAsserted(first, last))
          return [];
        return [
          {
            ...deed,
            source: first.person,
            target: last.person,
            sentence,
            confidence: 0.7,
            basis: verb.speech ? 'SAID' : 'STATED',
            reasoning: `“${verb.text}” is said of {source} towards {target}.`,
          },
        ];
      },
    ),
  );
}
