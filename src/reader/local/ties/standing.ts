import { chapterOf, inferredFrom, inReadingOrder, tell, type Finding } from '../claims/finding.js';
import type { Feeling } from '../feelings/feeling.js';
import { sumBy } from '../text/tally.js';

/** The share of a pair's feeling that must lean one way. */
const MOSTLY = 0.7;
const WARMTH_FOR_FRIENDS = 3;
const MEETINGS_FOR_COMPANIONS = 12;

function shareOf(some: readonly Feeling[], all: readonly Feeling[]): number {
  const weight = ({ finding }: Feeling) =>
    Math.abs((finding.attitude ?? 3) - 3) * finding.confidence;
  return sumBy(some, weight) / sumBy(all, weight);
}

/** The first few, each from a chapter of its own. */
function spreadOut(findings: readonly Finding[], count: number): Finding[] {
  return findings
    .filter((one, i) => i === 0 || chapterOf(one) !== chapterOf(findings[i - 1] as Finding))
    .slice(0, count);
}

/** Friends are those who are warm to each other again and again, or warm and always together. */
export function inferFriendship(
  feelings: readonly Feeling[],
  meetings: readonly Finding[],
): Finding[] {
  const warm = feelings.filter(
    ({ finding, isHearsay }) => (finding.attitude ?? 3) > 3 && !isHearsay,
  );
  const shown = spreadOut(
    warm.map(({ finding }) => finding),
    WARMTH_FOR_FRIENDS,
  );
  const company = spreadOut(
    meetings.filter(({ confidence }) => confidence >= 0.4),
    WARMTH_FOR_FRIENDS,
  );
  const areCompanions =
    meetings.length >= MEETINGS_FOR_COMPANIONS && company.length === WARMTH_FOR_FRIENDS;
  const last = shown.at(-1);
  const isEnough = shown.length === WARMTH_FOR_FRIENDS || areCompanions;
  if (!last || !isEnough || shareOf(warm, feelings) < MOSTLY) return [];
  const { source, target } = last;
  const steps = [...shown, ...company].slice(0, WARMTH_FOR_FRIENDS).sort(inReadingOrder);
  const reason = tell`No passage calls ${source} and ${target} friends, but their dealings are warm, chapter after chapter.`;
  return [
    {
      source,
      target,
      tie: 'FRIEND',
      label: 'On friendly terms, by inference',
      confidence: 0.5,
      reason,
      ...inferredFrom(steps),
      cited: last.cited,
    },
  ];
}

/** One outburst makes no enemy. It takes a killing, or grave ill will that lasts. */
export function inferEnmity(feelings: readonly Feeling[]): Finding[] {
  const cold = feelings.filter(({ finding }) => (finding.attitude ?? 3) < 3);
  const grave = cold.filter(({ sense }) => sense.grave).map(({ finding }) => finding);
  const [first] = grave;
  const others = cold
    .map(({ finding }) => finding)
    .filter((one) => first && chapterOf(one) !== chapterOf(first));
  const steps = first ? [first, ...spreadOut(others, 2)].sort(inReadingOrder) : [];
  const lasts = steps.length > 2 || spreadOut(grave, 2).length > 1;
  if (!first || !lasts || shareOf(cold, feelings) < MOSTLY) return [];
  const { source, target } = first;
  const reason = tell`No passage calls ${source} and ${target} enemies, but grave ill will between them recurs.`;
  return [
    {
      source,
      target,
      tie: 'ENEMY',
      label: 'Lasting enmity, by inference',
      confidence: 0.6,
      reason,
      ...inferredFrom(steps),
    },
  ];
}
