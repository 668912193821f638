import type { Subject } from './roster.js';
import type { StoryView } from './story-view.js';

/** The chapters, in order, that mention a subject or tell of an interaction of theirs. */
export function appearancesOf(view: StoryView, subject: Subject): number[] {
  const mentioning = view.mentionsOf(subject).map(({ chapter }) => chapter);
  const records = [
    ...view.relationshipsOf(subject).flatMap(({ bond }) => bond.history),
    ...view.actionsOf(subject),
  ];
  const telling = records.map(({ chapterOrder }) => chapterOrder);
  return [...new Set([...mentioning, ...telling])]
    .filter((chapter) => chapter <= view.lens.chapter && chapter < Infinity)
    .sort((a, b) => a - b);
}
