import type { Dimension } from '../dimensions.js';
import type { Stance } from '../event-kinds.js';
import { type Nullable, omitNullish } from '../fields.js';
import type { EventEntry } from '../ledger/entries.js';
import { foldName } from '../names.js';
import type { Path } from './draft.js';

type Deed = { actor: string; target: string; effect: string };

/** Exactly one is given. */
export type EventBodies = Nullable<{
  speech: { speaker: string; topic: string; stance: Stance } & Nullable<{
    content: string;
    audience: readonly string[];
  }>;
  vote: { topic: string; support: readonly string[]; oppose: readonly string[] } & Nullable<{
    abstain: readonly string[];
  }>;
  reaction: { speaker: string; reactor: string; type: string };
  interjection: { speaker: string; interjector: string; type: string };
  manoeuvre: Deed;
  social: Deed;
  adjustment: {
    source: string;
    target: string;
    dimension: Dimension;
    change: number;
    reason: string;
  };
  custom: { kind: string; participants: readonly { part: string; names: readonly string[] }[] };
}>;

export const BODY_FIELDS = [
  'speech',
  'vote',
  'reaction',
  'interjection',
  'manoeuvre',
  'social',
  'adjustment',
  'custom',
] as const;

export interface NamedPart {
  readonly part: string;
  readonly names: readonly string[];
  /** Of a name, from the event. */
  readonly pathOf: (index: number) => Path;
}

/** Every kind of event comes down to a kind's name, and who plays its parts. */
export interface EventShape extends Pick<
  EventEntry,
  'kind' | 'topic' | 'stance' | 'content' | 'reason' | 'adjustment'
> {
  readonly parts: readonly NamedPart[];
}

function partsOf<Body extends object>(
  field: string,
  body: Body,
  ...parts: (keyof Body & string)[]
): NamedPart[] {
  return parts.flatMap((part) => {
    const given = body[part] as string | readonly string[] | null | undefined;
    if (given == null) return [];
    return typeof given === 'string'
      ? { part, names: [given], pathOf: () => [field, part] }
      : { part, names: given, pathOf: (index: number) => [field, part, index] };
  });
}

export function shapeOf({
  speech,
  vote,
  reaction,
  interjection,
  manoeuvre,
  social,
  adjustment,
  custom,
}: EventBodies): EventShape {
  if (speech) {
    const { topic, stance, content } = speech;
    return {
      kind: 'speech',
      topic,
      stance,
      ...omitNullish({ content }),
      parts: partsOf('speech', speech, 'speaker', 'audience'),
    };
  }
  if (vote)
    return {
      kind: 'vote',
      topic: vote.topic,
      parts: partsOf('vote', vote, 'support', 'oppose', 'abstain'),
    };
  if (reaction)
    return {
      kind: `reaction-${reaction.type}`,
      parts: partsOf('reaction', reaction, 'speaker', 'reactor'),
    };
  if (interjection)
    return {
      kind: `interjection-${interjection.type}`,
      parts: partsOf('interjection', interjection, 'speaker', 'interjector'),
    };
  if (manoeuvre)
    return {
      kind: `manoeuvre-${manoeuvre.effect}`,
      parts: partsOf('manoeuvre', manoeuvre, 'actor', 'target'),
    };
  if (social)
    return { kind: `social-${social.effect}`, parts: partsOf('social', social, 'actor', 'target') };
  if (adjustment) {
    const { dimension, change, reason } = adjustment;
    return {
      kind: 'adjustment',
      reason,
      adjustment: { dimension, change },
      parts: partsOf('adjustment', adjustment, 'source', 'target'),
    };
  }
  const parts = custom!.participants.map(({ part, names }, at) => ({
    part: foldName(part),
    names,
    pathOf: (index: number) => ['custom', 'participants', at, 'names', index],
  }));
  return { kind: foldName(custom!.kind), parts };
}
