import type { ResultOf } from 'gql.tada';
import { graphql } from '../../operations/graphql.js';
import { table } from '../terminal.js';

const PAIR = graphql(`fragment Pair on RevisedPair {
  source target added removed tiesBefore ties unverified
}`);

export const REVISION = graphql(
  `fragment Revision on RevisionReport {
    appeared { ...Pair } changed { ...Pair } lostEvidence { ...Pair }
    lostCorrections { key source target chapter }
  }`,
  [PAIR],
);

function cellsOf(pair: ResultOf<typeof PAIR>): string[] {
  const { source, target, added, removed, tiesBefore, ties, unverified } = pair;
  const [was, is] = [tiesBefore[0] ?? 'no tie', ties[0] ?? 'no tie'];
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
}: ResultOf<typeof REVISION>): string {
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
