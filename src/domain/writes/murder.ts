import type { Nullable } from '../fields.js';
import { checkPlot } from '../plot/check-plot.js';
import { type Moment, type MomentRequest, MS_PER_DAY, MS_PER_MINUTE } from '../time.js';
import { parseMoment } from '../view/lens.js';
import { type ActionRequest, addActions } from './actions.js';
import type { Draft, Path } from './draft.js';
import { addRoles } from './roles.js';

export interface MurderRequest extends Nullable<{
  framedSuspect: string;
  planted: string;
  accomplices: readonly string[];
  witnesses: readonly string[];
  detective: string;
  motive: string;
  revealedIn: number;
}> {
  readonly killer: string;
  readonly victim: string;
  readonly at: MomentRequest;
  readonly location: string;
}

/** In minutes from the killing. */
const ALLIANCE = -60;
const FRAMING = 1;
const DISCOVERY = 30;

type Step = ActionRequest & { readonly from: Readonly<Record<'actor' | 'target', Path>> };

function stepsOf(murder: MurderRequest, after: (minutes: number) => Moment): Step[] {
  const {
    killer,
    victim,
    location,
    framedSuspect,
    planted,
    accomplices,
    witnesses,
    detective,
    motive,
  } = murder;
  const from = (actor: Path, target: Path) => ({ from: { actor, target } });
  const steps: (Step | false)[] = [
    ...(accomplices ?? []).map((target, index): Step => ({
      actor: killer,
      verb: 'ALLIED_WITH',
      target,
      at: after(ALLIANCE),
      ...from(['killer'], ['accomplices', index]),
    })),
    {
      actor: killer,
      verb: 'KILLED',
      target: victim,
      at: after(0),
      location,
      motive,
      ...from(['killer'], ['victim']),
    },
    ...(witnesses ?? []).map((actor, index): Step => ({
      actor,
      verb: 'WITNESSED',
      target: victim,
      at: after(0),
      location,
      ...from(['witnesses', index], ['victim']),
    })),
    framedSuspect != null && {
      actor: killer,
      verb: 'FRAMED',
      target: framedSuspect,
      at: after(FRAMING),
      location,
      motive: 'deflect suspicion',
      planted,
      ...from(['killer'], ['framedSuspect']),
    },
    detective != null && {
      actor: detective,
      verb: 'DISCOVERED',
      target: victim,
      at: after(DISCOVERY),
      location,
      ...from(['detective'], ['victim']),
    },
  ];
  return steps.filter((step) => step !== false);
}

/** Writes the actions that the constraints call for, and returns their ids in order. */
export function addMurder(draft: Draft, path: Path, murder: MurderRequest): string[] {
  const at = draft.attempt([...path, 'at'], () => parseMoment(draft.ledger, murder.at));
  if (!at) return [];
  // A chapter has no minutes, so the killing is set at its end.
  const after = (minutes: number): Moment =>
    at.date === undefined
      ? { day: draft.ledger.calendar.dayOf(at) + (minutes * MS_PER_MINUTE) / MS_PER_DAY }
      : { date: at.date + minutes * MS_PER_MINUTE };
  const revealedIn = murder.revealedIn ?? at.chapter;
  const steps = stepsOf(murder, after).map((step) => ({ ...step, revealedIn }));
  const ids = addActions(draft, steps, {
    pathOf: (index, field) => [
      ...path,
      ...(field === 'actor' || field === 'target' ? steps[index]!.from[field] : [field]),
    ],
  });
  if (draft.problems.length === 0)
    addRoles(
      draft,
      (murder.accomplices ?? []).map((name) => ({ name, roles: ['accomplice'], revealedIn })),
    );
  return ids;
}

/** Refuses constraints whose own actions would fail the plot check. */
export function planMurder(draft: Draft, murder: MurderRequest): string[] {
  const ids = addMurder(draft, [], murder);
  if (draft.problems.length > 0) return ids;
  for (const { code, message, deeds } of checkPlot(draft.view).errors) {
    const field = code.startsWith('FRAMED')
      ? 'framedSuspect'
      : code === 'ACTS_AFTER_DEATH'
        ? 'victim'
        : 'at';
    // An absent witness is a hole to fill later, and no contradiction.
    if (code !== 'WITNESS_ABSENT' && deeds?.some(({ id }) => ids.includes(id)))
      draft.refuse([field], 'PLOT_CONTRADICTION', message);
  }
  return ids;
}
