import { Caches } from '../../platform/caches.js';
import { atOnce, type Steps } from '../../platform/steps.js';
import { pairKey } from '../pair-key.js';
import { admitClaims } from './admit-claims.js';
import { amended, correcting, erasePurged } from './apply-corrections.js';
import type { Entry, InteractionEntry } from './entries.js';
import { bytesOf } from './entry-bytes.js';
import { indexEntries } from './index-entries.js';
import { emptyLedger, type Ledger } from './ledger.js';
import { revise, toldById } from './revise.js';

/** Each is looked for in the story's lists, so with more it is quicker to derive the story anew. */
const MAX_REVISIONS = 200;

const revises = (entry: Entry) => entry.type === 'amendment' || entry.type === 'retraction';

/** Whether a claim counts depends on all of its pair's interactions. */
function isPlain({ claimedPairs, cast }: Ledger, { source, target, awaits }: InteractionEntry) {
  return (
    awaits !== 'EVIDENCE' &&
    !(claimedPairs.size > 0 && claimedPairs.has(pairKey(source, target))) &&
    !cast.subjects.get(source)?.isRemoved &&
    !cast.subjects.get(target)?.isRemoved
  );
}

/** Whether it leaves every record as it is, but one that it names. */
function canPatch(ledger: Ledger, entry: Entry): boolean {
  switch (entry.type) {
    case 'interaction':
      return isPlain(ledger, entry);
    case 'amendment': {
      const old = ledger.interactionsById.get(entry.target);
      return (
        !!old &&
        !entry.changes.awaits &&
        [old, amended(old, entry)].every((one) => isPlain(ledger, one))
      );
    }
    case 'retraction': {
      const old = toldById(ledger, entry.target);
      return !!old && (old.type !== 'interaction' || isPlain(ledger, old));
    }
    case 'chapter':
      return entry.day === undefined && !ledger.chapters.has(entry.number);
    case 'settings': {
      const { daysPerChapter, epoch, eventKinds = {} } = entry.change;
      return (daysPerChapter ?? epoch ?? Object.keys(eventKinds)[0]) === undefined;
    }
    case 'action':
    case 'advance':
    case 'answer':
    case 'book':
    case 'detail-removal':
    case 'event':
    case 'kind-change':
    case 'merge':
    case 'rename':
    case 'request':
    case 'revision':
    case 'roles':
    case 'series':
    case 'sharing':
    case 'subject':
    case 'tie-end':
      return true;
    default:
      return false;
  }
}

/** Whether appending them costs about what they add, whatever the size of the story. */
export function canPatchAll(ledger: Ledger, added: readonly Entry[]): boolean {
  return (
    added.filter(revises).length <= MAX_REVISIONS && added.every((entry) => canPatch(ledger, entry))
  );
}

/** Counts what is kept of entries even once they are retracted. */
function* withStored(ledger: Ledger, added: readonly Entry[]): Steps<Ledger> {
  let { bytes, givenEventIds } = ledger;
  for (const entry of added) {
    bytes += bytesOf(entry);
    if (entry.type === 'event' && entry.givenId !== undefined)
      givenEventIds = givenEventIds.add(entry.givenId);
    yield;
  }
  return {
    ...ledger,
    bytes,
    givenEventIds,
    caches: new Caches(),
    entries: ledger.entries.with(added),
  };
}

function* patch(ledger: Ledger, added: readonly Entry[]): Steps<Ledger> {
  const revisions = added.filter(revises);
  const revised = revisions.length > 0 ? yield* revise(ledger, revisions) : ledger;
  return yield* withStored(yield* indexEntries(revised, added), added);
}

function* deriveAnew(ledger: Ledger, added: readonly Entry[]): Steps<Ledger> {
  const kept = yield* erasePurged(ledger.entries.all.concat(added));
  const { standing, claimedPairs } = yield* admitClaims(yield* correcting(kept));
  const empty = {
    ...emptyLedger(ledger.story, ledger.incarnation, ledger.memory),
    load: ledger.load,
  };
  return yield* withStored(yield* indexEntries({ ...empty, claimedPairs }, standing), kept);
}

/** The ledger with those entries at its end. The result is the same whether it is patched or derived anew. */
export function* appending(ledger: Ledger, added: readonly Entry[]): Steps<Ledger> {
  if (added.length === 0) return ledger;
  // Loading a story is the same work either way, and asking each entry would only add to it.
  const patches = ledger.entries.length > 0 && canPatchAll(ledger, added);
  return yield* (patches ? patch : deriveAnew)(ledger, added);
}

export function append(ledger: Ledger, added: readonly Entry[]): Ledger {
  return atOnce(appending(ledger, added));
}
