import { z } from 'zod';
import { DIMENSIONS } from '../../domain/dimensions.js';
import { TIES } from '../../domain/ties.js';
import { plainText } from '../../domain/wording.js';
import {
  JOINED_KINDS,
  RELATIONSHIP_TYPES,
  type Scale,
  WORD_MAPPINGS,
} from '../../domain/vocabulary.js';
import { INTERACTION } from '../operations/fields.js';
import { graphql } from '../operations/graphql.js';
import { ask, throwIfRefused } from '../operations/send.js';
import { StoryClient } from '../operations/story-client.js';
import { interactionItem, paragraphs } from './markdown.js';
import { day, knownTo, storyKey, tool } from './tool.js';

const RECORD = graphql(
  `mutation ($input: IngestInput!) {
    ingest(input: $input) {
      userErrors { code message } warnings { code message } created { name }
      interactions { ...Interaction }
    }
  }`,
  [INTERACTION],
);

export const level = (scale: Scale, meaning: string) =>
  z
    .union([z.string(), z.int()])
    .optional()
    .describe(
      `${meaning}, from 1 to 5 or as a word. Between characters: ${WORD_MAPPINGS.has_relationship_with[scale].join(', ')}.`,
    );

const input = z.strictObject({
  story: storyKey.describe("The story's key. A new key starts a story."),
  source: z.string().describe('Who feels or acts. A new name becomes a character.'),
  target: z.string().describe('Towards whom or what.'),
  label: z
    .string()
    .describe('What passes between them, such as "Secret Alliance". No mere sentiment.'),
  quote: z.string().describe('The passage that proves it: verbatim, three sentences at most.'),
  offPage: z
    .boolean()
    .optional()
    .describe('Whether the quote is a note, or was spoken in play, and so is not in the text.'),
  reasoning: z.string().describe('What in the passage shows it.'),
  context: z.string().describe('What is going on at the time.'),
  attitude: level('attitude', 'How source feels'),
  proximity: level('proximity', 'How well source knows target'),
  tie: z.enum(TIES).optional().describe('What source is to target.'),
  dimension: z.enum(DIMENSIONS).optional().describe("Default: the tie's, else PERSONAL."),
  mutual: z.boolean().optional().describe('Whether target feels the same.'),
  chapter: z.int().optional().describe("The quote's chapter."),
  day,
  knownTo,
  type: z
    .enum(RELATIONSHIP_TYPES)
    .optional()
    .describe(
      'Needed only to bring in a concept or an entity: engages_with runs from a character to a concept, and associated_with to an entity.',
    ),
});

export const levelInput = (scale: Scale, given: string | number | undefined) =>
  /^\d$/.test(String(given)) || typeof given === 'number'
    ? { [scale]: Number(given) }
    : { [`${scale}Word`]: given };

export const recordRelationship = tool({
  name: 'record_relationship',
  description:
    'Records one moment between two, with the quote that proves it. Where the story has the text, the quote must be in it, or be offPage.',
  input,
  writes: true,
  async run(send, { story, quote, offPage, chapter, day, attitude, proximity, type, ...told }) {
    const { key } = await StoryClient.open(send, { story });
    const declared = (kind: string) =>
      [told.source, told.target]
        .filter((_, side) => type && JOINED_KINDS[type][side] === kind)
        .map((name) => ({ name, revealedIn: chapter }));
    const interaction = {
      ...told,
      ...levelInput('attitude', attitude),
      ...levelInput('proximity', proximity),
      evidence: { quote, chapter, offPage },
      at: day === undefined ? undefined : { day },
    };
    const { ingest } = await ask(send, RECORD, {
      input: {
        story: key,
        concepts: declared('CONCEPT'),
        entities: declared('ENTITY'),
        interactions: [interaction],
      },
    });
    throwIfRefused(ingest.userErrors);
    const created = ingest.created.map(({ name }) => plainText(name));
    return paragraphs(
      `Recorded in "${plainText(key)}":`,
      ingest.interactions.map(interactionItem).join('\n'),
      created.length > 0 && `New to the story: ${created.join(', ')}.`,
      ...ingest.warnings.map(({ message }) => plainText(message)),
    );
  },
});
