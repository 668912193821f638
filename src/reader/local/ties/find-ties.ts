import type { Tie } from '../../../domain/ties.js';
import { pairKey } from '../cast/person.js';
import type { Finding } from '../claims/finding.js';
import type { Text } from '../text/model.js';
import { PatternSet } from '../text/pattern.js';
import { capitalise } from '../text/words.js';

const ROLES: [string, Tie][] = [
  ['father|mother', 'PARENT'],
  ['son|daughter', 'CHILD'],
  ['brother|sister', 'SIBLING'],
  ['husband|wife', 'SPOUSE'],
  ['aunt|uncle', 'AUNT_OR_UNCLE'],
  ['niece|nephew', 'NIECE_OR_NEPHEW'],
  ['cousin', 'COUSIN'],
  ['friend', 'FRIEND'],
];
const APPOSITIONS = new PatternSet(
  ROLES.map(([role, tie]) => [`owner:WHO 's? ADJ* role:${role} ,? holder:NAME !'s`, tie] as const),
  { WHO: ({ sure }) => sure, NAME: ({ name, sure }) => name !== undefined && sure },
);

/** Ties that the book states, and acquaintance between those who talk. */
export function findTies({ sentences }: Text): Finding[] {
  const findings: Finding[] = [];
  const met = new Set<string>();
  for (const sentence of sentences) {
    for (const [
      {
        captured: { owner, holder, role },
      },
      tie,
    ] of APPOSITIONS.matchAll(sentence)) {
      if (!owner?.person || !holder?.person || !role) continue;
      findings.push({
        source: holder.person,
        target: owner.person,
        sentence,
        tie,
        confidence: 0.8,
        label: `${capitalise(role.lemma)} by name`,
        basis: role.speech ? 'SAID' : 'STATED',
        reasoning: `{source} is called {target}'s ${role.lemma}.`,
      });
    }
    const { speaker, addressee } =
      sentence.tokens.find(({ speech }) => speech?.speakerIsSure)?.speech ?? {};
    if (!speaker || !addressee || met.has(`${sentence.chapter} ${pairKey(speaker, addressee)}`))
      continue;
    met.add(`${sentence.chapter} ${pairKey(speaker, addressee)}`);
    findings.push({
      source: speaker,
      target: addressee,
      sentence,
      tie: 'ACQUAINTANCE',
      confidence: 0.4,
      label: 'In conversation',
      basis: 'CO_PRESENCE',
      reasoning: '{source} speaks to {target}.',
    });
  }
  return findings;
}
