import { type Caches } from '../../../platform/caches.js';
import { inStoryOrder } from '../records.js';
import { AGREEING, type EventInfluence, maskOf, OPPOSED, type StoryEvent } from './story-event.js';
import { positionIn, type Trail } from './trails.js';

/** The parts that someone plays in an event, counting how a speech strikes them. `mask` is 0 if it does not name them. */
export function partsPlayed(caches: Caches, event: StoryEvent, mask: number, trail: Trail): number {
  if (event.kind !== 'speech' || event.stance === 'NEUTRAL') return mask;
  const audience = maskOf(event, 'audience');
  if (audience !== 0 && (mask & audience) === 0) return mask;
  const position = positionIn(caches, trail, event.topicKey ?? '', event);
  if (position === undefined || position === 'NEUTRAL') return mask;
  return mask | (position === event.stance ? AGREEING : OPPOSED);
}

const NONE: readonly EventInfluence[] = [];

function undergoneBy(
  caches: Caches,
  event: StoryEvent,
  mask: number,
  trail: Trail,
): readonly EventInfluence[] {
  const parts = partsPlayed(caches, event, mask, trail);
  return parts === 0 ? NONE : event.influences.filter(({ of }) => of & parts);
}

/** What events do to source's view of target, oldest first, from the given places in their trails. */
export function eventInfluences(
  caches: Caches,
  source: Trail,
  target: Trail,
  sourceFrom = 0,
  targetFrom = 0,
): EventInfluence[] {
  const found: EventInfluence[] = [];
  if (source.length === 0) return found;
  let cursor = sourceFrom;
  for (let index = targetFrom; index < target.length; index++) {
    const { event, mask: theirs } = target[index]!;
    let own = source[cursor];
    while (own && own.event !== event && inStoryOrder(own.event, event) < 0) own = source[++cursor];
    if (own?.event === event) cursor += 1;
    else own = undefined;
    const undergone = own?.undergoes ?? undergoneBy(caches, event, own?.mask ?? 0, source);
    for (let each = 0; each < undergone.length; each++) {
      if (theirs & undergone[each]!.towards) found.push(undergone[each]!);
    }
  }
  return found;
}
