import type { InteractionContent } from './entries.js';

/**
 * How each field of an interaction travels. The compiler insists on a row for each.
 * - `plain`: a scalar that is stored as given, can be amended, and shows in Neo4j and in tables.
 * - `given`: stored as given and can be amended. What shows it must say how.
 * - `checked`: the write works it out or checks it, and it can be amended.
 * - `reader`: only a reader gives it, and it is stored as given.
 */
const FIELDS = {
  source: 'checked',
  target: 'checked',
  label: 'checked',
  reasoning: 'checked',
  context: 'checked',
  evidence: 'checked',
  at: 'checked',
  confidence: 'checked',
  revealedIn: 'checked',
  attitude: 'checked',
  proximity: 'checked',
  mutual: 'checked',
  dimension: 'given',
  tie: 'given',
  tieWord: 'plain',
  ends: 'reader',
  basis: 'reader',
  chain: 'reader',
  prompt: 'reader',
  awaits: 'reader',
  importance: 'plain',
  emotionalImpact: 'plain',
  tags: 'checked',
  knownTo: 'checked',
} as const satisfies Record<keyof InteractionContent, 'plain' | 'given' | 'checked' | 'reader'>;

type Fields = typeof FIELDS;
type FieldOfKind<Kind> = {
  [Name in keyof Fields]: Fields[Name] extends Kind ? Name : never;
}[keyof Fields];

export type PlainField = FieldOfKind<'plain'>;

export function interactionFields<Kind extends Fields[keyof Fields]>(
  ...kinds: Kind[]
): FieldOfKind<Kind>[] {
  return Object.entries(FIELDS)
    .filter(([, kind]) => kinds.includes(kind as Kind))
    .map(([name]) => name as FieldOfKind<Kind>);
}

const PLAIN_FIELDS = interactionFields('plain');

/** With `absent` for each that it does not have. */
export function plainFieldsOf<Absent>(
  content: Pick<InteractionContent, PlainField>,
  absent: Absent,
) {
  return Object.fromEntries(PLAIN_FIELDS.map((name) => [name, content[name] ?? absent])) as {
    [Name in PlainField]: NonNullable<InteractionContent[Name]> | Absent;
  };
}
