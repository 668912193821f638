import type { Nullable } from '../fields.js';
import type { MomentRequest } from '../time.js';
import { presentDay } from '../view/lens.js';
import type { Draft } from './draft.js';
import { MomentResolver } from './moments.js';

export function planAdvance(
  draft: Draft,
  { to, days }: Nullable<{ to: MomentRequest; days: number }>,
): void {
  if ((to == null) === (days == null))
    return draft.refuse(['to'], 'INVALID_INPUT', 'Give either to or days.');
  const path = [to ? 'to' : 'days'];
  const present = presentDay(draft.ledger, draft.now);
  const at = new MomentResolver(draft).fix(path, to ?? { day: present + days! });
  if (!at) return;
  const day = draft.ledger.calendar.dayOf(at);
  if (day < present)
    draft.refuse(
      path,
      'INVALID_MOMENT',
      `The story already stands at day ${present}, and time does not turn back. To look back, read it asOf.`,
    );
  else if (day > present) draft.add([{ type: 'advance', at }]);
}
