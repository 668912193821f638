import { EVENT, INTERACTION, PASSAGE } from './fields.js';
import { findSubject } from './find-subject.js';
import { graphql } from './graphql.js';
import type { StoryClient } from './story-client.js';

const SEARCH = graphql(
  `query (
    $id: ID!, $asOf: MomentInput, $knownBy: String, $query: String!, $first: Int!,
    $involving: String, $where: EventFilter
  ) {
    story(id: $id, asOf: $asOf, knownBy: $knownBy) {
      passages: searchPassages(query: $query, involving: $involving, first: $first) {
        fitsWell nodes { score passage { ...Passage } }
      }
      search(query: $query, involving: $involving, first: $first) {
        byMeaning notice fitsWell nodes { score interaction { ...Interaction } }
      }
      events: searchEvents(query: $query, where: $where, first: $first) {
        fitsWell nodes { score event { ...Event } }
      }
    }
  }`,
  [PASSAGE, INTERACTION, EVENT],
);

export type Findings = Awaited<ReturnType<typeof askSearch>>;

/** Passages, interactions (`hits`) and events, each best first. */
export async function askSearch(
  story: StoryClient,
  query: string,
  { involving, limit }: { involving?: string; limit: number },
) {
  const key = involving === undefined ? undefined : (await findSubject(story, involving)).key;
  const where = key === undefined ? undefined : { involving: [key] };
  const found = await story.ask(SEARCH, { query, involving: key, where, first: limit });
  const { byMeaning, notice, nodes: hits } = found.search;
  const lists = Object.values(found);
  return {
    byMeaning,
    notice,
    fitsWell: lists.some(({ fitsWell }) => fitsWell),
    hits,
    passages: found.passages.nodes,
    events: found.events.nodes,
  };
}

/** What to say before the hits, if anything. */
export function verdictOn({ fitsWell, hits, passages, events }: Findings): string | undefined {
  if (hits.length + passages.length + events.length === 0) return 'Nothing was found.';
  return fitsWell ? undefined : 'Nothing fits well. These are the nearest.';
}
