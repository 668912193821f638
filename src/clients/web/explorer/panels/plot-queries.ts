import { HEADING, MORE, NAMED, PROOF, WHEN } from '../../shared/fragments.js';
import { graphql } from '../../shared/graphql.js';

const HOLE = graphql(
  `
    fragment Hole on PlotProblem {
      severity
      isOmission
      message
      characters {
        ...Named
        introduction {
          start
          end
          chapter {
            ...Heading
          }
        }
      }
      passages {
        ...Proof
      }
    }
  `,
  [HEADING, NAMED, PROOF],
);

export const PLOT_CHECK = graphql(
  `
    query PlotCheck($story: ID!, $asOf: MomentInput) {
      story(id: $story, asOf: $asOf) {
        plotCheck {
          problems {
            ...Hole
          }
          warnings {
            ...Hole
          }
          skipped
        }
      }
    }
  `,
  [HOLE],
);

export const ACTIONS = graphql(
  `
    query Actions($story: ID!, $asOf: MomentInput, $after: String) {
      story(id: $story, asOf: $asOf) {
        actions(first: 200, after: $after) {
          nodes {
            key
            verb
            location
            motive
            actor {
              ...Named
            }
            target {
              ...Named
            }
            at {
              ...When
            }
            evidence {
              ...Proof
            }
          }
          pageInfo {
            ...More
          }
        }
      }
    }
  `,
  [NAMED, WHEN, PROOF, MORE],
);
