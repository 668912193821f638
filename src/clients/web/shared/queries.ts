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

const subjects = <List extends string>(list: List) =>
  graphql(
    `
    query Subjects($story: ID!, $asOf: MomentInput, $after: String) {
      story(id: $story, asOf: $asOf) {
        page: ${list}(first: 500, after: $after) {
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

export const CHARACTERS = subjects('characters');
export const CONCEPTS = subjects('concepts');
export const ENTITIES = subjects('entities');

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
