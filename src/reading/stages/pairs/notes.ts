import { groupBy, sumBy } from '../../../platform/collections.js';
import { maxBy } from '../../doc/collections.js';
import { defineStage } from '../../doc/doc.js';
import { type Feeling } from '../../doc/feeling.js';
import { chapterOf, inferredFrom, tell, type Finding } from '../../doc/finding.js';
import { CERTAIN, FAINT, hasRegular, type Meeting } from '../../doc/meeting.js';
import { pairKey, type Person } from '../../doc/person.js';
import { withEndings } from './bond-findings.js';

/** One talk, or two mentions together, shows that a pair have to do with each other. */
const ENOUGH_TO_NOTE = 0.45;
/** A likely talk and a mention together, or three such mentions, where no one passage shows them meet. */
const ENOUGH_TO_INFER = 0.7;
const LONG_SENTENCE = 200;
const STEPS_SHOWN = 3;

/** A note on a sentence that is already quoted only lends it its tie. */
function withNotes(findings: readonly Finding[], notes: readonly Finding[]): Finding[] {
  const bySentence = new Map(notes.map((note) => [note.cited[0].sentence, note]));
  const merged = findings.map((finding) => {
    const { sentence } = finding.cited[0];
    const note = bySentence.get(sentence);
    bySentence.delete(sentence);
    return { ...finding, tie: finding.tie ?? note?.tie };
  });
  return [...merged, ...bySentence.values()];
}

/** One at most: where the pair first meet, or else their clearest meeting if nothing else joins them. */
function notesOn(
  meetings: readonly Meeting[],
  findings: readonly Finding[],
  feelings: readonly Feeling[],
): Finding[] {
  const isSure =
    sumBy(meetings, ({ confidence }) => confidence) >= ENOUGH_TO_NOTE || feelings.length > 0;
  if (!isSure) return [];
  const tiedIn = Math.min(...findings.filter(({ tie }) => tie).map(chapterOf));
  const first =
    firstAcquaintance(meetings, feelings) ??
    (tiedIn === Infinity ? inferAcquaintance(meetings) : undefined);
  if (first && chapterOf(first) < tiedIn) return [first];
  const best = maxBy([...meetings], ({ confidence }) => confidence);
  return findings.length === 0 && best ? [best] : [];
}

/** To be named in one sentence is not to have met, so it takes a passage that shows more. */
function firstAcquaintance(
  meetings: readonly Meeting[],
  feelings: readonly Feeling[],
): Finding | undefined {
  const certain = meetings.filter(({ confidence }) => confidence >= CERTAIN);
  const firstHand = feelings
    .filter(({ finding, isHearsay }) => !isHearsay && finding.confidence >= CERTAIN)
    .map(({ finding }) => finding);
  const earliest = Math.min(...[...certain, ...firstHand].map(chapterOf));
  const isEarliest = (one: Finding) => chapterOf(one) === earliest;
  const shown =
    maxBy(certain.filter(isEarliest), ({ confidence }) => confidence) ?? firstHand.find(isEarliest);
  return shown && { ...shown, tie: 'ACQUAINTANCE' };
}

function inferAcquaintance(meetings: readonly Meeting[]): Finding | undefined {
  // Gossip names many together who have never met.
  const told = meetings.filter(({ confidence, cited }) => confidence > FAINT || !cited[0].speech);
  const apart = [...groupBy(told, ({ cited }) => cited[0].sentence).values()].map(
    (same) => maxBy(same, ({ confidence }) => confidence) as Finding,
  );
  const clarity = ({ confidence, cited: [{ sentence }] }: Finding) =>
    confidence - sentence.tokens.length / LONG_SENTENCE;
  const steps = apart.toSorted((a, b) => clarity(b) - clarity(a)).slice(0, STEPS_SHOWN);
  const [best] = steps;
  const enough = best && hasRegular(best) ? ENOUGH_TO_NOTE : ENOUGH_TO_INFER;
  if (!best || sumBy(apart, ({ confidence }) => confidence) < enough) return undefined;
  // One who never speaks may be dead, far off or famous, and only talked of.
  const { source, target } = best;
  const onStage = chaptersOfSpeech(source);
  if (![...chaptersOfSpeech(target)].some((chapter) => onStage.has(chapter))) return undefined;
  return {
    source,
    target,
    rule: 'inferred-acquaintance',
    tie: 'ACQUAINTANCE',
    label: 'Acquainted, by inference',
    confidence: 0.3,
    reason: tell`No passage shows ${source} and ${target} meet, but they figure together, and both speak in one chapter.`,
    ...inferredFrom(steps.flatMap((step) => step.chain ?? [step]).slice(0, STEPS_SHOWN + 1)),
  };
}

function chaptersOfSpeech(person: Person): Set<number> {
  const speaking = person.mentions.filter(({ sentence }) =>
    sentence.paragraph.speeches.some(
      ({ speaker, speakerIsSure }) => speakerIsSure && speaker === person,
    ),
  );
  return new Set(speaking.map(({ sentence }) => sentence.chapter));
}

export const notesStage = defineStage({
  name: 'notes',
  requires: ['decisions', 'attitudes', 'meetings', 'feelings'],
  assigns: ['findings'],
  run({ decisions, attitudes, meetings, feelings }) {
    const felt = groupBy(feelings, ({ finding }) => pairKey(finding.source, finding.target));
    const findings = [...decisions].flatMap(([pair, own]) => {
      const met = meetings.get(pair) ?? [];
      return withNotes(own.map(withEndings), notesOn(met, own, felt.get(pair) ?? []));
    });
    return { findings: [...findings, ...attitudes] };
  },
});
