import { atOnce, filtering, type Steps } from '../../platform/steps.js';
import { omitNullish } from '../fields.js';
import { isSameRole } from '../roles.js';
import {
  type AmendmentEntry,
  isCorrection,
  type RoleRemovalEntry,
  type SplitEntry,
  targetOf,
} from './correction-entries.js';
import {
  type AnchorEntry,
  type ChapterEntry,
  entriesOfType,
  type Entry,
  ERASED,
  type InteractionEntry,
  isFact,
  subjectsOf,
  type Fact,
  timesMentioned,
} from './entries.js';
import { renumber } from './renumber.js';
import { withoutUndoneRevisions } from './undo-revisions.js';

export function undoneIds(entries: readonly Entry[]): Set<string> {
  return new Set(entriesOfType(entries, 'undo').map(({ correction }) => correction));
}

/** Blanks everything that holds the content of a purged interaction. */
export function* erasePurged(entries: readonly Entry[]): Steps<readonly Entry[]> {
  const purges = entriesOfType(yield* filtering(entries, ({ type }) => type === 'purge'), 'purge');
  const purged = new Set<string | undefined>(purges.map(({ target }) => target));
  if (purged.size === 0) return entries;
  const prompts = new Set(purges.map(({ promptHash }) => promptHash));
  const holdsPurged = (entry: Entry) =>
    entry.type === 'answer'
      ? prompts.has(entry.promptHash)
      : purged.has(isFact(entry) ? entry.id : targetOf(entry));
  return entries.map((entry) => (holdsPurged(entry) ? ERASED : entry));
}

export function amended(told: Fact, { changes }: AmendmentEntry): InteractionEntry {
  return omitNullish({ ...told, ...changes }) as InteractionEntry;
}

/** A moment that was the quote's chapter goes with the quote. */
function anchored(told: Fact, { quote, evidence }: AnchorEntry): Fact {
  if (told.type === 'event' || told.evidence?.quote !== quote) return told;
  const follows = told.at.chapter !== undefined && told.at.chapter === told.evidence.chapter;
  return { ...told, evidence, ...(follows && { at: { chapter: evidence.chapter } }) };
}

/** A vote outlives one of its voters. Anything else goes with the one who was removed. */
function withoutRemoved(entry: Entry, removed: ReadonlySet<string>): Entry {
  const keys = subjectsOf(entry);
  if (!keys.some((key) => removed.has(key))) return entry;
  if (entry.type !== 'event') return ERASED;
  const parts = entry.parts.map(({ name, keys }) => ({
    name,
    keys: keys.filter((key) => !removed.has(key)),
  }));
  const stands =
    entry.kind === 'vote' ||
    (entry.kind === 'speech' ? parts[0]!.keys.length > 0 : keys.length > 2);
  return stands ? { ...entry, parts } : ERASED;
}

function withoutRole(entry: Entry, { members, role }: RoleRemovalEntry): Entry {
  if (entry.type !== 'roles' || !members.includes(entry.subject)) return entry;
  return { ...entry, roles: entry.roles.filter((held) => !isSameRole(held, role)) };
}

function withMentionsSplit<Counted extends Pick<ChapterEntry, 'mentions'>>(
  chapter: Counted,
  number: number,
  { subject, members, mentions: moved }: SplitEntry,
): Counted {
  let left = moved[number] ?? 0;
  if (left === 0) return chapter;
  const mentions = { ...chapter.mentions, [subject]: left };
  for (const member of members) {
    const own = timesMentioned({ mentions }, member);
    const taken = Math.min(left, own);
    mentions[member] = own - taken;
    left -= taken;
  }
  return { ...chapter, mentions };
}

function afterSplit(entry: Entry, split: SplitEntry): Entry {
  if (entry.type === 'chapter') return withMentionsSplit(entry, entry.number, split);
  if (entry.type === 'model-reading' && entry.mentions)
    return withMentionsSplit(entry, entry.revealedIn, split);
  if (entry.type !== 'interaction' || !split.interactions.includes(entry.id)) return entry;
  return { ...entry, [split.members.includes(entry.source) ? 'source' : 'target']: split.subject };
}

/** Later entries may name the character that a split made, so undoing it merges that one back. */
function rejoined({ id, recordedAt, subject, members, names }: SplitEntry): Entry[] {
  return [
    { type: 'subject', key: subject, kind: 'CHARACTER', names },
    { type: 'merge', id, recordedAt, subject, into: members[0]!, revealedIn: 0 },
  ];
}

/** The entries as they would stand had they been written right the first time, in arrival order. */
export function* correcting(entries: readonly Entry[]): Steps<Entry[]> {
  const others = yield* filtering(entries, (entry) => !isFact(entry));
  const undone = undoneIds(others);
  const targets = new Set(
    others.flatMap((entry) =>
      entry.type === 'redraft' ? entry.superseded : (targetOf(entry) ?? []),
    ),
  );
  let standing: Entry[] = [];
  const positions = new Map<string, number>();
  const revise = (id: string, change: (told: Fact) => Entry) => {
    const position = positions.get(id) ?? -1;
    const current = standing[position];
    if (current && isFact(current)) standing[position] = change(current);
  };

  for (const entry of undone.size > 0 ? withoutUndoneRevisions(entries) : entries) {
    yield;
    if (isCorrection(entry) && undone.has(entry.id)) {
      if (entry.type === 'split') standing.push(...rejoined(entry));
      continue;
    }
    switch (entry.type) {
      case 'amendment':
        revise(entry.target, (current) => amended(current, entry));
        break;
      case 'anchor':
        revise(entry.target, (current) => anchored(current, entry));
        break;
      case 'retraction':
        revise(entry.target, () => ERASED);
        break;
      case 'redraft':
        for (const id of entry.superseded) revise(id, () => ERASED);
        standing = standing.map((earlier) => renumber(earlier, entry));
        break;
      case 'role-removal':
        standing = standing.map((earlier) => withoutRole(earlier, entry));
        break;
      case 'split':
        standing = [...standing.map((earlier) => afterSplit(earlier, entry)), entry];
        break;
      default:
        if (isFact(entry) && targets.has(entry.id)) positions.set(entry.id, standing.length);
        standing.push(entry);
    }
  }
  const removals = yield* filtering(standing, ({ type }) => type === 'removal');
  const removed = new Set(entriesOfType(removals, 'removal').flatMap(({ members }) => members));
  return removed.size === 0 ? standing : standing.map((entry) => withoutRemoved(entry, removed));
}

export const applyCorrections = (entries: readonly Entry[]): Entry[] => atOnce(correcting(entries));
