import { HEADING, MORE } from '../../shared/fragments.js';
import { graphql } from '../../shared/graphql.js';

/** Asked before the bookmark is known, so it must hold nothing that could spoil. */
export const EXTENT = graphql(`
  query Extent($story: ID!) {
    story(id: $story) {
      title
      chapterCount
      books {
        title
        firstChapter
        lastChapter
      }
      at {
        day
      }
      settings {
        epoch
      }
      events(first: 1) {
        nodes {
          at {
            day
          }
        }
      }
      interactions(first: 1) {
        nodes {
          at {
            day
          }
        }
      }
    }
  }
`);

export const COUNTS = graphql(`
  query Counts($story: ID!, $asOf: MomentInput) {
    story(id: $story, asOf: $asOf) {
      characters(first: 0) {
        totalCount
      }
      concepts(first: 0) {
        totalCount
      }
      entities(first: 0) {
        totalCount
      }
    }
  }
`);

export const CHAPTER = graphql(
  `
    query Chapter($story: ID!, $asOf: MomentInput, $number: Int!) {
      story(id: $story, asOf: $asOf) {
        chapter(number: $number) {
          ...Heading
          text
        }
      }
    }
  `,
  [HEADING],
);

export const CONTENTS = graphql(
  `
    query Contents($story: ID!, $asOf: MomentInput, $after: String) {
      story(id: $story, asOf: $asOf) {
        chapters(first: 500, after: $after) {
          nodes {
            ...Heading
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

const NAMES = graphql(`
  fragment Names on Subject {
    key
    name
    aliases
  }
`);

export const NAMESAKES = graphql(
  `
    query Namesakes($story: ID!, $asOf: MomentInput, $search: String!) {
      story(id: $story, asOf: $asOf) {
        characters(search: $search, first: 7) {
          nodes {
            ...Names
          }
        }
        entities(search: $search, first: 7) {
          nodes {
            ...Names
          }
        }
        concepts(search: $search, first: 7) {
          nodes {
            ...Names
          }
        }
      }
    }
  `,
  [NAMES],
);
