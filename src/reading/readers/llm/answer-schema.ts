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

const TEXT = { type: 'string' };
const OPTIONAL_TEXT = { type: ['string', 'null'] };
const LEVEL = { type: 'integer' };
const FLAG = { type: 'boolean' };

type OneOf = (values: readonly string[]) => object;

const story = (oneOf: OneOf) => ({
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
      confidence: oneOf(['high', 'medium', 'low']),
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
      confidence: oneOf(['high', 'medium', 'low']),
    }),
  ),
  summary: TEXT,
});

const crime = (oneOf: OneOf) => ({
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
});

/** What a prompt asks about. */
export type Topic = 'story' | 'crime' | 'both';

/** The prompt lists the choices already, so only a small model needs them in its schema too. */
export function answerSchema(topic: Topic, listsChoices: boolean): Record<string, unknown> {
  const oneOf: OneOf = (values) => (listsChoices ? { ...TEXT, enum: values } : TEXT);
  return object({
    ...(topic !== 'crime' && story(oneOf)),
    ...(topic === 'story' ? { hasCrime: FLAG } : crime(oneOf)),
  });
}
