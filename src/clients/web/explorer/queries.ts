import { graphql } from '../shared/graphql.js';

export const ACCESS = graphql(`
  query Access {
    access {
      canWrite
      lastChapter
    }
  }
`);
