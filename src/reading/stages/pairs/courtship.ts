import { sumBy } from '../../../platform/collections.js';
import type { Feeling } from '../../doc/feeling.js';
import { chapterOf, inferredFrom, tell, type Finding } from '../../doc/finding.js';
import { isChild, type Person } from '../../doc/person.js';

const WEIGHT = { sign: 0.6, declared: 1.2, pledged: 1.5, refused: 1.4 };
/** One declaration is enough if both are named in it, but not if it rests on pronouns or hearsay. */
const ENOUGH = 1;

/**
 * Reads one pair's feelings as a courtship, if there are signs enough. Love on one side makes an
 * admirer, and a pledge or love returned makes lovers. The feelings come back with their ties.
 */
export function readCourtship(
  feelings: readonly Feeling[],
  isUnlikely: boolean,
  marriedIn = Infinity,
): Finding[] {
  const romantic = feelings.filter(
    ({ sense, finding }) => sense.romance && chapterOf(finding) < marriedIn,
  );
  if (!isCourtship(romantic, isUnlikely)) return feelings.map(({ finding }) => finding);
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
      sense.romance === 'pledged' &&
      (!isHearsay || shown.size > 0 || romantic.length > 1 || !finding.cited[0].speech);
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

/** Love and kisses are for parents and friends too, so they need a plainer sign or a return. */
function isCourtship(romantic: readonly Feeling[], isUnlikely: boolean): boolean {
  const plain = romantic.filter(({ sense }) => sense.romance !== 'sign');
  const [first] = romantic;
  if (!first) return false;
  const { source, target } = first.finding;
  if (plain.length === 0 && [source, target].some(isChild)) return false;
  const total = sumBy(romantic, weightOf);
  const isSameSex = source.gender !== undefined && source.gender === target.gender;
  if (isSameSex) {
    return plain.some(({ sense }) => sense.romance === 'declared') && total >= ENOUGH * 1.3;
  }
  const showing = new Set(
    romantic.filter(({ isHearsay }) => !isHearsay).map(({ finding }) => finding.source),
  );
  const enough =
    ENOUGH * (isUnlikely ? 1.8 : 1) * (plain.length > 0 ? 1 : showing.size > 1 ? 1.25 : 1.9);
  return total >= enough;
}

function weightOf({ sense, finding }: Feeling): number {
  const isToTheFace =
    finding.cited[0].speech?.addressee === finding.target && finding.cited[0].lemma === 'love';
  return WEIGHT[isToTheFace ? 'declared' : (sense.romance ?? 'sign')] * finding.confidence;
}
