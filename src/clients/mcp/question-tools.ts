import { z } from 'zod';
import { counted, plainText, spelt } from '../../domain/wording.js';
import { someOf, whenOf } from '../operations/phrases.js';
import {
  askBriefing,
  askEvents,
  askHistory,
  askPairStrength,
  askProfile,
  askStories,
  type Profile,
} from '../operations/questions.js';
import { askSearch, verdictOn } from '../operations/search.js';
import type { Send } from '../operations/send.js';
import { StoryClient } from '../operations/story-client.js';
import {
  bondItem,
  bondSentence,
  changeItem,
  eventItem,
  interactionItem,
  paragraphs,
  passageItem,
} from './markdown.js';
import { storyKey, tool } from './tool.js';

const name = z.string().describe('A name or an alias.');

const chapter = z
  .int()
  .min(0)
  .optional()
  .describe('Answer as of this chapter, with nothing later.');

/** Strict, because a misspelt `chapter` would show what it was meant to hide. */
const inputOf = <Fields extends z.ZodRawShape>(fields: Fields, limit: number) =>
  z.strictObject({
    ...fields,
    story: storyKey,
    chapter,
    knownBy: z.string().optional().describe('Answer only with what this character knows.'),
    limit: z.int().min(1).max(100).default(limit).describe('How many items at most.'),
  });

const open = (
  send: Send,
  { story, chapter, knownBy }: { story?: string; chapter?: number; knownBy?: string },
) =>
  StoryClient.open(send, { story, knownBy, asOf: chapter === undefined ? undefined : { chapter } });

function factsOf(subject: Profile['subject']) {
  const { aliases, attributes } = subject;
  const {
    description,
    introduction,
    roles = [],
    firstAppearance,
    lastAppearance,
  } = 'roles' in subject ? subject : {};
  return [
    description ?? (introduction && `First met in: “${introduction.text}”`),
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
        `- ${plainText(key)}: ${plainText(title)} (${counted(chapters, 'chapter')}, ${counted(characters, 'character')})`,
    );
    items.push(...damaged.map(({ key, message }) => `- ${plainText(key)}: ${plainText(message)}`));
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
      `**${plainText(subject.name)}** (${spelt(subject.kind)}). ${plainText(factsOf(subject).join(' '))}`.trim(),
      nodes.map(bondItem).join('\n'),
      totalCount > nodes.length && `These are the strongest ${nodes.length} of ${totalCount}.`,
    );
  },
});

const getHistory = tool({
  name: 'get_history',
  description:
    'Tells what passed between two, or between one and anyone: interactions and events, oldest first.',
  input: inputOf({ name, other: name.optional() }, 10),
  async run(send, input) {
    const names = [input.name, input.other ?? []].flat();
    const story = await open(send, input);
    const { subjects, totalCount, interactions } = await askHistory(story, names, input.limit);
    const keys = subjects.map(({ key }) => key);
    const { events, totalCount: eventCount } = await askEvents(story, keys, input.limit);
    const counts = [
      someOf('last', interactions.length, totalCount, 'interaction'),
      ...(eventCount > 0 ? [someOf('last', events.length, eventCount, 'event')] : []),
    ];
    const items = [
      ...interactions.map((told) => ({ day: told.at.day, item: interactionItem(told) })),
      ...events.map((event) => ({ day: event.at.day, item: eventItem(event) })),
    ].sort((a, b) => a.day - b.day);
    return paragraphs(
      `${subjects.map((subject) => plainText(subject.name)).join(' and ')}: ${counts.join(' and ')}.`,
      items.map(({ item }) => item).join('\n'),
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
      return `Nothing has passed between ${subjects.map((subject) => plainText(subject.name)).join(' and ')}.`;
    return paragraphs(
      `At ${whenOf(at)}: ${bondSentence(relationship)} ${bondSentence(relationship.reverse)}`,
      relationship.changes.nodes.toReversed().map(changeItem).join('\n'),
    );
  },
});

const searchStory = tool({
  name: 'search_story',
  description:
    "Finds passages of the story's text, interactions and events by meaning, best first.",
  input: inputOf(
    { query: z.string().describe('A question, or a few words.'), involving: name.optional() },
    5,
  ),
  async run(send, input) {
    const findings = await askSearch(await open(send, input), input.query, input);
    const sections = Object.entries({
      Passages: findings.passages.map(({ passage }) => passageItem(passage)),
      Interactions: findings.hits.map(({ interaction }) => interactionItem(interaction)),
      Events: findings.events.map(({ event }) => eventItem(event)),
    }).map(([heading, items]) => items.length > 0 && `## ${heading}\n${items.join('\n')}`);
    return paragraphs(verdictOn(findings), ...sections, findings.notice);
  },
});

const getBriefing = tool({
  name: 'get_briefing',
  description:
    'Briefs you to play a character: who they are, how they stand with those present and why, and what they recall. It holds no secret that they do not know.',
  input: z.strictObject({
    name,
    present: z.array(name).optional().describe('Who else is there.'),
    about: z.string().optional().describe('The topic or question at hand.'),
    maxTokens: z.int().min(1).optional().describe('Default: 600.'),
    story: storyKey,
    chapter,
  }),
  run: async (send, input) => askBriefing(await open(send, input), input.name, input),
});

export const QUESTION_TOOLS = [
  listStories,
  lookUpCharacter,
  getHistory,
  getStrength,
  searchStory,
  getBriefing,
];
