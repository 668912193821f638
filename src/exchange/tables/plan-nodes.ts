import { foldName } from '../../domain/names.js';
import { JOINED_KINDS } from '../../domain/vocabulary.js';
import { type Draft, GENERATED_KEY, OWN_KEY } from '../../domain/writes/draft.js';
import { type Declaration, declareSubjects } from '../../domain/writes/subjects.js';
import type { Sheet } from './sheet.js';
import type { SubjectRow } from './subject-row.js';

/** What to call a row's subject in a request, by the folded id that the edges use. */
export type NodeNames = ReadonlyMap<string, string>;

/** An edge list that came before its nodes left characters who are named by their ids. */
function renameStandIns(draft: Draft, rows: readonly SubjectRow[]): void {
  const standIns = new Map(
    draft.roster
      .all()
      .filter(({ declaredFrom }) => declaredFrom === Infinity)
      .map(({ name, key }) => [foldName(name), key]),
  );
  draft.add(
    rows.flatMap(({ id, name }) => {
      const subject = id !== undefined && id !== name && standIns.get(foldName(id));
      return subject
        ? { type: 'rename' as const, ...draft.newCorrection(), subject, name, revealedIn: 0 }
        : [];
    }),
  );
}

const canBeKey = (id: string) => OWN_KEY.test(id) && !GENERATED_KEY.test(id);

/** An id becomes the key, unless it cannot be one or the story already knows the name. */
function declarationOf(draft: Draft, row: SubjectRow, index: number): Declaration {
  const { id, name, aliases, attributes } = row;
  const path = ['subjects', index];
  const { roster, ledger } = draft;
  const stored = id === undefined ? undefined : ledger.cast.keyLike(foldName(id));
  const bearers = ledger.cast.keysCalled(foldName(name));
  if (stored !== undefined && id !== name && !bearers.includes(stored)) {
    const message = `The id "${id}" is already that of ${roster.subject(stored).name}, in this story.`;
    draft.refuse([...path, 'key'], 'INVALID_INPUT', message);
  }
  const known = stored ?? bearers[0];
  const isKey = id !== undefined && canBeKey(id) && id !== name && !known;
  const kind = row.kind ?? (known ? roster.subject(known).kind : 'CHARACTER');
  return { name, aliases, attributes, kind, path, key: isKey ? id : stored };
}

/** A row's type, such as engages_with, says what kind of subject a name is. */
function kindsOfTypes(draft: Draft, { interactions }: Sheet, names: NodeNames): Declaration[] {
  const declarations = new Map<string, Declaration>();
  interactions.forEach(({ type, request }, index) => {
    (type ? [request.source, request.target] : []).forEach((given, side) => {
      const [name, kind] = [names.get(foldName(given)) ?? given, JOINED_KINDS[type!][side]!];
      const path = ['interactions', index, side === 0 ? 'source' : 'target'];
      const known = draft.attempt(path, () => draft.roster.find(name));
      const id = `${kind} ${foldName(name)}`;
      if ((known?.kind ?? 'CHARACTER') !== kind && !declarations.has(id))
        declarations.set(id, { name, kind, path });
    });
  });
  return [...declarations.values()];
}

/** Where nodes have no names and the edges use none of their ids, the column that they do use has the names. */
function namedAsInEdges({ subjects, interactions }: Sheet): readonly SubjectRow[] {
  const ends = new Set(
    interactions.flatMap(({ request }) => [request.source, request.target].map(foldName)),
  );
  if (subjects.some(({ id, name }) => id !== name || ends.has(foldName(name)))) return subjects;
  const column = subjects
    .flatMap(({ attributes }) => attributes)
    .find(({ value }) => ends.has(foldName(value)))?.name;
  return subjects.map((row) => ({
    ...row,
    name: row.attributes.find(({ name }) => name === column)?.value ?? row.name,
    attributes: row.attributes.filter(({ name }) => name !== column),
  }));
}

/** With a list of nodes, an end that is none of them is more likely a slip than someone new. */
function warnOfStrangers(draft: Draft, { subjects, interactions }: Sheet, names: NodeNames): void {
  const seen = new Set(names.keys());
  (subjects.length > 0 ? interactions : []).forEach(({ request }, index) => {
    for (const end of [request.source, request.target]) {
      if (seen.has(foldName(end))) continue;
      seen.add(foldName(end));
      if (!draft.attempt(['interactions', index], () => draft.roster.find(end)))
        draft.warn(
          ['interactions', index],
          'SIMILAR_NAME',
          `No node is called "${end}", so it is a new character.`,
        );
    }
  });
}

export function planNodes(draft: Draft, sheet: Sheet): NodeNames {
  const rows = namedAsInEdges(sheet);
  renameStandIns(draft, rows);
  const names = new Map<string, string>();
  const declarations = rows.map((row, index) => {
    const declaration = declarationOf(draft, row, index);
    if (row.id === undefined) return declaration;
    if (names.has(foldName(row.id)))
      draft.refuse(
        ['subjects', index, 'key'],
        'INVALID_INPUT',
        `The id "${row.id}" is given twice.`,
      );
    names.set(foldName(row.id), declaration.key ?? row.name);
    return declaration;
  });
  declareSubjects(draft, declarations);
  declareSubjects(draft, kindsOfTypes(draft, sheet, names));
  warnOfStrangers(draft, sheet, names);
  return names;
}
