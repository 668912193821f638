import { graphql } from '../../shared/graphql.js';

export const JOB = graphql(`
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
      revision {
        appeared {
          source
        }
        changed {
          source
        }
        lostCorrections {
          source
          target
          chapter
        }
        lostEvidence {
          source
        }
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

export const OPEN_JOB = graphql(`
  query OpenJob($story: ID!) {
    story(id: $story) {
      openJob {
        id
      }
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
