import { COURSE, HEADING, MORE, STEP, TOLD, TURN, WHEN } from '../shared/fragments.js';
import { graphql } from '../shared/graphql.js';

export const LENGTH = graphql(`
  query Length($story: ID!) {
    story(id: $story) {
      chapterCount
    }
  }
`);

export const OVERVIEW = graphql(
  `
    query Overview($story: ID!, $asOf: MomentInput) {
      story(id: $story, asOf: $asOf) {
        title
        chapterCount
        at {
          ...When
        }
        events(first: 0) {
          totalCount
        }
        turningPoints(first: 8) {
          nodes {
            change {
              ...Turn
            }
          }
        }
      }
    }
  `,
  [WHEN, TURN],
);

export const CHAPTERS = graphql(
  `
    query Chapters($story: ID!, $asOf: MomentInput, $after: String, $withText: Boolean!) {
      story(id: $story, asOf: $asOf) {
        chapters(first: 50, after: $after) {
          nodes {
            ...Heading
            summary
            text @include(if: $withText)
          }
          pageInfo {
            ...More
          }
        }
      }
    }
  `,
  [HEADING, MORE],
);

export const INTERACTIONS = graphql(
  `
    query Interactions($story: ID!, $asOf: MomentInput, $after: String) {
      story(id: $story, asOf: $asOf) {
        interactions(first: 200, after: $after) {
          nodes {
            ...Told
          }
          pageInfo {
            ...More
          }
        }
      }
    }
  `,
  [TOLD, MORE],
);

export const DETAIL = graphql(
  `
    query Detail($story: ID!, $asOf: MomentInput, $source: String!, $target: String!) {
      story(id: $story, asOf: $asOf) {
        relationship(source: $source, target: $target) {
          ...Course
          changes(first: 12) {
            nodes {
              ...Step
            }
          }
          reverse {
            ...Course
          }
        }
      }
    }
  `,
  [COURSE, STEP],
);
