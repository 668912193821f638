import { ROLES } from '../../../domain/roles.js';
import { TIES } from '../../../domain/ties.js';
import { VERBS } from '../../../domain/verbs.js';

// Strict structured output wants every field required, no others allowed, and null for "absent".
// There are no $refs, which llama.cpp follows unreliably, and no bounds, which several hosts
// refuse. Answers follow the order of the fields.
const object = (properties: Record<string, object>) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const list = (items: object) => ({ type: 'array', items });
const oneOf = (values: readonly string[]) => ({ type: 'string', enum: values });

const TEXT = { type: 'string' };
const OPTIONAL_TEXT = { type: ['string', 'null'] };
const LEVEL = { type: 'integer' };
const FLAG = { type: 'boolean' };
const CONFIDENCE = oneOf(['high', 'medium', 'low']);

const STORY = {
  characters: list(object({ name: TEXT, aliases: list(TEXT), description: TEXT })),
  narrator: OPTIONAL_TEXT,
  wrongAliases: list(TEXT),
  notPeople: list(TEXT),
  concepts: list(TEXT),
  entities: list(TEXT),
  ties: list(
    object({
      quote: TEXT,
      reasoning: TEXT,
      source: TEXT,
      tie: oneOf(TIES),
      target: TEXT,
      word: TEXT,
      ended: FLAG,
      confidence: CONFIDENCE,
    }),
  ),
  interactions: list(
    object({
      quote: TEXT,
      reasoning: TEXT,
      context: TEXT,
      source: TEXT,
      target: TEXT,
      label: TEXT,
      attitude: LEVEL,
      proximity: LEVEL,
      mutual: FLAG,
      confidence: CONFIDENCE,
    }),
  ),
  summary: TEXT,
};

const CRIME = {
  roles: list(object({ name: TEXT, role: oneOf(ROLES.filter((role) => role !== 'OTHER')) })),
  actions: list(
    object({
      quote: TEXT,
      actor: TEXT,
      verb: oneOf(Object.keys(VERBS)),
      target: OPTIONAL_TEXT,
      location: OPTIONAL_TEXT,
      motive: OPTIONAL_TEXT,
    }),
  ),
};

/** By what a prompt asks about. */
export const ANSWER_SCHEMAS = {
  story: object({ ...STORY, hasCrime: FLAG }),
  crime: object(CRIME),
  both: object({ ...STORY, ...CRIME }),
};

export type Topic = keyof typeof ANSWER_SCHEMAS;
