import type { Gender, Person } from '../../doc/person.js';

/** Someone the text has in mind: a character, or a person whom it only describes. */
export type Referent = Person | { readonly gender: Gender | undefined; readonly id?: undefined };

const FORGOTTEN = 0.01;

/** How much each person is in the reader's mind. */
export class Salience {
  private readonly weights = new Map<Referent, number>();

  raise(referent: Referent, weight: number): void {
    this.weights.set(referent, (this.weights.get(referent) ?? 0) + weight);
  }

  fade(factor: number): void {
    for (const [referent, weight] of this.weights) {
      if (weight * factor < FORGOTTEN) this.weights.delete(referent);
      else this.weights.set(referent, weight * factor);
    }
  }

  /** Most salient first, after `fit` has scaled each. A fit of zero leaves one out. */
  ranked(fit: (referent: Referent) => number): [Referent, number][] {
    const fitting: [Referent, number][] = [];
    this.weights.forEach((weight, referent) => {
      const scaled = weight * fit(referent);
      if (scaled > 0) fitting.push([referent, scaled]);
    });
    return fitting.sort((a, b) => b[1] - a[1]);
  }
}
