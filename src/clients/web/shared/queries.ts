import type { ResultOf } from 'gql.tada';
import { MORE, PROFILE, SIDE } from './fragments.js';
import { graphql } from './graphql.js';

export const GRAPH = graphql(`
  query Graph(
    $story: ID!
    $asOf: MomentInput
    $top: Int!
    $kinds: [SubjectKind!]
    $worded: Boolean!
  ) {
    story(id: $story, asOf: $asOf) {
      graph(top: $top, kinds: $kinds) {
        nodes {
          key
          name
          kind
          prominence
          attributes {
            name
            value
          }
        }
        edges {
          source {
            key
          }
          target {
            key
          }
          strength
          tieWord
          formerTies
          label @include(if: $worded)
          reverse @include(if: $worded) {
            tieWord
            formerTies
          }
        }
      }
    }
  }
`);
export type Graph = NonNullable<ResultOf<typeof GRAPH>['story']>['graph'];

export const CHARACTERS = graphql(
  `
    query Characters($story: ID!, $asOf: MomentInput, $after: String) {
      story(id: $story, asOf: $asOf) {
        page: characters(first: 500, after: $after) {
          nodes {
            ...Profile
          }
          pageInfo {
            ...More
          }
        }
      }
    }
  `,
  [PROFILE, MORE],
);

export const CONCEPTS = graphql(
  `
    query Concepts($story: ID!, $asOf: MomentInput, $after: String) {
      story(id: $story, asOf: $asOf) {
        page: concepts(first: 500, after: $after) {
          nodes {
            ...Profile
          }
          pageInfo {
            ...More
          }
        }
      }
    }
  `,
  [PROFILE, MORE],
);

export const ENTITIES = graphql(
  `
    query Entities($story: ID!, $asOf: MomentInput, $after: String) {
      story(id: $story, asOf: $asOf) {
        page: entities(first: 500, after: $after) {
          nodes {
            ...Profile
          }
          pageInfo {
            ...More
          }
        }
      }
    }
  `,
  [PROFILE, MORE],
);

export const RELATIONS = graphql(
  `
    query Relations($story: ID!, $asOf: MomentInput, $who: String!, $after: String) {
      story(id: $story, asOf: $asOf) {
        subject(name: $who) {
          relationships(first: 500, after: $after) {
            nodes {
              ...Side
            }
            pageInfo {
              ...More
            }
          }
        }
      }
    }
  `,
  [SIDE, MORE],
);
