import { type Effect, effectsOfKind, type EventKinds, type Stance } from '../../event-kinds.js';
import { foldName } from '../../names.js';
import type { Influence } from '../../strength.js';
import { capitalised } from '../../wording.js';
import type { EventEntry } from '../entries.js';
import type { Placement } from '../records.js';

// A participant's parts are a bit mask, by their place in the event's list, because a long record
// tests millions of them. Those who hear a speech get one of these two as well.
export const AGREEING = 1 << 29;
export const OPPOSED = 1 << 30;

export interface EventInfluence extends Influence {
  readonly of: number;
  readonly towards: number;
  readonly cause: StoryEvent;
}

export interface StoryEvent extends EventEntry, Placement {
  readonly influences: readonly EventInfluence[];
  /** The form in which its topic is compared. */
  readonly topicKey: string | undefined;
  /** Whether it has just two participants. */
  readonly isDirect: boolean;
}

export function maskOf({ parts }: EventEntry, part: string): number {
  const index = parts.findIndex(({ name }) => name === part);
  return index < 0 ? 0 : 1 << index;
}

/** The parts that each participant plays. Keys that `identify` makes one share theirs. */
export function masksOf<Who>(
  { parts }: EventEntry,
  identify: (key: string) => Who,
): Map<Who, number> {
  const masks = new Map<Who, number>();
  parts.forEach(({ keys }, index) => {
    for (const key of keys) {
      const who = identify(key);
      masks.set(who, (masks.get(who) ?? 0) | (1 << index));
    }
  });
  return masks;
}

export function keysPlaying({ parts }: EventEntry, part: string): readonly string[] {
  return parts.find(({ name }) => name === part)?.keys ?? [];
}

function divisionOf(event: EventEntry): number {
  const [support, oppose] = [
    keysPlaying(event, 'support').length,
    keysPlaying(event, 'oppose').length,
  ];
  return (2 * Math.min(support, oppose)) / (support + oppose || 1);
}

function influenceOf(
  cause: StoryEvent,
  { of, towards, dimension, change, pulls, byDivision }: Effect,
): EventInfluence {
  const size = change * (byDivision ? divisionOf(cause) : 1);
  const listening =
    cause.kind === 'speech' ? { agreeing: AGREEING, opposed: OPPOSED }[of] : undefined;
  return {
    goal: Math.sign(size),
    share: pulls ? Math.abs(size) : 0,
    addend: pulls ? 0 : size,
    day: cause.day,
    dimension,
    cause,
    of: listening ?? maskOf(cause, of),
    towards: maskOf(cause, towards),
  };
}

/** Effects come from the story's settings, so changing those derives the past anew. */
export function withEffects(placed: EventEntry & Placement, kinds: EventKinds): StoryEvent {
  const influences: EventInfluence[] = [];
  const participants = new Set(placed.parts.flatMap(({ keys }) => keys));
  const event = {
    ...placed,
    influences,
    topicKey: placed.topic && foldName(placed.topic),
    isDirect: participants.size === 2,
  };
  const effects = placed.adjustment
    ? [{ of: 'source', towards: 'target', ...placed.adjustment }]
    : effectsOfKind(kinds, placed.kind);
  for (const effect of effects ?? []) influences.push(influenceOf(event, effect));
  return event;
}

/** The position that someone takes by playing these parts, if they take one. */
export function positionTaken(event: StoryEvent, mask: number): Stance | undefined {
  if (event.kind === 'speech') return mask & maskOf(event, 'speaker') ? event.stance : undefined;
  if (event.kind !== 'vote') return undefined;
  return mask & maskOf(event, 'support')
    ? 'SUPPORT'
    : mask & maskOf(event, 'oppose')
      ? 'OPPOSE'
      : undefined;
}

/** Why a change happened, for people. */
export function reasonOf({ reason, kind, topic }: EventEntry): string {
  const [, family, manner] = /^(reaction|interjection|manoeuvre|social)-(.*)$/.exec(kind) ?? [];
  const words = family ? `${family} (${manner})` : kind;
  return reason ?? `${capitalised(words)}${topic ? ` on ${topic}` : ''}`;
}

export function isSearchable({ kind, content, reason }: EventEntry): boolean {
  return kind === 'speech' || content !== undefined || reason !== undefined;
}
