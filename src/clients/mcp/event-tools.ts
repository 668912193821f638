import { z } from 'zod';
import { DIMENSIONS } from '../../domain/dimensions.js';
import { StoryGraphError } from '../../domain/errors.js';
import { namesOf, plainText } from '../../domain/wording.js';
import { EVENT, MOMENT } from '../operations/fields.js';
import { graphql } from '../operations/graphql.js';
import { whenOf } from '../operations/phrases.js';
import { ask, throwIfRefused } from '../operations/send.js';
import { StoryClient } from '../operations/story-client.js';
import { eventItem, paragraphs } from './markdown.js';
import { day, knownTo, storyKey, tool } from './tool.js';

const RECORD = graphql(
  `mutation ($input: RecordEventsInput!) {
    recordEvents(input: $input) {
      userErrors { code message } warnings { message } created { name } events { ...Event }
    }
  }`,
  [EVENT],
);

const eventInput = z.strictObject({
  story: storyKey.describe("The story's key. A new key starts a story."),
  what: z.string().describe('What happened, in a sentence that names those in it.'),
  actor: z.string().describe('Who did or said it. A new name becomes a character.'),
  target: z.string().optional().describe('For a deed: to whom it was done.'),
  effect: z
    .number()
    .min(-1)
    .max(1)
    .optional()
    .describe(
      "For a deed: how it moves the target's feeling for the actor, from -1 to 1. A small kindness is 0.1.",
    ),
  dimension: z.enum(DIMENSIONS).default('PERSONAL').describe('Which feeling a deed moves.'),
  topic: z.string().optional().describe('For a speech: what it is about.'),
  stance: z.enum(['SUPPORT', 'OPPOSE', 'NEUTRAL']).default('NEUTRAL').describe('Of a speech.'),
  words: z.string().optional().describe('For a speech: what was said.'),
  day,
  knownTo,
});

function bodyOf(input: z.infer<typeof eventInput>) {
  const { what, actor, target, effect, dimension, topic, stance, words } = input;
  if (topic !== undefined && effect === undefined) {
    const audience = target === undefined ? undefined : [target];
    return { reason: what, speech: { speaker: actor, topic, stance, content: words, audience } };
  }
  if (target !== undefined && effect !== undefined && (topic ?? words) === undefined)
    return {
      adjustment: { source: target, target: actor, dimension, change: effect, reason: what },
    };
  throw new StoryGraphError(
    'INVALID_INPUT',
    'Give either a target and an effect, for a deed, or a topic, for a speech.',
  );
}

const recordEvent = tool({
  name: 'record_event',
  description:
    'Records something that happened in play and needs no quote: a deed (target and effect) or a speech (topic). With knownTo it is a secret.',
  input: eventInput,
  writes: true,
  async run(send, input) {
    const { key } = await StoryClient.open(send, input);
    const at = input.day === undefined ? undefined : { day: input.day };
    const { recordEvents } = await ask(send, RECORD, {
      input: { story: key, events: [{ ...bodyOf(input), at, knownTo: input.knownTo }] },
    });
    const { userErrors, warnings, created, events } = recordEvents;
    throwIfRefused(userErrors);
    return paragraphs(
      `Recorded in "${plainText(key)}":`,
      events.map(eventItem).join('\n'),
      created.length > 0 && `New to the story: ${plainText(namesOf(created))}.`,
      ...warnings.map(({ message }) => plainText(message)),
    );
  },
});

const ADVANCE = graphql(
  `mutation ($input: AdvanceTimeInput!) {
    advanceTime(input: $input) { userErrors { code message } story { at { ...Moment } } }
  }`,
  [MOMENT],
);

const advanceTime = tool({
  name: 'advance_time',
  description: "Moves the story's present on, so that feelings fade. Time does not turn back.",
  input: z.strictObject({ story: storyKey, days: z.number().min(0).describe('How far.') }),
  writes: true,
  async run(send, { story, days }) {
    const { key } = await StoryClient.open(send, { story });
    const { advanceTime: answer } = await ask(send, ADVANCE, { input: { story: key, days } });
    throwIfRefused(answer.userErrors);
    return `It is now ${whenOf(answer.story!.at)}.`;
  },
});

export const EVENT_TOOLS = [recordEvent, advanceTime];
