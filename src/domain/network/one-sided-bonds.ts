import type { Relationship } from '../view/relationship.js';
import type { StoryView } from '../view/story-view.js';

const MIN_GAP = 0.3;

/** Each from the side that feels more, the widest gap first. */
export function oneSidedBonds(view: StoryView): Relationship[] {
  return view
    .edgesAmong(view.subjects('CHARACTER'))
    .flatMap((relationship) => {
      const [felt, returned] = [
        relationship.strength(),
        view.relationship(relationship.target, relationship.source)!.strength(),
      ];
      const feelsMore = (Math.abs(felt) - Math.abs(returned) || felt - returned) > 0;
      return feelsMore && Math.abs(felt - returned) >= MIN_GAP
        ? { relationship, gap: Math.abs(felt - returned) }
        : [];
    })
    .sort((a, b) => b.gap - a.gap)
    .map(({ relationship }) => relationship);
}
