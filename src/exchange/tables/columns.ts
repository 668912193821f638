/** The headings that mean each column, without case, spaces or marks. Where a row has several, the first here counts. */
const HEADINGS = {
  interactions: {
    source: 'source from sourcename character1 node1',
    target: 'target to targetname character2 node2',
    label: 'label relationship relation',
    reasoning: 'reasoning reason',
    context: 'context',
    quote: 'quote evidence evidencequote passage',
    chapter: 'chapter evidencechapter',
    offPage: 'offpage',
    atChapter: 'atchapter',
    day: 'day atday',
    date: 'date atdate',
    revealedIn: 'revealedin',
    attitude: 'attitude',
    attitudeWord: 'attitudeword',
    proximity: 'proximity',
    proximityWord: 'proximityword',
    tie: 'tie',
    tieWord: 'tieword',
    dimension: 'dimension',
    mutual: 'mutual',
    type: 'type relationshiptype',
    weight: 'weight value',
    confidence: 'confidence',
    importance: 'importance',
    emotionalImpact: 'emotionalimpact',
    tags: 'tags tag',
    knownTo: 'knownto',
    // What an export derives, and an import has no use for.
    derived: 'id key verified origin timeset',
  },
  subjects: {
    id: 'id key',
    name: 'name label character',
    kind: 'kind',
    aliases: 'aliases alias',
    derived: 'prominence timeset',
  },
} as const;

export type InteractionColumn = keyof typeof HEADINGS.interactions;
export type SubjectColumn = keyof typeof HEADINGS.subjects;

const MAX_COMPARED = 200;

/** "Revealed in", "REVEALED_IN" and "Revealed in (chapter)" are one heading. */
export const formOf = (heading: string) =>
  heading
    .slice(0, MAX_COMPARED)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\p{N}]/gu, '');

function finder<Column extends string>(headings: Readonly<Record<Column, string>>) {
  const columns = new Map(
    Object.entries<string>(headings).flatMap(([column, names]) =>
      names.split(' ').map((name, rank) => [name, { column: column as Column, rank }] as const),
    ),
  );
  return (heading: string) => columns.get(formOf(heading));
}

export type ColumnFinder<Column extends string> = ReturnType<typeof finder<Column>>;

export const interactionColumn = finder(HEADINGS.interactions);
export const subjectColumn = finder(HEADINGS.subjects);

/** Undefined for what is no header. */
export function contentOf(headings: readonly string[]): 'interactions' | 'subjects' | undefined {
  const columns = headings.map((heading) => interactionColumn(heading)?.column);
  if (columns.includes('source') && columns.includes('target')) return 'interactions';
  // Half an edge list is a slip, and must not be read as a list of nodes.
  if (columns.includes('source') || columns.includes('target')) return undefined;
  const isNaming = (heading: string) =>
    ['id', 'key', 'name', 'character'].includes(formOf(heading));
  return headings.some(isNaming) ? 'subjects' : undefined;
}
