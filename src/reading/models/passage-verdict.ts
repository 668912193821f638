import type { Tie } from '../../domain/ties.js';
import type { Attitude, Verdict } from '../doc/passage.js';
import { softmax } from './network.js';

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

/** Reads the model's outputs, in the order of the trainer's `HEADS`. */
export function verdictOf(logits: number[], { acts, ties }: PassageLabels): Verdict {
  const next = (size: number) => softmax(logits.splice(0, size));
  // The first output of each such head means "none".
  const likeliest = <Label extends string>(labels: readonly Label[]) =>
    next(labels.length + 1)
      .slice(1)
      .map((chance, index) => [labels[index]!, chance] as const)
      .filter(([, chance]) => chance >= LEAST_CHANCE)
      .sort((a, b) => b[1] - a[1]);
  const attitude = (): Attitude => ({ acts: likeliest(acts), levels: next(5) });
  const [ofA, ofB, likelyTies] = [attitude(), attitude(), likeliest(ties)];
  const [stated = 0, , over = 0] = next(3);
  return { ofA, ofB, ties: likelyTies, stated, over };
}
