import { MORE } from '../../shared/fragments.js';
import { graphql } from '../../shared/graphql.js';

export const STORIES = graphql(
  `
    query Stories($after: String) {
      stories(first: 500, after: $after) {
        nodes {
          key
          title
          chapterCount
          counts {
            events
          }
        }
        damaged {
          key
          message
        }
        pageInfo {
          ...More
        }
      }
    }
  `,
  [MORE],
);

export const ARCHIVE = graphql(
  `
    query Archive($story: ID!, $after: String) {
      story(id: $story) {
        export(format: JSONL, after: $after) {
          text
          pageInfo {
            ...More
          }
        }
      }
    }
  `,
  [MORE],
);
