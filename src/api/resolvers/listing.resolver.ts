import type { FieldNode, GraphQLResolveInfo } from 'graphql';
import {
  Args,
  Authorized,
  Ctx,
  Field,
  FieldResolver,
  Info,
  Int,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { type Counts, countsOf, type StorySummary } from '../../domain/view/summary.js';
import { atOnce } from '../../platform/steps.js';
import type { Listed } from '../../store/store.js';
import { isUnreadable } from '../../stories/ledger-cache.js';
import { type Context } from '../context.js';
import { cursorOf, PageArgs, type PageRequest, parseCursor } from '../pages.js';
import { anyKey } from '../permissions.js';
import { fieldsByName } from '../shape.js';
import { StoryConnection, StoryType } from '../types/story.type.js';

@ObjectType({ description: 'How much a story holds.' })
class StoryCounts {
  @Field(() => Int, { description: 'As in `characters`.' })
  characters!: number;

  @Field(() => Int, { description: 'As in `interactions`.' })
  interactions!: number;

  @Field(() => Int, { description: 'As in `events`.' })
  events!: number;
}

const SUMMARISED = ['__typename', 'id', 'key', 'title', 'chapterCount', 'counts'];

function needsOnlySummaries({ fieldNodes, fragments }: GraphQLResolveInfo): boolean {
  const below = (fields: readonly FieldNode[]) =>
    [
      ...fieldsByName(
        fields.flatMap(({ selectionSet }) => selectionSet ?? []),
        fragments,
      ).values(),
    ].flat();
  const lists = below(fieldNodes).filter(({ name }) => name.value === 'nodes');
  return below(lists).every(({ name }) => SUMMARISED.includes(name.value));
}

/** A page of stories, from the summaries that the store keeps wherever those will do. */
async function listStories(
  context: Context,
  { first, after }: PageRequest,
  info: GraphQLResolveInfo,
): Promise<StoryConnection> {
  const {
    grant,
    service: { store, ledgers },
  } = context;
  const cursor = after == null ? undefined : parseCursor(after);
  const { stories, totalCount } = await store.list({
    after: cursor?.key,
    first: first + 1,
    among: grant.stories,
  });
  const page = stories.slice(0, first);
  // A summary is of the whole story, which a key that is capped at a chapter may not see.
  const usesSummaries = grant.lastChapter === undefined && needsOnlySummaries(info);
  const nodeOf = async ({ story: key, summary }: Listed): Promise<StoryType | undefined> => {
    if (usesSummaries && summary && !ledgers.wasUnreadable(key))
      return { id: key, key, ...summary } as unknown as StoryType;
    const ledger = await ledgers.read(key);
    return ledger && new StoryType(context.viewOf(ledger));
  };
  const outcomes = await Promise.allSettled(page.map(nodeOf));
  const nodes = outcomes.flatMap((one) => (one.status === 'fulfilled' && one.value) || []);
  const damaged = outcomes.flatMap((one, index) => {
    if (one.status === 'fulfilled') return [];
    if (!isUnreadable(one.reason)) throw one.reason;
    return { key: page[index]!.story, message: one.reason.message };
  });
  const last = page.at(-1);
  const endCursor = last && cursorOf((cursor?.position ?? -1) + page.length, last.story);
  return {
    nodes,
    damaged,
    totalCount,
    pageInfo: { hasNextPage: stories.length > first, endCursor },
  };
}

@Resolver(() => StoryType)
export class ListingResolver {
  @Authorized(anyKey)
  @Query(() => StoryConnection, {
    description:
      'Every story at its present, in order of key. Asking only for `id`, `key`, `title`, `chapterCount` and `counts` loads none of them.',
  })
  stories(
    @Ctx() context: Context,
    @Args(() => PageArgs) args: PageArgs,
    @Info() info: GraphQLResolveInfo,
  ): Promise<StoryConnection> {
    return listStories(context, args, info);
  }

  @FieldResolver(() => StoryCounts, { description: 'How much it holds by this moment.' })
  counts(@Root() story: StoryType | StorySummary): Counts {
    return story instanceof StoryType ? atOnce(countsOf(story.view)) : story.counts;
  }
}
