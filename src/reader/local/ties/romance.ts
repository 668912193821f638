import type { Person } from '../cast/person.js';
import { chapterOf, inferredFrom, tell, type Finding } from '../claims/finding.js';
import type { Feeling } from '../feelings/feeling.js';
import { sumBy } from '../text/tally.js';

const WEIGHT = { sign: 0.35, declared: 1, pledged: 1.5, refused: 0 };
const WEIGHT_OF_HEARSAY = 0.45;
const ENOUGH_FOR_A_COURTSHIP = 1;

/**
 * Reads one pair's feelings as a courtship, if there are signs enough. Love on one side makes an
 * admirer, and a pledge or love returned makes lovers. The feelings come back with their ties.
 */
export function readCourtship(feelings: readonly Feeling[], marriedIn = Infinity): Finding[] {
  const romantic = feelings.filter(
    ({ sense, finding }) => sense.romance && chapterOf(finding) < marriedIn,
  );
  if (!isCourtship(romantic)) return feelings.map(({ finding }) => finding);
  const shown = new Map<Person, Finding>();
  let areLovers = false;
  return feelings.map((feeling) => {
    const { finding, sense, isHearsay } = feeling;
    const { source, target } = finding;
    if (!romantic.includes(feeling)) return finding;
    if (sense.romance === 'refused') {
      areLovers = false;
      shown.delete(source);
      return { ...finding, tie: 'ADMIRED', ends: ['LOVER'] };
    }
    const returned = shown.get(target);
    if (!isHearsay) shown.set(source, finding);
    if (areLovers) return { ...finding, tie: 'LOVER' };
    const isPledge =
      sense.romance === 'pledged' && (!isHearsay || shown.size > 0 || romantic.length > 2);
    if (!isPledge && (!returned || isHearsay)) {
      return sense.romance === 'sign' && isHearsay ? finding : { ...finding, tie: 'ADMIRER' };
    }
    areLovers = true;
    const lovers: Finding = { ...finding, tie: 'LOVER', ends: ['ADMIRER', 'ADMIRED'] };
    if (isPledge || !returned) return lovers;
    const reason = tell`${finding.reason} ${target} has already shown the like, so they seem to be lovers.`;
    return { ...lovers, ...inferredFrom([returned, finding]), reason };
  });
}

/** Love and kisses are for parents and friends too, so they need a plainer sign or great number. */
function isCourtship(romantic: readonly Feeling[]): boolean {
  const [first] = romantic;
  if (!first) return false;
  const weightOf = ({ sense, isHearsay }: Feeling) =>
    (sense.romance === 'refused' ? 1 : WEIGHT[sense.romance ?? 'sign']) *
    (isHearsay ? WEIGHT_OF_HEARSAY : 1);
  const plain = sumBy(
    romantic.filter(({ sense }) => sense.romance !== 'sign'),
    weightOf,
  );
  const total = sumBy(romantic, weightOf);
  const { source, target } = first.finding;
  if (source.gender && source.gender === target.gender)
    return plain >= ENOUGH_FOR_A_COURTSHIP * 1.5;
  const bothShowIt =
    new Set(romantic.filter(({ isHearsay }) => !isHearsay).map(({ finding }) => finding.source))
      .size > 1;
  return plain > 0
    ? total >= ENOUGH_FOR_A_COURTSHIP
    : bothShowIt && total >= ENOUGH_FOR_A_COURTSHIP;
}
