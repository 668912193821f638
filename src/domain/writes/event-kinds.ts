import {
  DEFAULT_EVENT_KINDS,
  type Effect,
  effectsOfKind,
  type EventKinds,
  FIXED_KINDS,
  partsOfKind,
} from '../event-kinds.js';
import { foldName } from '../names.js';
import type { Draft, Path } from './draft.js';

export interface EventKindRequest {
  readonly name: string;
  readonly effects: readonly Effect[];
}

/** Parts are bits of a mask. */
const MAX_PARTS = 24;

function checkEffect(
  draft: Draft,
  path: Path,
  kind: string,
  { of, towards, dimension, change, pulls, byDivision }: Effect,
): Effect {
  const effect = {
    of: foldName(of),
    towards: foldName(towards),
    dimension,
    change,
    ...(pulls && { pulls }),
    ...(byDivision && { byDivision }),
  };
  const builtIn = effectsOfKind(DEFAULT_EVENT_KINDS, kind);
  const parts = builtIn && [
    ...partsOfKind(builtIn),
    ...(kind === 'vote' ? ['abstain'] : kind === 'speech' ? ['audience'] : []),
  ];
  for (const side of ['of', 'towards'] as const) {
    // Who agrees with a speech depends on who hears it, so they can only be the ones whose view changes.
    const allowed = parts?.filter(
      (part) => side === 'of' || !['agreeing', 'opposed'].includes(part),
    );
    if (allowed && !allowed.includes(effect[side]))
      draft.refuse(
        [...path, side],
        'INVALID_INPUT',
        `For ${kind}, "${side}" is one of: ${allowed.join(', ')}.`,
      );
  }
  if (byDivision && kind !== 'vote')
    draft.refuse([...path, 'byDivision'], 'INVALID_INPUT', 'Only a vote is divided.');
  return effect;
}

export function checkEventKinds(draft: Draft, requests: readonly EventKindRequest[]): EventKinds {
  return Object.fromEntries(
    requests.map(({ name, effects: given }, index) => {
      const [kind, path] = [foldName(name), ['eventKinds', index]];
      if (FIXED_KINDS.includes(kind))
        draft.refuse(
          [...path, 'name'],
          'INVALID_INPUT',
          `The effect of "${kind}" is not a setting.`,
        );
      const effects = given.map((effect, at) =>
        checkEffect(draft, [...path, 'effects', at], kind, effect),
      );
      if (partsOfKind(effects).length > MAX_PARTS)
        draft.refuse(
          [...path, 'effects'],
          'TOO_LARGE',
          `A kind of event has ${MAX_PARTS} parts at most.`,
        );
      return [kind, effects];
    }),
  );
}
