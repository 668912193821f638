import { foldName } from '../../domain/names.js';
import { typeFromTo } from '../../domain/vocabulary.js';
import type { Draft } from '../../domain/writes/draft.js';
import { planIngest } from '../../domain/writes/ingest.js';
import type { InteractionRequest } from '../../domain/writes/interactions.js';
import { foresee } from '../../domain/writes/revelation.js';
import { getOrCreate } from '../../platform/collections.js';
import { type NodeNames, planNodes } from './plan-nodes.js';
import type { Sheet } from './sheet.js';

function requestsOf(draft: Draft, { interactions }: Sheet, names: NodeNames): InteractionRequest[] {
  const heaviest = interactions.reduce(
    (most, { weight = 0 }) => Math.max(most, Math.abs(weight)),
    0,
  );
  return interactions.map(({ request, weight, isUndirected }, index) => {
    const [source, target] = [request.source, request.target].map(
      (name) => names.get(foldName(name)) ?? name,
    ) as [string, string];
    const importance =
      request.importance ?? (weight === undefined ? undefined : Math.abs(weight) / (heaviest || 1));
    if (!isUndirected) return { ...request, source, target, importance };
    const kindOf = (name: string, side: string) =>
      draft.attempt(['interactions', index, side], () => draft.roster.find(name))?.kind ??
      'CHARACTER';
    const [from, to] = [kindOf(source, 'source'), kindOf(target, 'target')];
    // Between two kinds, a relationship runs one way only.
    const ends = typeFromTo(from, to) ? { source, target } : { source: target, target: source };
    return { ...request, ...ends, importance, mutual: request.mutual ?? from === to };
  });
}

/** A story warns of a slip in a name that it knows. This finds one between two new names. */
function warnOfTwins(draft: Draft, { interactions }: Sheet): void {
  const firstByLetters = new Map<string, string>();
  const seen = new Set<string>();
  interactions.forEach(({ request: { source, target } }, index) => {
    for (const name of [source, target].filter((given) => !seen.has(given))) {
      seen.add(name);
      const letters = foldName(name).replace(/[\s\p{P}]/gu, '');
      const first = getOrCreate(firstByLetters, letters, () => name);
      if (foldName(first) === foldName(name)) continue;
      const message = `"${name}" and "${first}" are taken to be two. Merge them if they are one.`;
      draft.warn(['interactions', index], 'SIMILAR_NAME', message);
    }
  });
}

/** False where the story already has these very rows, so that a repeat adds nothing. */
export function planTables(draft: Draft, sheet: Sheet, contentDigest: string): boolean {
  const requestId = `import:${contentDigest}`;
  if (draft.ledger.requests.has(requestId)) return false;
  warnOfTwins(draft, sheet);
  foresee(
    draft,
    sheet.interactions.map(({ request }) => request),
  );
  const names = planNodes(draft, sheet);
  planIngest(draft, { requestId, interactions: requestsOf(draft, sheet, names) }, 'IMPORTED');
  return true;
}
