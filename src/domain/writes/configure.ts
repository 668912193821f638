import { isDeepStrictEqual } from 'node:util';
import { type Dimension, DIMENSIONS } from '../dimensions.js';
import { type Nullable, omitNullish } from '../fields.js';
import { pairKey } from '../pair-key.js';
import { changeSettings, type SettingsChange } from '../settings.js';
import { type HalfLife, halfLifeOfRate } from '../strength.js';
import { MS_PER_DAY } from '../time.js';
import { presentDay } from '../view/lens.js';
import type { Draft, Path } from './draft.js';
import { checkEventKinds, type EventKindRequest } from './event-kinds.js';
import { requireSubject } from './named-subjects.js';

type DecayRequest = Nullable<{ monthlyRate: number; halfLifeDays: number }>;

export type ConfigureRequest = Nullable<{
  title: string;
  daysPerChapter: number;
  epoch: number;
  wallClock: boolean;
  decays: boolean;
  eventKinds: readonly EventKindRequest[];
  dimensions: readonly (DecayRequest & { dimension: Dimension; weight?: number | null })[];
  pairs: readonly (DecayRequest & {
    source: string;
    target: string;
    dimension?: Dimension | null;
  })[];
}>;

/** Undefined where the request names neither a rate nor a half-life. */
function halfLifeOf(
  draft: Draft,
  path: Path,
  { monthlyRate, halfLifeDays }: DecayRequest,
): HalfLife | undefined {
  if (monthlyRate == null) return halfLifeDays ?? undefined;
  if (halfLifeDays != null)
    return draft.refuse(
      [...path, 'halfLifeDays'],
      'INVALID_INPUT',
      'Give monthlyRate or halfLifeDays, not both.',
    );
  if (monthlyRate >= 0 && monthlyRate < 1 / 3) return halfLifeOfRate(monthlyRate);
  return draft.refuse(
    [...path, 'monthlyRate'],
    'INVALID_INPUT',
    `A monthly rate must be from 0 to below 1/3, not ${monthlyRate}. For faster decay, give halfLifeDays.`,
  );
}

function dimensionChanges(draft: Draft, requests: ConfigureRequest['dimensions']): SettingsChange {
  const halfLives: Partial<Record<Dimension, HalfLife>> = {};
  const weights: Partial<Record<Dimension, number>> = {};
  requests?.forEach((request, index) => {
    const halfLife = halfLifeOf(draft, ['dimensions', index], request);
    if (halfLife !== undefined) halfLives[request.dimension] = halfLife;
    if (request.weight != null) weights[request.dimension] = request.weight;
  });
  return { halfLives, weights };
}

function pairChanges(draft: Draft, requests: ConfigureRequest['pairs']): SettingsChange {
  const pairHalfLives: Record<string, Partial<Record<Dimension, HalfLife>>> = {};
  requests?.forEach((request, index) => {
    const source = requireSubject(draft, ['pairs', index, 'source'], request.source);
    const target = requireSubject(draft, ['pairs', index, 'target'], request.target);
    const halfLife = halfLifeOf(draft, ['pairs', index], request);
    if (!source || !target) return;
    const key = pairKey(source.key, target.key);
    const own = (pairHalfLives[key] ??= { ...draft.ledger.settings.pairHalfLives[key] });
    for (const dimension of request.dimension ? [request.dimension] : DIMENSIONS) {
      if (halfLife === undefined) delete own[dimension];
      else own[dimension] = halfLife;
    }
  });
  return { pairHalfLives };
}

export function planConfigure(draft: Draft, request: ConfigureRequest): void {
  const { ledger, now } = draft;
  const { title, daysPerChapter, wallClock, decays } = request;
  // The wall clock needs an epoch. This one makes it start from the story's present.
  const needsEpoch = wallClock && ledger.settings.epoch === undefined;
  const epoch =
    request.epoch ??
    (needsEpoch ? Math.round(now - presentDay(ledger, now) * MS_PER_DAY) : undefined);
  const change = {
    ...omitNullish({ title, daysPerChapter, epoch, wallClock, decays }),
    ...dimensionChanges(draft, request.dimensions),
    ...pairChanges(draft, request.pairs),
    eventKinds: checkEventKinds(draft, request.eventKinds ?? []),
  };
  if (!isDeepStrictEqual(changeSettings(ledger.settings, change), ledger.settings))
    draft.add([{ type: 'settings', change }]);
}
