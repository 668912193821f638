import { sumBy } from '../../../platform/collections.js';
import type { Feeling } from '../../doc/feeling.js';
import {
  chapterOf,
  inferredFrom,
  inReadingOrder,
  onePerSentence,
  tell,
  type Finding,
} from '../../doc/finding.js';
import { FAINT, type Meeting } from '../../doc/meeting.js';
import { isElder } from '../../doc/person.js';
import { topicOf } from '../../english/topics.js';

/** The share of a pair's feeling that must lean one way. */
const MOSTLY = 0.7;
const WARMTH_FOR_FRIENDS = 3;
const TALKS_FOR_FRIENDS = 8;
const TALKS_FOR_PEERS = 6;
const ENOUGH_WARMTH = 1.6;
const MEETINGS_FOR_COMPANIONS = 4;

function shareOf(some: readonly Feeling[], all: readonly Feeling[]): number {
  const weight = ({ finding }: Feeling) =>
    Math.abs((finding.attitude ?? 3) - 3) * finding.confidence;
  const total = sumBy(all, weight);
  return total > 0 ? sumBy(some, weight) / total : 1;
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
  meetings: readonly Meeting[],
): Finding[] {
  const warm = feelings.filter(
    ({ finding, isHearsay }) => (finding.attitude ?? 3) > 3 && !isHearsay,
  );
  const shown = spreadOut(
    warm.map(({ finding }) => finding),
    WARMTH_FOR_FRIENDS,
  );
  const together = meetings.filter(({ rule }) => rule === 'company' || rule === 'first-names');
  const company = spreadOut(together, WARMTH_FOR_FRIENDS);
  const warmth = sumBy(warm, ({ finding }) => finding.confidence);
  const areAlwaysPaired =
    together.filter(({ rule }) => rule === 'company').length >= MEETINGS_FOR_COMPANIONS;
  const areCompanions =
    (warm.length > 0 || areAlwaysPaired) &&
    company.length === WARMTH_FOR_FRIENDS &&
    together.length >= MEETINGS_FOR_COMPANIONS;
  const talks = meetings.filter(({ confidence }) => confidence >= 0.5);
  const talkOften = talks.length >= TALKS_FOR_PEERS;
  const coldIn = new Set(
    feelings
      .filter(({ finding }) => (finding.attitude ?? 3) < 3)
      .map(({ finding }) => chapterOf(finding)),
  );
  const isMadeUp = coldIn.size === 1 && shown.some((one) => chapterOf(one) > Math.max(...coldIn));
  const [sign] = [...shown, ...company];
  const areFamiliar =
    !!sign && shown.length > 1 && talkOften && arePeers(sign) && coldIn.size === 0;
  const talkWarmly =
    talks.length >= TALKS_FOR_FRIENDS &&
    (shown.length === WARMTH_FOR_FRIENDS || sign?.source.gender === sign?.target.gender);
  const isEnough =
    (shown.length >= 2 && (talkWarmly || warmth >= ENOUGH_WARMTH)) || areCompanions || areFamiliar;
  const last = shown.at(-1) ?? company.at(-1);
  if (
    !last ||
    !isEnough ||
    mayBeCourting(last, meetings) ||
    (shareOf(warm, feelings) < (areCompanions ? 0.5 : MOSTLY) && !(areCompanions && isMadeUp))
  ) {
    return [];
  }
  const { source, target } = last;
  const steps = onePerSentence([...shown, ...company, ...spreadOut(talks, WARMTH_FOR_FRIENDS)])
    .slice(0, WARMTH_FOR_FRIENDS)
    .sort(inReadingOrder);
  const how = `are ${shown.length >= 2 ? 'on warm terms' : 'together'} in chapter after chapter`;
  const reason = tell`No passage calls ${source} and ${target} friends, but they ${how}.`;
  return [
    {
      source,
      target,
      tie: 'FRIEND',
      label: `${shown.length >= 2 ? 'On friendly terms' : 'Constant companions'}, by inference`,
      confidence: 0.5,
      reason,
      ...inferredFrom(steps),
    },
  ];
}

function arePeers({ source, target }: Finding): boolean {
  return source.gender === target.gender && !isElder(source) && !isElder(target);
}

/** Warmth between a man and a woman whom talk of marriage keeps joining is no sign of friendship. */
function mayBeCourting({ source, target }: Finding, meetings: readonly Meeting[]): boolean {
  const sentences = new Set(
    meetings.flatMap(({ cited, confidence }) => (confidence <= FAINT ? [cited[0].sentence] : [])),
  );
  const wedded = [...sentences].filter(({ tokens }) =>
    tokens.some((token) => topicOf(token) === 'marriage'),
  );
  return source.gender !== target.gender && wedded.length >= Math.max(2, sentences.size / 10);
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
  const isKilling = cold.some(
    ({ sense, finding }) => sense.isKilling && finding.basis === 'STATED',
  );
  const lasts = isKilling || steps.length > 2 || spreadOut(grave, 2).length > 1;
  // Hatred that is neither acted on nor returned is only a feeling.
  const isOpen = cold.some(
    ({ sense, finding }) => finding.source !== first?.source || (sense.grave && !sense.isOnlyFelt),
  );
  if (!first || !lasts || !isOpen || shareOf(cold, feelings) < MOSTLY) return [];
  const { source, target } = first;
  const reason = tell`No passage calls ${source} and ${target} enemies, but ${isKilling ? 'one kills the other' : 'grave ill will between them recurs'}.`;
  return [
    {
      source,
      target,
      tie: 'ENEMY',
      label: `${isKilling ? 'Deadly' : 'Lasting'} enmity, by inference`,
      confidence: 0.6,
      reason,
      ...inferredFrom(steps),
    },
  ];
}
