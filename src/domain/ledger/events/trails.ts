import { Map as PersistentMap, Set as PersistentSet } from 'immutable';
import { type Caches } from '../../../platform/caches.js';
import { getOrCreate, joinedInOrder } from '../../../platform/collections.js';
import type { Steps } from '../../../platform/steps.js';
import type { Stance } from '../../event-kinds.js';
import { subjectsOf } from '../entries.js';
import { inStoryOrder, type Placement } from '../records.js';
import { type EventInfluence, masksOf, positionTaken, type StoryEvent } from './story-event.js';

export interface Participation {
  readonly event: StoryEvent;
  readonly mask: number;
  /** The event's influences on someone who plays these parts; undefined for a speech, where that depends on who they are. */
  readonly undergoes: readonly EventInfluence[] | undefined;
}

function participation(event: StoryEvent, mask: number): Participation {
  return {
    event,
    mask,
    undergoes: event.kind === 'speech' ? undefined : event.influences.filter(({ of }) => of & mask),
  };
}

/** One character's events, in story order. */
export type Trail = readonly Participation[];

const NO_TRAIL: Trail = [];

const byEvent = (a: Participation, b: Participation) => inStoryOrder(a.event, b.event);

/** The other one, in an event of two. */
const partnerIn = (event: StoryEvent, key: string) =>
  subjectsOf(event).find((other) => other !== key)!;

/** An event is kept once for each participant, and never for each pair. */
export class Trails {
  static readonly EMPTY = new Trails(PersistentMap(), PersistentMap());

  private constructor(
    private readonly trails: PersistentMap<string, Trail>,
    private readonly direct: PersistentMap<string, PersistentSet<string>>,
  ) {}

  get size(): number {
    return this.trails.size;
  }

  keys(): Iterable<string> {
    return this.trails.keys();
  }

  of(key: string): Trail {
    return this.trails.get(key, NO_TRAIL);
  }

  /** Those with whom a subject has had an event of just the two. */
  directPartnersOf(key: string): Iterable<string> {
    return this.direct.get(key) ?? [];
  }

  *with(events: readonly StoryEvent[]): Steps<Trails> {
    if (events.length === 0) return this;
    const changed = new Map<string, Participation[]>();
    let { direct } = this;
    for (const event of events) {
      const masks = masksOf(event, (key) => key);
      // Shared by all who play the same parts, which keeps a long record's trails in the processor's cache.
      const shared = new Map<number, Participation>();
      for (const [key, mask] of masks) {
        getOrCreate(changed, key, () => []).push(
          getOrCreate(shared, mask, () => participation(event, mask)),
        );
        if (event.isDirect && !direct.get(key)?.has(partnerIn(event, key)))
          direct = direct.update(key, PersistentSet(), (partners) =>
            partners.add(partnerIn(event, key)),
          );
      }
      yield;
    }
    for (const [key, added] of changed) {
      changed.set(key, joinedInOrder(this.of(key), added, byEvent));
      yield;
    }
    return new Trails(this.trails.merge(changed), direct);
  }

  without(event: StoryEvent): Trails {
    let { trails, direct } = this;
    for (const key of new Set(subjectsOf(event))) {
      const trail = this.of(key).filter((other) => other.event !== event);
      trails = trail.length > 0 ? trails.set(key, trail) : trails.delete(key);
      if (!event.isDirect) continue;
      const partner = partnerIn(event, key);
      if (!trail.some(({ event: other }) => other.isDirect && partnerIn(other, key) === partner))
        direct = direct.update(key, PersistentSet(), (partners) => partners.delete(partner));
    }
    return new Trails(trails, direct);
  }
}

/** The trail of several who are one. */
export function joinTrails(trails: readonly Trail[]): Trail {
  if (trails.length === 1) return trails[0]!;
  const masks = new Map<StoryEvent, number>();
  for (const { event, mask } of trails.flat()) masks.set(event, (masks.get(event) ?? 0) | mask);
  return [...masks].map(([event, mask]) => participation(event, mask)).sort(byEvent);
}

const positionCache = () =>
  new WeakMap<Trail, Map<string, { event: StoryEvent; stance: Stance }[]>>();

/** The latest speech or vote on a topic, or the latest before some entry. */
export function positionIn(
  caches: Caches,
  trail: Trail,
  topicKey: string,
  before?: Placement,
): Stance | undefined {
  const byTopic = getOrCreate(caches.of(positionCache), trail, () => {
    const positions = new Map<string, { event: StoryEvent; stance: Stance }[]>();
    for (const { event, mask } of trail) {
      const stance = positionTaken(event, mask);
      if (stance) getOrCreate(positions, event.topicKey ?? '', () => []).push({ event, stance });
    }
    return positions;
  });
  return byTopic.get(topicKey)?.findLast(({ event }) => !before || inStoryOrder(event, before) < 0)
    ?.stance;
}
