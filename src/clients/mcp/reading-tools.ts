import { z } from 'zod';
import { plainText } from '../../domain/wording.js';
import { counted } from '../../domain/wording.js';
import { graphql } from '../operations/graphql.js';
import { ask, type Send, throwIfRefused } from '../operations/send.js';
import { StoryClient } from '../operations/story-client.js';
import { paragraphs } from './markdown.js';
import { storyKey, tool } from './tool.js';

const NEXT = graphql(`query ($story: ID!) {
  nextPassage(story: $story) { id chapter prompt job { chaptersTotal } }
}`);

const OUTCOME = graphql(`query ($story: ID!) {
  story(id: $story) {
    characters(first: 0) { totalCount } interactions(first: 0) { totalCount }
    waitingClaims(first: 0) { totalCount } readingEstimate(llm: { agent: true }) { calls }
  }
}`);

const READ_AGAIN = graphql(`mutation ($story: ID!) {
  readAgain(input: { story: $story, llm: { agent: true } }) { userErrors { code message } }
}`);

const SUBMIT = graphql(`mutation ($input: SubmitReadingInput!) {
  submitReading(input: $input) { userErrors { code message } rejected { list claim reason } }
}`);

async function outcomeOf(send: Send, key: string): Promise<string> {
  const { story } = await ask(send, OUTCOME, { story: key });
  if (!story)
    return `There is no story "${plainText(key)}". The user starts a reading with: storygraph read FILE --reader agent`;
  const { characters, interactions, waitingClaims, readingEstimate } = story;
  return paragraphs(
    `No passage waits. "${plainText(key)}" has ${counted(characters.totalCount, 'character')} and ${counted(interactions.totalCount, 'interaction')}, with ${counted(waitingClaims.totalCount, 'claim')} waiting for more evidence or for the user.`,
    readingEstimate.calls > 0 &&
      'If the user wants you to read its stored text, in place of an earlier reader, call next_passage with start: true.',
  );
}

const nextPassage = tool({
  name: 'next_passage',
  description:
    'Gives the next passage of a book that you are reading, with what to record about it. Answer it with submit_reading.',
  input: z.strictObject({
    story: storyKey,
    start: z
      .boolean()
      .optional()
      .describe(
        "If no reading waits, starts one of the story's stored text. It replaces an earlier reader's claims.",
      ),
  }),
  writes: true,
  async run(send, { story, start }) {
    const { key } = await StoryClient.open(send, { story });
    const next = async () => (await ask(send, NEXT, { story: key })).nextPassage;
    let passage = await next();
    if (!passage && start) {
      throwIfRefused((await ask(send, READ_AGAIN, { story: key })).readAgain.userErrors);
      passage = await next();
    }
    if (!passage) return outcomeOf(send, key);
    const { id, chapter, job, prompt } = passage;
    return `Passage ${id}, from chapter ${chapter} of ${job.chaptersTotal}. Give your JSON answer to submit_reading.\n\n${prompt}`;
  },
});

const submitReading = tool({
  name: 'submit_reading',
  description:
    'Stores your answer to the passage that next_passage gave, and says what was rejected.',
  input: z.strictObject({
    story: storyKey,
    passage: z.string().describe("The passage's id."),
    answer: z
      .union([z.looseObject({}), z.string()])
      .describe('The JSON object that the passage asks for.'),
  }),
  writes: true,
  async run(send, { story, passage, answer }) {
    const { key } = await StoryClient.open(send, { story });
    const text = typeof answer === 'string' ? answer : JSON.stringify(answer);
    const { userErrors, rejected } = (
      await ask(send, SUBMIT, { input: { story: key, passage, answer: text } })
    ).submitReading;
    throwIfRefused(userErrors);
    return paragraphs(
      rejected.length === 0 ? 'Stored.' : `Stored, except for ${counted(rejected.length, 'item')}:`,
      rejected
        .map(({ list, claim, reason }) => `- ${plainText(`${list} ${claim}: ${reason}`)}`)
        .join('\n'),
      'Call next_passage to go on.',
    );
  },
});

export const READING_TOOLS = [nextPassage, submitReading];

export function readingPrompt(story: string | undefined): string {
  return `Read ${story ? `the story ${JSON.stringify(story)}` : 'the waiting book'} into StoryGraph. Call next_passage with start: true, do as the passage's task says, and give your answer to submit_reading. Repeat with next_passage until no passage waits, without stopping to ask me. Read each passage whole. Then tell me in a few lines who the main characters are.`;
}
