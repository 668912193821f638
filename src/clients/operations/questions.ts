import { StoryGraphError } from '../../domain/errors.js';
import {
  BOND,
  type Bond,
  type Change,
  CHANGE,
  type Counted,
  INTERACTION,
  type Interaction,
  type Moment,
  MOMENT,
} from './fields.js';
import { findSubject, type Named } from './find-subject.js';
import { PAGE_INFO } from './pages.js';
import type { Send } from './send.js';
import { allStories, type DamagedStory, type StoryClient } from './story-client.js';

const MAX_PAGE = 500;

export interface StorySummary {
  key: string;
  title: string;
  chapters: number;
  characters: number;
  interactions: number;
  events: number;
}

export async function askStories(
  send: Send,
): Promise<{ stories: StorySummary[]; damaged: DamagedStory[] }> {
  const lists = ['characters', 'interactions', 'events'] as const;
  const { stories, damaged } = await allStories<
    Pick<StorySummary, 'key' | 'title' | 'chapters'> &
      Record<(typeof lists)[number], Counted<never>>
  >(
    send,
    `key title chapters: chapterCount ${lists.map((list) => `${list}(first: 0) { totalCount }`).join(' ')}`,
  );
  const summaries = stories.map((story) => ({
    ...story,
    characters: story.characters.totalCount,
    interactions: story.interactions.totalCount,
    events: story.events.totalCount,
  }));
  return { stories: summaries, damaged };
}

async function findAll(story: StoryClient, names: readonly string[]): Promise<Named[]> {
  const subjects: Named[] = [];
  for (const name of names) subjects.push(await findSubject(story, name));
  const [first, second] = subjects;
  if (!second || first?.key !== second.key) return subjects;
  throw new StoryGraphError('SELF_RELATIONSHIP', `Both names mean ${second.name}.`);
}

export interface History {
  subjects: Named[];
  totalCount: number;
  /** The latest, oldest first. */
  interactions: Interaction[];
}

/** Of one subject with anyone, or of two with each other. */
export async function askHistory(
  story: StoryClient,
  names: readonly string[],
  limit = Infinity,
): Promise<History> {
  const subjects = await findAll(story, names);
  const [{ key }, other] = subjects as [Named, Named?];
  const list = other
    ? 'holder: relationship(source: $key, target: $other) { page: history'
    : 'holder: subject(name: $key) { page: interactions';
  const selection = `${list}(first: $first, after: $after, newestFirst: true) { totalCount nodes { ${INTERACTION} } ${PAGE_INFO} } }`;
  type Page = Counted<Interaction> & { pageInfo: { hasNextPage: boolean; endCursor: string } };
  const newest: Interaction[] = [];
  let page: Page | undefined;
  do {
    const { holder } = await story.ask<{ holder: { page: Page } | null }>(selection, {
      key: ['String!', key],
      ...(other && { other: ['String!', other.key] }),
      first: ['Int!', Math.min(MAX_PAGE, limit - newest.length)],
      after: ['String', page?.pageInfo.endCursor],
    });
    page = holder?.page;
    newest.push(...(page?.nodes ?? []));
  } while (page?.pageInfo.hasNextPage && newest.length < limit);
  return { subjects, totalCount: page?.totalCount ?? 0, interactions: newest.reverse() };
}

export interface PairStrength {
  subjects: Named[];
  at: Moment;
  /** The changes come newest first. */
  relationship: (Bond & { reverse: Bond; changes: Counted<Change> }) | null;
}

export async function askPairStrength(
  story: StoryClient,
  names: readonly [string, string],
  limit: number,
): Promise<PairStrength> {
  const subjects = await findAll(story, names);
  const answer = await story.ask<Omit<PairStrength, 'subjects'>>(
    `at { ${MOMENT} } relationship(source: $source, target: $target) {
      ${BOND} reverse { ${BOND} } changes(first: $first) { totalCount nodes { ${CHANGE} } }
    }`,
    {
      source: ['String!', subjects[0]!.key],
      target: ['String!', subjects[1]!.key],
      first: ['Int!', limit],
    },
  );
  return { subjects, ...answer };
}

export interface Profile extends Named {
  kind: string;
  aliases: string[];
  attributes: { name: string; value: string }[];
  roles?: string[];
  firstAppearance?: { number: number } | null;
  lastAppearance?: { number: number } | null;
  /** Most strongly felt first. */
  relationships: Counted<Bond>;
}

export async function askProfile(
  story: StoryClient,
  name: string,
  limit: number,
): Promise<{ at: Moment; subject: Profile }> {
  const { key } = await findSubject(story, name);
  return story.ask(
    `at { ${MOMENT} } subject(name: $key) {
      key name kind aliases attributes { name value }
      ... on Character { roles firstAppearance { number } lastAppearance { number } }
      relationships(first: $first) { totalCount nodes { ${BOND} } }
    }`,
    { key: ['String!', key], first: ['Int!', limit] },
  );
}

export interface Findings {
  byMeaning: boolean;
  notice: string | null;
  hits: { score: number; interaction: Interaction }[];
}

export async function askSearch(
  story: StoryClient,
  query: string,
  { involving, limit }: { involving?: string; limit: number },
): Promise<Findings> {
  const subject = involving === undefined ? undefined : await findSubject(story, involving);
  const { search } = await story.ask<{ search: Findings }>(
    `search(query: $query, involving: $involving, first: $first) {
      byMeaning notice hits: nodes { score interaction { ${INTERACTION} } }
    }`,
    { query: ['String!', query], involving: ['String', subject?.key], first: ['Int!', limit] },
  );
  return search;
}
