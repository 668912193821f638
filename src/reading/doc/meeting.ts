import { tell, type Finding } from './finding.js';
import type { Person } from './person.js';
import type { Token } from './text.js';

/** Each rule that finds two together, with its label. */
const LABELS = {
  'first-names': 'On first-name terms',
  conversation: 'In conversation',
  'one-conversation': 'In one conversation',
  'face-to-face': 'Face to face',
  company: 'In company',
  'speaks-of': 'Speaks of the other',
  'named-together': 'Named together',
};

export type MeetingRule = keyof typeof LABELS;

export interface Meeting extends Finding {
  readonly rule: MeetingRule;
}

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
  rule: MeetingRule,
  confidence: number,
  verb: string,
): Meeting {
  const reason = tell`${source} ${verb} ${target}.`;
  return {
    rule,
    source,
    target,
    cited: [token],
    label: LABELS[rule],
    confidence,
    reason,
    basis: 'CO_PRESENCE',
  };
}
