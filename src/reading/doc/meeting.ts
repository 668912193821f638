import type { Person } from './person.js';
import { tell, type Finding } from './finding.js';
import type { Token } from './text.js';

export const IN_COMPANY = 'In company';
export const IN_CONVERSATION = 'In conversation';
export const FIRST_NAMES = 'On first-name terms';

/** The confidence of a meeting whose own passage shows that the two know each other. */
export const CERTAIN = 0.6;
export const LIKELY = 0.5;

/** The confidence of a meeting that may be no more than a mention. */
export const FAINT = 0.25;
const MENTIONS_OF_A_REGULAR = 40;

/** One of the two figures so much that even a passing link to them is of interest. */
export function hasRegular({ source, target }: Pick<Finding, 'source' | 'target'>): boolean {
  return Math.max(source.mentions.length, target.mentions.length) >= MENTIONS_OF_A_REGULAR;
}

export function meeting(
  source: Person,
  target: Person,
  token: Token,
  label: string,
  confidence: number,
  verb: string,
): Finding {
  const reason = tell`${source} ${verb} ${target}.`;
  return { source, target, cited: [token], label, confidence, reason, basis: 'CO_PRESENCE' };
}
