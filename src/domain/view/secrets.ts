import { getOrCreate, groupBy } from '../../platform/collections.js';
import { recheck } from '../evidence/evidence.js';
import type { Span } from '../evidence/span.js';
import type { Searchable } from '../ledger/ledger.js';
import type { Sharing } from '../ledger/records.js';
import type { Subject } from './roster.js';
import type { StoryView } from './story-view.js';

const sharingCache = (): { byTarget?: Map<string, Sharing[]> } => ({});

/** The keys of those who know a secret by the view's moment. */
export function knowersOf({ ledger, lens }: StoryView, { id, knownTo = [] }: Searchable): string[] {
  const byTarget = (ledger.caches.of(sharingCache).byTarget ??= groupBy(
    ledger.sharings,
    ({ target }) => target,
  ));
  const told = byTarget.get(id)?.filter(lens.shows) ?? [];
  return [...knownTo, ...told.flatMap((sharing) => sharing.knownTo)];
}

/** Undefined for what is no secret. */
export function knownToOf(view: StoryView, told: Searchable): Subject[] | undefined {
  const knowers = knowersOf(view, told).map((key) => view.roster.subject(key));
  return told.knownTo && [...new Set(knowers)].filter(view.isShown);
}

export function secretQuotesOf({ ledger, lens }: StoryView): Map<number, Span[]> {
  const spans = new Map<number, Span[]>();
  if (!lens.knowers) return spans;
  for (const secret of ledger.secrets.all) {
    if (secret.type !== 'interaction' || lens.shows(secret)) continue;
    for (const { evidence } of [secret, ...(secret.chain ?? [])]) {
      const { chapter, start, quote } = recheck(evidence, ledger.chapters);
      if (chapter !== undefined && start !== undefined)
        getOrCreate(spans, chapter, () => []).push({ start, end: start + quote.length });
    }
  }
  return spans;
}
