import { formatIsoDate } from '../iso-date.js';
import { applyCorrections, undoneIds } from '../ledger/apply-corrections.js';
import { type CorrectionEntry, targetOf } from '../ledger/correction-entries.js';
import {
  entriesOfType,
  type Entry,
  type Fact,
  type InteractionContent,
  isFact,
  subjectsOf,
} from '../ledger/entries.js';
import type { Ledger } from '../ledger/ledger.js';
import { type Interaction, place } from '../ledger/records.js';
import { keyOfId } from './ids.js';
import type { Subject } from './roster.js';
import type { StoryView } from './story-view.js';

// What corrections were made to, which the ledger's own indexes no longer hold.

const factCache = (): { retracted?: Map<string, Interaction> } => ({});
const positionCache = () => new Map<string, number>();

/** Few facts are ever corrected, so each is looked for when it is first asked about. */
export function factAsWritten({ load, entries }: Ledger, id: string): Fact | undefined {
  const isIt = (entry: Entry | undefined): entry is Fact =>
    !!entry && isFact(entry) && entry.id === id;
  const positions = load.of(positionCache);
  const known = entries.at(positions.get(id) ?? Infinity);
  if (isIt(known)) return known;
  const position = entries.findIndex(isIt);
  if (position >= 0) positions.set(id, position);
  return position >= 0 ? (entries.at(position) as Fact) : undefined;
}

/** As it would stand had it not been retracted. */
export function retractedInteraction(view: StoryView, id: string): Interaction | undefined {
  const { caches, entries, interactionsById, calendar, chapters } = view.ledger;
  const unretracted = () =>
    applyCorrections(entries.all.filter(({ type }) => type !== 'retraction'));
  const retracted = (caches.of(factCache).retracted ??= new Map(
    entriesOfType(unretracted(), 'interaction')
      .filter((entry) => !entry.awaits && !interactionsById.has(entry.id))
      .map((entry) => [entry.id, place(entry, 0, calendar, chapters)]),
  ));
  const interaction = retracted.get(keyOfId(id));
  return interaction && view.showsInteraction(interaction) ? interaction : undefined;
}

function targetFact(ledger: Ledger, entry: CorrectionEntry): Fact | undefined {
  const id = targetOf(entry);
  return id === undefined ? undefined : factAsWritten(ledger, id);
}

export function subjectsOfCorrection(view: StoryView, entry: CorrectionEntry): Subject[] {
  const own = 'subject' in entry ? [entry.subject, ...('into' in entry ? [entry.into] : [])] : [];
  const keys = [...own, ...subjectsOf(targetFact(view.ledger, entry) ?? entry)];
  return [...new Set(keys.map((key) => view.roster.subject(key)))];
}

export function chapterOfCorrection(view: StoryView, entry: CorrectionEntry): number | undefined {
  const id = targetOf(entry);
  const told =
    id === undefined
      ? undefined
      : (view.interaction(id) ?? retractedInteraction(view, id) ?? factAsWritten(view.ledger, id));
  if (told) return ('evidence' in told ? told.evidence?.chapter : undefined) ?? told.at.chapter;
  if (entry.type === 'revision') return entry.chapter;
  return ('revealedIn' in entry ? entry.revealedIn : undefined) || undefined;
}

export interface FieldChange {
  readonly field: string;
  readonly before?: string;
  readonly after?: string;
}

function inWords({ roster }: StoryView, field: string, value: unknown): string | undefined {
  if (value == null) return undefined;
  const nameOf = (key: string) => roster.subject(key).name;
  if (field === 'source' || field === 'target') return nameOf(value as string);
  if (field === 'knownTo') return (value as string[]).map(nameOf).join(', ');
  if (field === 'evidence') return (value as InteractionContent['evidence']).quote;
  if (field !== 'at') return [value as string].flat().join(', ');
  const { chapter, day, date } = value as InteractionContent['at'];
  if (date !== undefined) return formatIsoDate(date);
  return chapter === undefined ? `day ${day}` : `chapter ${chapter}`;
}

/** What an amendment or a renaming changed. */
export function changesOfCorrection(view: StoryView, entry: CorrectionEntry): FieldChange[] {
  if (entry.type !== 'amendment' && entry.type !== 'rename') return [];
  const { all } = view.ledger.entries;
  const earlier = all.slice(0, all.indexOf(entry));
  const undone = undoneIds(earlier);
  if (entry.type === 'rename') {
    const [first] = entriesOfType(earlier, 'subject').filter(({ key }) => key === entry.subject);
    const renamed = entriesOfType(earlier, 'rename').findLast(
      ({ id, subject }) => subject === entry.subject && !undone.has(id),
    );
    return [{ field: 'name', before: (renamed ?? first?.names[0])?.name, after: entry.name }];
  }
  const before = entriesOfType(earlier, 'amendment')
    .filter(({ id, target }) => target === entry.target && !undone.has(id))
    .reduce<Record<string, unknown>>((fields, { changes }) => ({ ...fields, ...changes }), {
      ...targetFact(view.ledger, entry),
    });
  return Object.entries(entry.changes).map(([field, value]) => ({
    field,
    before: inWords(view, field, before[field]),
    after: inWords(view, field, value),
  }));
}
