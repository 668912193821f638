import type { Moment, MomentRequest } from '../time.js';
import { parseMoment, presentDay } from '../view/lens.js';
import type { Draft, Path } from './draft.js';

/** Fixes the moments of one request in turn, as if each entry were written by itself. */
export class MomentResolver {
  private present: number;
  private hasMoments: boolean;
  private isDated: boolean;

  constructor(private readonly draft: Draft) {
    this.present = presentDay(draft.ledger, draft.now);
    ({ hasMoments: this.hasMoments, isDated: this.isDated } = draft.ledger.extent);
  }

  /** The given moment, else the chapter, else the story's present. */
  fix(path: Path, given: MomentRequest | null | undefined, chapter?: number): Moment | undefined {
    return this.draft.attempt(path, () => {
      const moment = given
        ? parseMoment(this.draft.ledger, given)
        : chapter === undefined
          ? this.presentMoment()
          : { chapter };
      if (moment.date !== undefined) this.admitDate(moment.date);
      this.present = Math.max(this.present, this.draft.ledger.calendar.dayOf(moment));
      this.hasMoments = true;
      return moment;
    });
  }

  private presentMoment(): Moment {
    const { calendar, settings } = this.draft.ledger;
    const date = this.isDated || settings.wallClock ? calendar.dateOf(this.present) : undefined;
    return date === undefined ? { day: this.present } : { date };
  }

  private admitDate(date: number): void {
    if (this.draft.ledger.settings.epoch === undefined) {
      if (this.hasMoments) return;
      this.draft.add([{ type: 'settings', change: { epoch: date } }]);
      this.present = 0;
    }
    this.isDated = true;
  }
}
