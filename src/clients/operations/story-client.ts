import { StoryGraphError } from '../../domain/errors.js';
import { didYouMean } from './did-you-mean.js';
import { allPages, type Page, PAGE_INFO } from './pages.js';
import { ask, type Send } from './send.js';

export type AsOf = { chapter: number } | { day: number } | { date: string };

export interface StoryOptions {
  /** Default: the only one. */
  readonly story?: string;
  readonly asOf?: AsOf;
}

export interface DamagedStory {
  readonly key: string;
  readonly message: string;
}

export async function allStories<Story>(
  send: Send,
  fields: string,
): Promise<{ stories: Story[]; damaged: DamagedStory[] }> {
  const query = `query ($after: String) {
    stories(after: $after) { nodes { ${fields} } damaged { key message } ${PAGE_INFO} }
  }`;
  const damaged: DamagedStory[] = [];
  const stories = await allPages(async (after) => {
    const page = await ask<{ stories: Page<Story> & { damaged: DamagedStory[] } }>(send, query, {
      after,
    });
    damaged.push(...page.stories.damaged);
    return page.stories;
  });
  return { stories, damaged };
}

const MAX_LISTED = 20;

export async function keysOfStories(send: Send): Promise<string[]> {
  const { stories, damaged } = await allStories<{ key: string }>(send, 'key');
  return [...stories, ...damaged].map(({ key }) => key);
}

function listOf(keys: readonly string[]): string {
  if (keys.length === 0) return 'There are no stories yet.';
  const more = keys.length > MAX_LISTED ? `, and ${keys.length - MAX_LISTED} more` : '';
  return `The stories are: ${keys.slice(0, MAX_LISTED).join(', ')}${more}.`;
}

/** One story at one moment, as a client of the API sees it. */
export class StoryClient {
  private constructor(
    private readonly send: Send,
    readonly key: string,
    readonly asOf: AsOf | undefined,
  ) {}

  static async open(send: Send, { story, asOf }: StoryOptions): Promise<StoryClient> {
    if (story !== undefined) return new StoryClient(send, story, asOf);
    const keys = await keysOfStories(send);
    if (keys.length === 1) return new StoryClient(send, keys[0]!, asOf);
    throw new StoryGraphError('REQUIRED', `Say which story. ${listOf(keys)}`);
  }

  /** `variables` are by name, each with its GraphQL type and its value. */
  async ask<Data>(
    selection: string,
    variables: Record<string, readonly [type: string, value: unknown]> = {},
  ): Promise<Data> {
    const given = Object.entries({
      ...variables,
      id: ['ID!', this.key],
      asOf: ['MomentInput', this.asOf],
    });
    const declared = given.map(([name, [type]]) => `$${name}: ${type as string}`).join(', ');
    const { story } = await ask<{ story: Data | null }>(
      this.send,
      `query (${declared}) { story(id: $id, asOf: $asOf) { ${selection} } }`,
      Object.fromEntries(given.map(([name, [, value]]) => [name, value])),
    );
    if (story) return story;
    const keys = await keysOfStories(this.send);
    const hint =
      didYouMean(
        this.key,
        keys.map((key) => [key]),
      ) ?? listOf(keys);
    throw new StoryGraphError('STORY_NOT_FOUND', `There is no story "${this.key}". ${hint}`);
  }
}
