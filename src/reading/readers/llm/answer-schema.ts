import { ROLES } from '../../../domain/roles.js';
import { TIES } from '../../../domain/ties.js';
import { VERBS } from '../../../domain/verbs.js';

/** What a prompt asks about. */
export type Topic = 'story' | 'crime' | 'both';

/** More than the densest passage holds. The bound is there to stop a model that repeats itself. */
const CHARACTERS_PER_ITEM = 100;
const MIN_ITEMS = 3;

// Strict structured output wants every field required, no others allowed, and null for "absent".
// There are no $refs, which llama.cpp follows unreliably. Answers follow the order of the fields.
const object = (properties: Record<string, object>) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/**
 * A small model needs choices and bounds to keep it on track. A large one is spared them: they
 * cost tokens, the prompt lists the choices already, and several hosts refuse bounds.
 */
export function answerSchema(
  topic: Topic,
  textLength: number,
  isSmallModel: boolean,
): Record<string, unknown> {
  const bounded = (bounds: object) => (isSmallModel ? bounds : {});
  const most = Math.max(MIN_ITEMS, Math.ceil(textLength / CHARACTERS_PER_ITEM));
  const list = (items: object, maxItems = most) => ({
    type: 'array',
    items,
    ...bounded({ maxItems }),
  });
  const text = (maxLength: number) => ({ type: 'string', ...bounded({ maxLength }) });
  const oneOf = (values: readonly string[]) => ({ type: 'string', ...bounded({ enum: values }) });
  const level = { type: 'integer', ...bounded({ enum: [1, 2, 3, 4, 5] }) };
  const [name, quote, note, flag] = [text(80), text(400), text(160), { type: 'boolean' }];
  const optional = { ...note, type: ['string', 'null'] };
  const confidence = oneOf(['high', 'medium', 'low']);

  const story = {
    characters: list(object({ name, aliases: list(name, 6), description: note })),
    narrator: optional,
    wrongAliases: list(name),
    notPeople: list(name),
    concepts: list(name),
    entities: list(name),
    ties: list(
      object({
        quote,
        reasoning: note,
        source: name,
        tie: oneOf(TIES),
        target: name,
        word: text(60),
        ended: flag,
        confidence,
      }),
    ),
    interactions: list(
      object({
        quote,
        reasoning: note,
        context: note,
        source: name,
        target: name,
        label: name,
        attitude: level,
        proximity: level,
        mutual: flag,
        confidence,
      }),
    ),
    summary: text(400),
  };
  const crime = {
    roles: list(object({ name, role: oneOf(ROLES.filter((role) => role !== 'OTHER')) })),
    actions: list(
      object({
        quote,
        actor: name,
        verb: oneOf(Object.keys(VERBS)),
        target: optional,
        location: optional,
        motive: optional,
      }),
    ),
  };
  return object({
    ...(topic !== 'crime' && story),
    ...(topic === 'story' ? { hasCrime: flag } : crime),
  });
}
