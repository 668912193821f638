import { graphql } from '../../shared/graphql.js';

export const READ_BOOK = graphql(`
  mutation ReadBook($input: ReadBookInput!) {
    payload: readBook(input: $input) {
      job {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export const READ_CHAPTER = graphql(`
  mutation ReadChapter($input: ReadChapterInput!) {
    payload: readChapter(input: $input) {
      job {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export const CANCEL_JOB = graphql(`
  mutation CancelJob($input: CancelJobInput!) {
    payload: cancelJob(input: $input) {
      job {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export const READ_AGAIN = graphql(`
  mutation ReadAgain($input: ReadAgainInput!) {
    payload: readAgain(input: $input) {
      job {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export const RESUME_JOB = graphql(`
  mutation ResumeJob($input: ResumeJobInput!) {
    payload: resumeJob(input: $input) {
      job {
        id
      }
      userErrors {
        message
      }
    }
  }
`);
