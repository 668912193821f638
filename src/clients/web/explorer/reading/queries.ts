import { graphql } from '../../shared/graphql.js';

export const JOB = graphql(`
  query Job($id: ID!) {
    job(id: $id) {
      id
      status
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
