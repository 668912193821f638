import type { Tie } from '../../domain/ties.js';
import type { CueVerdict } from '../doc/cue.js';
import type { Attitude, Chances, TieVerdict, Verdict } from '../doc/passage.js';
import { softmax } from './logistic.js';

/** `scripts/train-passages.py` writes them beside the weights. */
export interface PassageLabels {
  /** The letter that stands for each mark. */
  readonly marks: Readonly<Record<string, string>>;
  /** In tokens. */
  readonly longest: number;
  readonly acts: readonly string[];
  readonly ties: readonly Tie[];
}

export const MARK = /\[[ABX]\]|\([ABX]>[ABX]\)/g;

const LEAST_CHANCE = 0.05;

/** Takes one head's outputs off the front. Its first means "none". */
function likeliest<Label extends string>(
  logits: number[],
  labels: readonly Label[],
): Chances<Label> {
  return softmax(logits.splice(0, labels.length + 1))
    .slice(1)
    .map((chance, index) => [labels[index]!, chance] as const)
    .filter(([, chance]) => chance >= LEAST_CHANCE)
    .sort((a, b) => b[1] - a[1]);
}

function tieIn(logits: number[], { ties }: PassageLabels): TieVerdict {
  const likely = likeliest(logits, ties);
  const [stated = 0, , over = 0] = softmax(logits);
  return { ties: likely, stated, over };
}

/** Reads the passage model's outputs, in the order of the trainer's `HEADS`. */
export function verdictOf(logits: number[], labels: PassageLabels): Verdict {
  const attitude = (): Attitude => ({
    acts: likeliest(logits, labels.acts),
    levels: softmax(logits.splice(0, 5)),
  });
  return { ofA: attitude(), ofB: attitude(), ...tieIn(logits, labels) };
}

/** Reads the cue model's outputs for one word. Most words are no cue. */
export function cueVerdictsOf(
  at: number,
  logits: number[],
  pointed: number[],
  labels: PassageLabels,
): CueVerdict[] {
  const tie = tieIn(logits, labels);
  const holders = pointed.splice(0, pointed.length / 2);
  return tie.ties.length > 0 ? [{ at, ...tie, holders, owners: pointed }] : [];
}
