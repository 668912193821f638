import type { Basis } from '../../domain/provenance.js';
import type { Claim } from '../reader.js';
import { distinctBy } from './collections.js';
import { nameAt, type Person } from './person.js';
import type { Token } from './text.js';

/** A sentence with people in it, who get their names only once its chapter is known. */
export interface Wording {
  readonly strings: readonly string[];
  readonly values: readonly (Person | Wording | string)[];
}

/** Builds a wording from a template. */
export function tell(strings: TemplateStringsArray, ...values: Wording['values']): Wording {
  return { strings, values };
}

/** With the names that a reader of that chapter knows. */
export function textOf({ strings, values }: Wording, chapter: number): string {
  const texts = values.map((value) => {
    if (typeof value === 'string') return value;
    return 'strings' in value ? textOf(value, chapter) : nameAt(value, chapter);
  });
  return String.raw({ raw: strings }, ...texts);
}

/** Marks evidence with the id of the rule that found it. */
export function proposedBy<Evidence extends { rule?: string }>(
  rule: string,
  found: readonly Evidence[],
): Evidence[] {
  return found.map((evidence) => ({ ...evidence, rule }));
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
    Pick<
      Claim,
      'label' | 'basis' | 'confidence' | 'attitude' | 'mutual' | 'tie' | 'tieWord' | 'ends'
    > {
  /** The id of the rule that proposed it, which is set as its stage collects it. */
  readonly rule?: string;
  readonly source: Person;
  readonly target: Person;
  readonly chain?: readonly Step[];
  /** The chapter by which the evidence suffices, where that may be later than its passages. */
  readonly revealedIn?: number;
}

export function basisOf({ speech }: Token): Basis {
  return speech ? 'SAID' : 'STATED';
}

/** 1 for warm, -1 for cold, and 0 for no feeling. */
export function signOf({ attitude = 3 }: Pick<Finding, 'attitude'>): number {
  return Math.sign(attitude - 3);
}

export function chapterOf({ cited }: Pick<Step, 'cited'>): number {
  return cited[0].sentence.chapter;
}

/** The first chapter at which a reader may see it. */
export function revealedInOf({
  revealedIn = 0,
  cited,
}: Pick<Finding, 'cited' | 'revealedIn'>): number {
  return Math.max(revealedIn, chapterOf({ cited }));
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

/** The likeliest few, each from a sentence of its own. */
export function likeliestOf(findings: readonly Finding[], most: number): Finding[] {
  return onePerSentence(findings.toSorted((a, b) => b.confidence - a.confidence)).slice(0, most);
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
