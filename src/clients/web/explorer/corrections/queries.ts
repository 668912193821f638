import { MORE, NAMED, PROOF, TOLD } from '../../shared/fragments.js';
import { graphql } from '../../shared/graphql.js';

export const DOUBTS = graphql(
  `
    query Doubts($story: ID!, $asOf: MomentInput) {
      story(id: $story, asOf: $asOf) {
        likelyDuplicates(first: 50) {
          nodes {
            reason
            character {
              ...Named
            }
            into {
              ...Named
            }
          }
        }
        waitingClaims(first: 20) {
          totalCount
          nodes {
            ...Told
          }
        }
      }
    }
  `,
  [NAMED, TOLD],
);

export const CORRECTIONS = graphql(
  `
    query Corrections($story: ID!, $after: String) {
      story(id: $story) {
        corrections(first: 500, after: $after) {
          nodes {
            id
            summary
            reason
            undone
            chapter
            subjects {
              ...Named
            }
            changes {
              field
              before
              after
            }
            interaction {
              evidence {
                ...Proof
              }
            }
          }
          pageInfo {
            ...More
          }
        }
      }
    }
  `,
  [MORE, NAMED, PROOF],
);

export const VOCABULARY = graphql(`
  query Vocabulary($type: RelationshipType!) {
    vocabulary(type: $type) {
      attitude {
        value
        word
      }
      proximity {
        value
        word
      }
    }
  }
`);
