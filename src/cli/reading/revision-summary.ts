import { table } from '../terminal.js';

interface Pair {
  source: string;
  target: string;
  added: number;
  removed: number;
  tiesBefore: string[];
  ties: string[];
  unverified: string[];
}

export type Revision = Record<'appeared' | 'changed' | 'lostEvidence', Pair[]>;

const PAIR = '{ source target added removed tiesBefore ties unverified }';

export const REVISION_FIELDS = `appeared ${PAIR} changed ${PAIR} lostEvidence ${PAIR}`;

function cellsOf({
  source,
  target,
  added,
  removed,
  tiesBefore: [was = 'no tie'],
  ties: [is = 'no tie'],
  unverified,
}: Pair): string[] {
  const notes = [
    added > 0 && `${added} new`,
    removed > 0 && `${removed} gone`,
    unverified.length > 0 && `${unverified.length} of yours now unverified`,
    was !== is && `${was} → ${is}`.toLowerCase(),
  ];
  return [`${source} and ${target}`, notes.filter(Boolean).join(', ')];
}

export function summariseRevision({ appeared, changed, lostEvidence }: Revision): string {
  const sections = Object.entries({
    Appeared: appeared,
    Changed: changed,
    'Lost evidence': lostEvidence,
  })
    .filter(([, pairs]) => pairs.length > 0)
    .map(([heading, pairs]) => `${heading}:\n${table(pairs.map(cellsOf))}`);
  return sections.join('\n\n') || 'No relationship changed.';
}
