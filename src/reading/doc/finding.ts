import type { Basis } from '../../domain/provenance.js';
import type { Claim } from '../reader.js';
import { nameAt, type Person } from './person.js';
import { distinctBy } from './collections.js';
import type { Token } from './text.js';

/** Text that names people as a reader of the given chapter knows them. */
export type Wording = (chapter: number) => string;

/** Builds a wording from a template whose values may be people. */
export function tell(
  strings: TemplateStringsArray,
  ...values: (Person | Wording | string)[]
): Wording {
  return (chapter) =>
    String.raw(
      { raw: strings },
      ...values.map((value) => {
        if (typeof value === 'string') return value;
        return typeof value === 'function' ? value(chapter) : nameAt(value, chapter);
      }),
    );
}

/** The words that a quote must hold. The first is the one that matters most. */
export type Cited = readonly [Token, ...Token[]];

export interface Step {
  readonly cited: Cited;
  readonly reason: Wording;
}

/** A claim before it is given its quote and its wording. */
export interface Finding
  extends
    Step,
    Pick<Claim, 'label' | 'basis' | 'confidence' | 'attitude' | 'mutual' | 'tie' | 'ends'> {
  readonly source: Person;
  readonly target: Person;
  readonly chain?: readonly Step[];
}

export function basisOf({ speech }: Token): Basis {
  return speech ? 'SAID' : 'STATED';
}

export function chapterOf({ cited }: Pick<Step, 'cited'>): number {
  return cited[0].sentence.chapter;
}

export function inReadingOrder(
  { cited: [a] }: Pick<Step, 'cited'>,
  { cited: [b] }: Pick<Step, 'cited'>,
): number {
  return a.sentence.index - b.sentence.index || a.index - b.index;
}

/** The first step from each sentence, so that a chain quotes none twice. */
export function onePerSentence<T extends Step>(steps: readonly T[]): T[] {
  return distinctBy(steps, ({ cited }) => cited[0].sentence);
}

/** An inference is quoted from its last step, which is where a reader could first draw it. */
export function inferredFrom(steps: readonly Step[]): Pick<Finding, 'basis' | 'chain' | 'cited'> {
  const last = steps.toSorted(inReadingOrder).at(-1) as Step;
  return {
    basis: 'INFERRED',
    cited: last.cited,
    chain: steps.map(({ cited, reason }) => ({ cited, reason })),
  };
}
