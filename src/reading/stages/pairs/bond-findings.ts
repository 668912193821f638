import { inverseTie, OUTGROWN_BY, type Tie } from '../../../domain/ties.js';
import { capitalised } from '../../../domain/wording.js';
import { type Bond, isInferredEarlier, reversed } from '../../doc/bond.js';
import type { EarlyFamily } from '../../doc/family.js';
import { basisOf, chapterOf, type Finding, inferredFrom, tell } from '../../doc/finding.js';
import type { Person } from '../../doc/person.js';
import type { Statement } from '../../doc/statement.js';
import { isFormer, tieShownFor, wordFor } from '../../english/roles.js';

const MAX_STATEMENTS_SHOWN = 3;

const ATTITUDE_OF_TIE: Partial<Record<Tie, number>> = {
  FRIEND: 4,
  LOVER: 5,
  ADMIRER: 4,
  ENEMY: 1,
  RIVAL: 2,
};

function findingsOf(bond: Bond): Finding[] {
  const { holder, owner, tie, confidence, statements, steps, why } = bond;
  const stated = statements.slice(0, MAX_STATEMENTS_SHOWN).map((statement): Finding => ({
    source: statement.holder,
    target: statement.owner,
    rule: statement.rule,
    ...tieOf(statement),
    cited: statement.cited,
    reason: statement.reason,
    basis: basisOf(statement.cited[0]),
    confidence: Math.min(0.95, confidence),
  }));
  if (steps.length === 0 || (stated.length > 0 && !isInferredEarlier(bond))) return stated;
  const word = wordFor(tie, holder.gender);
  const inferred: Finding = {
    rule: 'inferred-bond',
    source: holder,
    target: owner,
    tie,
    label: `${labelOf(tie, holder, owner, word)}, by inference`,
    reason: tell`No one passage says so, but ${holder} seems to be ${owner}'s ${word}: ${why ?? 'the passages in the chain point to it'}.`,
    confidence: Math.min(0.8, confidence),
    ...inferredFrom(steps),
  };
  return [inferred, ...stated];
}

/** The bond's findings, led by the first that the opening chapters alone would have given. */
export function timelyFindingsOf(bond: Bond, early: readonly EarlyFamily[]): Finding[] {
  const findings = findingsOf(bond);
  const first = Math.min(...findings.map(chapterOf));
  const isSame = ({ holder, owner, tie }: Bond) =>
    holder === bond.holder && owner === bond.owner && tie === bond.tie;
  for (const { chapter, bonds } of early.filter((family) => family.chapter < first)) {
    const [sooner] = bonds
      .filter((one) => isSame(one) || isSame(reversed(one)))
      .flatMap(findingsOf);
    if (sooner && chapterOf(sooner) < first)
      return [
        { ...sooner, revealedIn: chapter },
        ...findings.filter(({ basis }) => basis !== 'INFERRED'),
      ];
  }
  return findings;
}

function tieOf({
  role,
  holder,
  owner,
}: Statement): Pick<Finding, 'tie' | 'tieWord' | 'ends' | 'label'> {
  const tie = tieShownFor(role);
  if (isFormer(role)) return { tie, ends: [tie], label: capitalised(role.word) };
  if (tie !== role.tie) return { tie, tieWord: role.word, label: capitalised(role.word) };
  return { tie, label: labelOf(tie, holder, owner, role.word) };
}

/** "Aunt and nephew", "Sisters", "Housekeeper and employer". */
export function labelOf(tie: Tie, holder: Person, owner: Person, word: string): string {
  if (tie === 'SPOUSE') return 'Married couple';
  if (tie === 'IN_LAW') return 'Relatives by marriage';
  const own = /^(?:twin|sibling|child|parent)$/.test(word) ? wordFor(tie, holder.gender) : word;
  const other = wordFor(inverseTie(tie), owner.gender);
  const isAlike = own === other || (inverseTie(tie) === tie && tie !== 'SIBLING');
  if (!isAlike) return capitalised(`${own} and ${other}`);
  return tie === 'FRIEND'
    ? 'Called a friend'
    : capitalised(`${(tie === 'ACQUAINTANCE' ? own : other).replace(/y$/, 'ie')}s`);
}

export function withAttitude(finding: Finding): Finding {
  const attitude =
    finding.tie && !finding.ends?.includes(finding.tie) && ATTITUDE_OF_TIE[finding.tie];
  return attitude ? { ...finding, attitude, mutual: finding.tie !== 'ADMIRER' } : finding;
}

export function withEndings(finding: Finding): Finding {
  const ends = finding.tie && OUTGROWN_BY[finding.tie];
  return ends ? { ...finding, ends: [...(finding.ends ?? []), ...ends] } : finding;
}
