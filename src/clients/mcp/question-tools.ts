import { z } from 'zod';
import { counted, spelt } from '../../domain/wording.js';
import { someOf, whenOf } from '../operations/phrases.js';
import {
  askHistory,
  askPairStrength,
  askProfile,
  askSearch,
  askStories,
  type Profile,
} from '../operations/questions.js';
import type { Send } from '../operations/send.js';
import { StoryClient } from '../operations/story-client.js';
import {
  bondItem,
  bondSentence,
  changeItem,
  interactionItem,
  paragraphs,
  plain,
} from './markdown.js';
import { storyKey, tool } from './tool.js';

const name = z.string().describe('A name or an alias.');

/** Strict, because a misspelt `chapter` would show what it was meant to hide. */
const inputOf = <Fields extends z.ZodRawShape>(fields: Fields, limit: number) =>
  z.strictObject({
    ...fields,
    story: storyKey,
    chapter: z.int().min(0).optional().describe('Answer as of this chapter, with nothing later.'),
    limit: z.int().min(1).max(100).default(limit).describe('How many items at most.'),
  });

const open = (send: Send, { story, chapter }: { story?: string; chapter?: number }) =>
  StoryClient.open(send, { story, asOf: chapter === undefined ? undefined : { chapter } });

function factsOf(subject: Profile['subject']) {
  const { aliases, attributes } = subject;
  const {
    description,
    roles = [],
    firstAppearance,
    lastAppearance,
  } = 'roles' in subject ? subject : {};
  return [
    description,
    aliases.length > 0 && `Also called ${aliases.join(', ')}.`,
    roles.length > 0 && `Roles: ${roles.map(spelt).join(', ')}.`,
    ...attributes.map((attribute) => `${attribute.name}: ${attribute.value}.`),
    firstAppearance && `Seen from chapter ${firstAppearance.number} to ${lastAppearance?.number}.`,
  ].filter(Boolean);
}

const listStories = tool({
  name: 'list_stories',
  description: 'Lists the stories, with their keys.',
  input: z.strictObject({}),
  async run(send) {
    const { stories, damaged } = await askStories(send);
    const items = stories.map(
      ({ key, title, chapters, characters }) =>
        `- ${plain(key)}: ${plain(title)} (${counted(chapters, 'chapter')}, ${counted(characters, 'character')})`,
    );
    items.push(...damaged.map(({ key, message }) => `- ${plain(key)}: ${plain(message)}`));
    return items.join('\n') || 'There are no stories yet.';
  },
});

const lookUpCharacter = tool({
  name: 'look_up_character',
  description:
    'Tells who someone is: their names, roles and strongest relationships, each with a quote.',
  input: inputOf({ name }, 8),
  async run(send, input) {
    const { subject } = await askProfile(await open(send, input), input.name, input.limit);
    const { nodes, totalCount } = subject.relationships;
    return paragraphs(
      `**${plain(subject.name)}** (${spelt(subject.kind)}). ${plain(factsOf(subject).join(' '))}`.trim(),
      nodes.map(bondItem).join('\n'),
      totalCount > nodes.length && `These are the strongest ${nodes.length} of ${totalCount}.`,
    );
  },
});

const getHistory = tool({
  name: 'get_history',
  description:
    'Tells what passed between two, or between one and anyone, oldest first, with the quotes.',
  input: inputOf({ name, other: name.optional() }, 10),
  async run(send, input) {
    const names = [input.name, input.other ?? []].flat();
    const { subjects, totalCount, interactions } = await askHistory(
      await open(send, input),
      names,
      input.limit,
    );
    const count = someOf('last', interactions.length, totalCount, 'interaction');
    return paragraphs(
      `${subjects.map((subject) => plain(subject.name)).join(' and ')}: ${count}.`,
      interactions.map(interactionItem).join('\n'),
    );
  },
});

const getStrength = tool({
  name: 'get_strength',
  description:
    'Tells how two feel about each other, and the latest steps that brought the first to it.',
  input: inputOf({ source: name, target: name }, 6),
  async run(send, input) {
    const { source, target, limit } = input;
    const { subjects, at, relationship } = await askPairStrength(
      await open(send, input),
      [source, target],
      limit,
    );
    if (!relationship)
      return `Nothing has passed between ${subjects.map((subject) => plain(subject.name)).join(' and ')}.`;
    return paragraphs(
      `At ${whenOf(at)}: ${bondSentence(relationship)} ${bondSentence(relationship.reverse)}`,
      relationship.changes.nodes.toReversed().map(changeItem).join('\n'),
    );
  },
});

const searchStory = tool({
  name: 'search_story',
  description: 'Finds interactions by meaning, best first, with the quotes.',
  input: inputOf(
    { query: z.string().describe('A question, or a few words.'), involving: name.optional() },
    5,
  ),
  async run(send, input) {
    const { hits, notice } = await askSearch(await open(send, input), input.query, input);
    const items = hits.map(({ interaction }) => interactionItem(interaction));
    return paragraphs(items.join('\n') || 'Nothing was found.', notice);
  },
});

export const QUESTION_TOOLS = [listStories, lookUpCharacter, getHistory, getStrength, searchStory];
