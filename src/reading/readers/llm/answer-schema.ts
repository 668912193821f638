import { ROLES } from '../../../domain/roles.js';
import { TIES } from '../../../domain/ties.js';
import { VERBS } from '../../../domain/verbs.js';

// Strict structured output wants every field required, no others allowed, and null for "absent".
// There are no $refs, which llama.cpp follows unreliably. Answers follow the order of the fields.
const object = (properties: Record<string, object>) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const text = (maxLength: number) => ({ type: 'string', maxLength });
const list = (items: object, maxItems: number) => ({ type: 'array', items, maxItems });
const oneOf = (values: readonly string[]) => ({ type: 'string', enum: values });
const orNull = (schema: object) => ({ anyOf: [schema, { type: 'null' }] });

const NAME = text(80);
const QUOTE = text(600);
const LEVEL = orNull({ type: 'integer', enum: [1, 2, 3, 4, 5] });

/** About one for each short paragraph. The bound is there to stop a model that has begun to repeat itself. */
const CHARACTERS_PER_ITEM = 300;
const MIN_ITEMS = 4;

export function answerSchema(textLength: number): Record<string, unknown> {
  const most = Math.max(MIN_ITEMS, Math.ceil(textLength / CHARACTERS_PER_ITEM));
  return object({
    characters: list(
      object({
        name: NAME,
        aliases: list(NAME, 4),
        role: orNull(oneOf(ROLES.filter((role) => role !== 'OTHER'))),
      }),
      most,
    ),
    concepts: list(NAME, most),
    entities: list(NAME, most),
    interactions: list(
      object({
        quote: QUOTE,
        reasoning: text(300),
        context: text(200),
        source: NAME,
        target: NAME,
        label: text(60),
        tie: orNull(oneOf(TIES)),
        attitude: LEVEL,
        proximity: LEVEL,
        mutual: { type: 'boolean' },
        confidence: oneOf(['high', 'medium', 'low']),
      }),
      most,
    ),
    actions: list(
      object({
        quote: QUOTE,
        actor: NAME,
        verb: oneOf(Object.keys(VERBS)),
        target: orNull(NAME),
        location: orNull(NAME),
        motive: orNull(text(200)),
      }),
      MIN_ITEMS + Math.floor(most / 4),
    ),
    summary: text(600),
  });
}
