// What the commands and the MCP server ask of the API: each selection, and the type of its answer.

export interface Moment {
  chapter: number | null;
  day: number;
  date: string | null;
}

export const MOMENT = 'chapter day date';

export interface Levels {
  attitude: { value: number; word: string } | null;
  proximity: { value: number; word: string } | null;
}

const LEVELS = 'attitude { value word } proximity { value word }';

export interface Evidence {
  quote: string;
  verified: boolean;
  chapter: { number: number } | null;
}

const EVIDENCE = 'evidence { quote verified chapter { number } }';

export interface Interaction extends Levels {
  key: string;
  source: { name: string };
  target: { name: string };
  mutual: boolean;
  label: string;
  tie: string | null;
  endedTies: string[];
  reasoning: string;
  context: string;
  at: Moment;
  evidence: Evidence;
}

export const INTERACTION = `key source { name } target { name } mutual label tie endedTies reasoning context ${LEVELS} at { ${MOMENT} } ${EVIDENCE}`;

export interface Bond extends Levels {
  source: { name: string };
  target: { name: string };
  ties: string[];
  formerTies: string[];
  strength: number;
  dimensions: Record<string, number>;
  latest: { label: string; evidence: Evidence } | null;
}

export const BOND = `source { name } target { name } ties formerTies strength ${LEVELS}
  dimensions { political personal mentor rival family } latest { label ${EVIDENCE} }`;

export interface Change {
  at: Moment;
  dimension: string;
  oldValue: number;
  newValue: number;
  reason: string;
  interaction: { evidence: Evidence } | null;
}

export const CHANGE = `at { ${MOMENT} } dimension oldValue newValue reason interaction { ${EVIDENCE} }`;

export interface Counted<Node> {
  totalCount: number;
  nodes: Node[];
}
