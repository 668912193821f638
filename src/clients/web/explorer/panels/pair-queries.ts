import { COURSE, MORE, SIDE, STEP, TOLD } from '../../shared/fragments.js';
import { graphql } from '../../shared/graphql.js';

export const PAIR = graphql(
  `
    query Pair($story: ID!, $asOf: MomentInput, $source: String!, $target: String!) {
      story(id: $story, asOf: $asOf) {
        relationship(source: $source, target: $target) {
          ...Side
          ...Course
          reverse {
            ...Side
            ...Course
          }
        }
      }
    }
  `,
  [SIDE, COURSE],
);

export const HISTORY = graphql(
  `
    query History(
      $story: ID!
      $asOf: MomentInput
      $source: String!
      $target: String!
      $after: String
    ) {
      story(id: $story, asOf: $asOf) {
        relationship(source: $source, target: $target) {
          history(first: 200, after: $after) {
            nodes {
              ...Told
            }
            pageInfo {
              ...More
            }
          }
        }
      }
    }
  `,
  [TOLD, MORE],
);

export const CHANGES = graphql(
  `
    query Changes(
      $story: ID!
      $asOf: MomentInput
      $source: String!
      $target: String!
      $after: String
    ) {
      story(id: $story, asOf: $asOf) {
        relationship(source: $source, target: $target) {
          dimensions {
            political
            personal
            mentor
            rival
            family
          }
          changes(first: 100, after: $after) {
            totalCount
            nodes {
              ...Step
            }
            pageInfo {
              ...More
            }
          }
        }
      }
    }
  `,
  [STEP, MORE],
);
