import type { ResultOf, TadaDocumentNode } from 'gql.tada';
import { StoryGraphError } from '../../domain/errors.js';
import { searchNames } from '../../domain/search-names.js';
import { suggestion } from './did-you-mean.js';
import { graphql } from './graphql.js';
import { allPages, type Page } from './pages.js';
import { ask, type Send } from './send.js';

export type AsOf = { chapter: number } | { day: number } | { date: string };

export interface StoryOptions {
  /** Default: the only one. */
  readonly story?: string;
  readonly asOf?: AsOf;
  /** A character, to whose knowledge the answers are limited. */
  readonly knownBy?: string;
}

export const LISTING = graphql(`fragment Listing on StoryConnection {
  damaged { key message } pageInfo { hasNextPage endCursor }
}`);
type Listing = ResultOf<typeof LISTING>;

const KEYS = graphql(
  'query ($after: String) { stories(first: 500, after: $after) { nodes { key } ...Listing } }',
  [LISTING],
);

export async function allStories<Story>(
  send: Send,
  query: TadaDocumentNode<{ stories: Page<Story> & Listing }, { after?: string | null }>,
) {
  const damaged: Listing['damaged'] = [];
  const stories = await allPages<Story>(async (after) => {
    const page = await ask(send, query, { after });
    damaged.push(...page.stories.damaged);
    return page.stories;
  });
  return { stories, damaged };
}

const MAX_LISTED = 20;

export async function keysOfStories(send: Send): Promise<string[]> {
  const { stories, damaged } = await allStories(send, KEYS);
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
    private readonly knownBy?: string,
  ) {}

  static async open(send: Send, { story, asOf, knownBy }: StoryOptions): Promise<StoryClient> {
    const keys = story === undefined ? await keysOfStories(send) : [story];
    if (keys.length === 1) return new StoryClient(send, keys[0]!, asOf, knownBy);
    throw new StoryGraphError('REQUIRED', `Say which story. ${listOf(keys)}`);
  }

  /** Fills in the query's `$id`, `$asOf` and `$knownBy`, and returns its `story`. */
  async ask<Story, Variables extends { id: string }>(
    query: TadaDocumentNode<{ story: Story | null }, Variables>,
    variables: NoInfer<Omit<Variables, 'id' | 'asOf' | 'knownBy'>>,
  ): Promise<Story> {
    const all: object = { ...variables, id: this.key, asOf: this.asOf, knownBy: this.knownBy };
    const { story } = await ask(this.send, query, all as Variables);
    if (story) return story;
    const keys = await keysOfStories(this.send);
    const alike = searchNames(
      this.key,
      keys.map((name) => ({ name, aliases: [] })),
    );
    const hint = suggestion(alike.map(({ name }) => name)) ?? listOf(keys);
    throw new StoryGraphError('STORY_NOT_FOUND', `There is no story "${this.key}". ${hint}`);
  }
}
