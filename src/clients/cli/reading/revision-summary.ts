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

export interface Revision extends Record<'appeared' | 'changed' | 'lostEvidence', Pair[]> {
  lostCorrections: { key: string; source: string; target: string; chapter: number | null }[];
}

const PAIR = '{ source target added removed tiesBefore ties unverified }';

export const REVISION_FIELDS = `appeared ${PAIR} changed ${PAIR} lostEvidence ${PAIR}
  lostCorrections { key source target chapter }`;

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

export function summariseRevision({
  appeared,
  changed,
  lostEvidence,
  lostCorrections,
}: Revision): string {
  const sections = Object.entries({
    Appeared: appeared,
    Changed: changed,
    'Lost evidence': lostEvidence,
  })
    .filter(([, pairs]) => pairs.length > 0)
    .map(([heading, pairs]) => `${heading}:\n${table(pairs.map(cellsOf))}`);
  const lost = lostCorrections.map(({ source, target, chapter }) => [
    `${source} and ${target}`,
    `chapter ${chapter}`,
  ]);
  if (lost.length > 0)
    sections.push(
      `You corrected a claim whose passage is gone. See that it has not come back:\n${table(lost)}`,
    );
  return sections.join('\n\n') || 'No relationship changed.';
}
