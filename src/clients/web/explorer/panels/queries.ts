import { HEADING, MORE, NAMED, PROFILE, TOLD, TURN, WHEN } from '../../shared/fragments.js';
import { graphql } from '../../shared/graphql.js';

export const PASSAGE = graphql(
  `
    fragment Excerpt on Passage {
      start
      end
      text
      chapter {
        ...Heading
      }
      characters {
        ...Named
      }
    }
  `,
  [HEADING, NAMED],
);

export const PASSAGES = graphql(
  `
    query Passages($story: ID!, $asOf: MomentInput, $who: String!, $after: String) {
      story(id: $story, asOf: $asOf) {
        character(name: $who) {
          passages(first: 500, after: $after) {
            nodes {
              ...Excerpt
            }
            pageInfo {
              ...More
            }
          }
        }
      }
    }
  `,
  [PASSAGE, MORE],
);

export const SUBJECT = graphql(
  `
    query Subject($story: ID!, $asOf: MomentInput, $who: String!) {
      story(id: $story, asOf: $asOf) {
        subject(name: $who) {
          ...Profile
          ... on Character {
            introduction {
              ...Excerpt
            }
            passages(first: 0) {
              totalCount
            }
          }
        }
      }
    }
  `,
  [PROFILE, PASSAGE],
);

export const HAPPENING = graphql(
  `
    fragment Happening on Event {
      key
      reason
      content
      at {
        ...When
      }
      participants {
        part
        characters {
          ...Named
        }
      }
    }
  `,
  [WHEN, NAMED],
);

export const PREVIOUSLY = graphql(
  `
    query Previously($story: ID!, $asOf: MomentInput, $chapter: Int!, $hasChapters: Boolean!) {
      story(id: $story, asOf: $asOf) {
        chapter(number: $chapter) {
          summary
        }
        revealed: interactions(
          first: 40
          newestFirst: true
          where: { from: { chapter: $chapter } }
        ) @include(if: $hasChapters) {
          nodes {
            ...Told
          }
        }
        latest: interactions(first: 40, newestFirst: true) {
          nodes {
            ...Told
          }
        }
        events(first: 6, newestFirst: true) {
          nodes {
            ...Happening
          }
        }
        turningPoints(first: 5) {
          nodes {
            change {
              ...Turn
            }
          }
        }
      }
    }
  `,
  [TOLD, HAPPENING, TURN],
);

export const SEARCH = graphql(
  `
    query Search($story: ID!, $asOf: MomentInput, $query: String!) {
      story(id: $story, asOf: $asOf) {
        searchPassages(query: $query, first: 20) {
          fitsWell
          nodes {
            passage {
              ...Excerpt
            }
          }
        }
        search(query: $query, first: 30) {
          fitsWell
          nodes {
            interaction {
              ...Told
            }
          }
        }
        searchEvents(query: $query, first: 10) {
          fitsWell
          nodes {
            event {
              ...Happening
            }
          }
        }
        pendingEmbeddings
        embeddingProblem
      }
    }
  `,
  [PASSAGE, TOLD, HAPPENING],
);
