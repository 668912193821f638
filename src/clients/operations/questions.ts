import type { ResultOf } from 'gql.tada';
import { StoryGraphError } from '../../domain/errors.js';
import { BOND, CHANGE, EVENT, INTERACTION, type Interaction, MOMENT } from './fields.js';
import { findSubject } from './find-subject.js';
import { graphql } from './graphql.js';
import type { Send } from './send.js';
import { allStories, LISTING, type StoryClient } from './story-client.js';

const MAX_PAGE = 500;

const STORIES = graphql(
  `query ($after: String) {
    stories(first: 500, after: $after) {
      nodes { key title chapters: chapterCount counts { characters interactions events } }
      ...Listing
    }
  }`,
  [LISTING],
);

export async function askStories(send: Send) {
  const { stories, damaged } = await allStories(send, STORIES);
  const summaries = stories.map(({ counts, ...story }) => ({ ...story, ...counts }));
  return { stories: summaries, damaged };
}

async function findAll(story: StoryClient, names: readonly string[]) {
  const subjects = [];
  for (const name of names) subjects.push(await findSubject(story, name));
  const [first, second] = subjects;
  if (!second || first?.key !== second.key) return subjects;
  throw new StoryGraphError('SELF_RELATIONSHIP', `Both names mean ${second.name}.`);
}

const PAGE = graphql(
  `fragment Page on InteractionConnection {
    totalCount nodes { ...Interaction } pageInfo { hasNextPage endCursor }
  }`,
  [INTERACTION],
);

const OWN_HISTORY = graphql(
  `query ($id: ID!, $asOf: MomentInput, $knownBy: String, $key: String!, $first: Int!, $after: String) {
    story(id: $id, asOf: $asOf, knownBy: $knownBy) {
      holder: subject(name: $key) {
        page: interactions(first: $first, after: $after, newestFirst: true) { ...Page }
      }
    }
  }`,
  [PAGE],
);

const PAIR_HISTORY = graphql(
  `query (
    $id: ID!, $asOf: MomentInput, $knownBy: String, $key: String!, $other: String!, $first: Int!, $after: String
  ) {
    story(id: $id, asOf: $asOf, knownBy: $knownBy) {
      holder: relationship(source: $key, target: $other) {
        page: history(first: $first, after: $after, newestFirst: true) { ...Page }
      }
    }
  }`,
  [PAGE],
);

/** The latest interactions, oldest first, of one subject with anyone, or of two with each other. */
export async function askHistory(story: StoryClient, names: readonly string[], limit = Infinity) {
  const subjects = await findAll(story, names);
  const [key, other] = subjects.map(({ key }) => key) as [string, string?];
  const newest: Interaction[] = [];
  let page: ResultOf<typeof PAGE> | undefined;
  do {
    const first = Math.min(MAX_PAGE, limit - newest.length);
    const variables = { key, first, after: page?.pageInfo.endCursor };
    const { holder } = await (other === undefined
      ? story.ask(OWN_HISTORY, variables)
      : story.ask(PAIR_HISTORY, { ...variables, other }));
    page = holder?.page;
    newest.push(...(page?.nodes ?? []));
  } while (page?.pageInfo.hasNextPage && newest.length < limit);
  return { subjects, totalCount: page?.totalCount ?? 0, interactions: newest.reverse() };
}

const EVENTS = graphql(
  `query ($id: ID!, $asOf: MomentInput, $knownBy: String, $keys: [String!], $first: Int!) {
    story(id: $id, asOf: $asOf, knownBy: $knownBy) {
      events(where: { involving: $keys }, first: $first, newestFirst: true) {
        totalCount nodes { ...Event }
      }
    }
  }`,
  [EVENT],
);

/** The latest events in which all of them take part, oldest first. */
export async function askEvents(story: StoryClient, keys: string[], first: number) {
  const { totalCount, nodes } = (await story.ask(EVENTS, { keys, first })).events;
  return { totalCount, events: nodes.toReversed() };
}

const STRENGTH = graphql(
  `query ($id: ID!, $asOf: MomentInput, $knownBy: String, $source: String!, $target: String!, $first: Int!) {
    story(id: $id, asOf: $asOf, knownBy: $knownBy) {
      at { ...Moment }
      relationship(source: $source, target: $target) {
        ...Bond reverse { ...Bond } changes(first: $first) { totalCount nodes { ...Change } }
      }
    }
  }`,
  [MOMENT, BOND, CHANGE],
);

export type PairStrength = Awaited<ReturnType<typeof askPairStrength>>;

/** The changes come newest first. */
export async function askPairStrength(
  story: StoryClient,
  names: readonly [string, string],
  limit: number,
) {
  const subjects = await findAll(story, names);
  const pair = { source: subjects[0]!.key, target: subjects[1]!.key };
  return { subjects, ...(await story.ask(STRENGTH, { ...pair, first: limit })) };
}

const PROFILE = graphql(
  `query ($id: ID!, $asOf: MomentInput, $knownBy: String, $key: String!, $first: Int!) {
    story(id: $id, asOf: $asOf, knownBy: $knownBy) {
      at { ...Moment }
      subject(name: $key) {
        key name kind aliases attributes { name value }
        ... on Character {
          description introduction { text } roles firstAppearance { number } lastAppearance { number }
        }
        relationships(first: $first) { totalCount nodes { ...Bond } }
      }
    }
  }`,
  [MOMENT, BOND],
);

export type Profile = Awaited<ReturnType<typeof askProfile>>;

/** The relationships come most strongly felt first. */
export async function askProfile(story: StoryClient, name: string, limit: number) {
  const { key } = await findSubject(story, name);
  const { at, subject } = await story.ask(PROFILE, { key, first: limit });
  return { at, subject: subject! };
}

const BRIEFING = graphql(`query (
  $id: ID!, $asOf: MomentInput, $key: String!, $present: [String!], $about: String, $maxTokens: Int
) {
  story(id: $id, asOf: $asOf) {
    character(name: $key) { briefing(present: $present, about: $about, maxTokens: $maxTokens) }
  }
}`);

export async function askBriefing(
  story: StoryClient,
  name: string,
  request: { present?: string[]; about?: string; maxTokens?: number },
): Promise<string> {
  const subject = await findSubject(story, name);
  const present = request.present?.map((other) =>
    // Someone whom the story does not know is a stranger, which is worth telling.
    findSubject(story, other).then(
      ({ key }) => key,
      () => other,
    ),
  );
  const { character } = await story.ask(BRIEFING, {
    key: subject.key,
    present: present && (await Promise.all(present)),
    about: request.about,
    maxTokens: request.maxTokens,
  });
  if (character) return character.briefing;
  throw new StoryGraphError('KIND_CONFLICT', `${subject.name} is not a character.`);
}
