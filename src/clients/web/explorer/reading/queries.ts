import { graphql } from '../../shared/graphql.js';

const PAIR = graphql(`
  fragment RevisedPair on RevisedPair {
    source
    target
    added
    removed
    tiesBefore
    ties
    unverified
  }
`);

export const REVISION = graphql(
  `
    fragment Revision on RevisionReport {
      appeared {
        ...RevisedPair
      }
      changed {
        ...RevisedPair
      }
      lostEvidence {
        ...RevisedPair
      }
      lostCorrections {
        source
        target
        chapter
      }
    }
  `,
  [PAIR],
);

export const JOB = graphql(
  `
    query Job($id: ID!) {
      job(id: $id) {
        id
        status
        awaitsAgent
        chaptersRead
        chaptersDone
        chaptersTotal
        error
        notices
        correctionKey
        revision {
          ...Revision
        }
      }
    }
  `,
  [REVISION],
);

export const UNFINISHED = graphql(`
  query Unfinished($story: ID) {
    jobs(story: $story, unfinished: true, first: 200) {
      nodes {
        id
        storyKey
        filename
        status
      }
    }
  }
`);

export const CHAT_MODEL = graphql(`
  query ChatModel {
    service {
      chatModel
    }
  }
`);

export const ESTIMATE = graphql(`
  fragment Estimate on Estimate {
    calls
    promptTokens
    completionTokens
  }
`);

export const BOOK_ESTIMATE = graphql(
  `
    query BookEstimate($input: PreviewBookInput!) {
      previewReading(input: $input) {
        estimate {
          ...Estimate
        }
      }
    }
  `,
  [ESTIMATE],
);

export const STORY_ESTIMATE = graphql(
  `
    query StoryEstimate($story: ID!) {
      story(id: $story) {
        readingEstimate {
          ...Estimate
        }
      }
    }
  `,
  [ESTIMATE],
);
