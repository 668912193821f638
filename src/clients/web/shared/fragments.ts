import type { ResultOf } from 'gql.tada';
import { graphql } from './graphql.js';

export const NAMED = graphql(`
  fragment Named on Subject {
    key
    name
  }
`);
export type Named = ResultOf<typeof NAMED>;

export const WHEN = graphql(`
  fragment When on Moment {
    day
    chapter
    date
  }
`);
export type When = ResultOf<typeof WHEN>;

export const MORE = graphql(`
  fragment More on PageInfo {
    hasNextPage
    endCursor
  }
`);

export const HEADING = graphql(`
  fragment Heading on Chapter {
    number
    title
    book {
      title
      firstChapter
    }
  }
`);
export type Heading = ResultOf<typeof HEADING>;

export const PROOF = graphql(
  `
    fragment Proof on Evidence {
      quote
      verified
      offPage
      start
      end
      chapter {
        ...Heading
      }
    }
  `,
  [HEADING],
);
export type Proof = ResultOf<typeof PROOF>;

/** An interaction, as an entry of a history. */
export const TOLD = graphql(
  `
    fragment Told on Interaction {
      key
      label
      reasoning
      context
      basis
      tie
      tieWord
      endedTies
      mutual
      revealedIn
      type
      knownTo {
        name
      }
      source {
        ...Named
      }
      target {
        ...Named
      }
      attitude {
        value
        word
      }
      proximity {
        value
        word
      }
      at {
        ...When
      }
      evidence {
        ...Proof
      }
      chain {
        reason
        evidence {
          ...Proof
        }
      }
    }
  `,
  [NAMED, WHEN, PROOF],
);
export type Told = ResultOf<typeof TOLD>;

/** One change of a strength, with what caused it. */
export const STEP = graphql(
  `
    fragment Step on Change {
      dimension
      difference
      reason
      at {
        ...When
      }
      interaction {
        key
        revealedIn
        evidence {
          ...Proof
        }
      }
      event {
        revealedIn
      }
    }
  `,
  [WHEN, PROOF],
);
export type Step = ResultOf<typeof STEP>;

/** A change, as a line among the turning points of a whole story. */
export const TURN = graphql(
  `
    fragment Turn on Change {
      source {
        ...Named
      }
      target {
        ...Named
      }
      difference
      reason
      at {
        ...When
      }
    }
  `,
  [NAMED, WHEN],
);
export type Turn = ResultOf<typeof TURN>;

/** One direction of a pair, as it stands. */
export const SIDE = graphql(
  `
    fragment Side on Relationship {
      source {
        ...Named
      }
      target {
        ...Named
      }
      label
      ties
      formerTies
      endings {
        tie
        at {
          ...When
        }
        interaction {
          key
        }
      }
      tieWord
      strength
      attitude {
        value
        word
      }
      proximity {
        value
        word
      }
    }
  `,
  [NAMED, WHEN],
);
export type Side = ResultOf<typeof SIDE>;

/** One direction of a pair, over time. */
export const COURSE = graphql(
  `
    fragment Course on Relationship {
      source {
        ...Named
      }
      series {
        at {
          ...When
        }
        strength
      }
      turningPoints(first: 100) {
        nodes {
          change {
            ...Step
          }
        }
      }
    }
  `,
  [NAMED, WHEN, STEP],
);
export type Course = ResultOf<typeof COURSE>;

export const PROFILE = graphql(
  `
    fragment Profile on Subject {
      __typename
      key
      name
      aliases
      attributes {
        name
        value
      }
      ... on Character {
        description
        roleDetails {
          role
          word
        }
        apparentMotive
        firstAppearance {
          ...Heading
        }
        lastAppearance {
          ...Heading
        }
      }
    }
  `,
  [HEADING],
);
export type Profile = ResultOf<typeof PROFILE>;
