import { chapterOf, type Finding } from '../claims/finding.js';
import type { Feeling } from '../feelings/feeling.js';
import { groupBy, maxBy, sumBy } from '../text/tally.js';
import { FAINT, hasRegular } from './meetings.js';

/** A pair's meetings are noted again only after this many chapters with nothing else to show. */
const CHAPTERS_BETWEEN_NOTES = 4;
/** One talk, or two mentions together, shows that a pair have to do with each other. */
const ENOUGH_TO_NOTE = 0.5;

/** A note on a sentence that is already quoted only lends it its tie. */
export function withNotes(findings: readonly Finding[], notes: readonly Finding[]): Finding[] {
  const bySentence = new Map(notes.map((note) => [note.cited[0].sentence, note]));
  const merged = findings.map((finding) => {
    const { sentence } = finding.cited[0];
    const tie = finding.tie ?? bySentence.get(sentence)?.tie;
    bySentence.delete(sentence);
    return { ...finding, tie };
  });
  return [...merged, ...bySentence.values()];
}

/** The best of a chapter's meetings, for the chapters in which the pair would otherwise vanish. */
export function notesOn(
  meetings: readonly Finding[],
  findings: readonly Finding[],
  feelings: readonly Feeling[],
): Finding[] {
  const shown = findings.map(chapterOf);
  const tiedIn = Math.min(...findings.filter(({ tie }) => tie).map(chapterOf));
  const isSure =
    sumBy(meetings, ({ confidence }) => confidence) >= ENOUGH_TO_NOTE || feelings.length > 0;
  // A lone mention is worth a note, but makes no acquaintance.
  if (!isSure) return findings.length > 0 ? [] : meetings.slice(0, 1).filter(hasRegular);
  const isOnlyFaint = meetings.every(({ confidence }) => confidence <= FAINT);
  const notes: Finding[] = [];
  for (const [chapter, met] of groupBy(meetings, chapterOf)) {
    const best = maxBy(met, ({ confidence }) => confidence) as Finding;
    const isFirst =
      notes.length === 0 && chapter < tiedIn && (best.confidence > FAINT || isOnlyFaint);
    const isDue =
      best.confidence > ENOUGH_TO_NOTE &&
      !shown.some((other) => other <= chapter && chapter - other < CHAPTERS_BETWEEN_NOTES);
    if (!isFirst && !isDue) continue;
    notes.push(isFirst ? { ...best, tie: 'ACQUAINTANCE' } : best);
    shown.push(chapter);
  }
  return notes;
}
