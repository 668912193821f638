import {
  COURSE,
  MORE,
  NAMED,
  PROFILE,
  PROOF,
  SIDE,
  STEP,
  TOLD,
  TURN,
  WHEN,
} from '../shared/fragments.js';
import { graphql } from '../shared/graphql.js';

export const ACCESS = graphql(`
  query Access {
    access {
      canWrite
      lastChapter
    }
  }
`);

export const STORIES = graphql(
  `
    query Stories($after: String) {
      stories(after: $after) {
        nodes {
          key
          title
          chapterCount
          events(first: 0) {
            totalCount
          }
        }
        pageInfo {
          ...More
        }
      }
    }
  `,
  [MORE],
);

/** Asked before the bookmark is known, so it must hold nothing that could spoil. */
export const EXTENT = graphql(`
  query Extent($story: ID!) {
    story(id: $story) {
      title
      chapterCount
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

export const CHAPTER = graphql(`
  query Chapter($story: ID!, $asOf: MomentInput, $number: Int!) {
    story(id: $story, asOf: $asOf) {
      chapter(number: $number) {
        number
        title
        text
      }
    }
  }
`);

export const SUBJECT = graphql(
  `
    query Subject($story: ID!, $asOf: MomentInput, $who: String!) {
      story(id: $story, asOf: $asOf) {
        subject(name: $who) {
          ...Profile
        }
      }
    }
  `,
  [PROFILE],
);

export const PAIR = graphql(
  `
    query Pair($story: ID!, $asOf: MomentInput, $source: String!, $target: String!) {
      story(id: $story, asOf: $asOf) {
        relationship(source: $source, target: $target) {
          ...Side
          ...Course
          reverse {
            ...Side
            ...Course
          }
        }
      }
    }
  `,
  [SIDE, COURSE],
);

export const HISTORY = graphql(
  `
    query History(
      $story: ID!
      $asOf: MomentInput
      $source: String!
      $target: String!
      $after: String
    ) {
      story(id: $story, asOf: $asOf) {
        relationship(source: $source, target: $target) {
          history(first: 200, after: $after) {
            nodes {
              ...Told
            }
            pageInfo {
              ...More
            }
          }
        }
      }
    }
  `,
  [TOLD, MORE],
);

export const CHANGES = graphql(
  `
    query Changes(
      $story: ID!
      $asOf: MomentInput
      $source: String!
      $target: String!
      $after: String
    ) {
      story(id: $story, asOf: $asOf) {
        relationship(source: $source, target: $target) {
          dimensions {
            political
            personal
            mentor
            rival
            family
          }
          changes(first: 100, after: $after) {
            totalCount
            nodes {
              ...Step
            }
            pageInfo {
              ...More
            }
          }
        }
      }
    }
  `,
  [STEP, MORE],
);

export const HAPPENING = graphql(
  `
    fragment Happening on Event {
      key
      kind
      reason
      topic
      content
      at {
        ...When
      }
      participants {
        part
        characters {
          ...Named
        }
      }
    }
  `,
  [WHEN, NAMED],
);

export const PREVIOUSLY = graphql(
  `
    query Previously($story: ID!, $asOf: MomentInput, $chapter: Int!, $hasChapters: Boolean!) {
      story(id: $story, asOf: $asOf) {
        chapter(number: $chapter) {
          summary
        }
        revealed: interactions(
          first: 40
          newestFirst: true
          where: { from: { chapter: $chapter } }
        ) @include(if: $hasChapters) {
          nodes {
            ...Told
          }
        }
        latest: interactions(first: 40, newestFirst: true) {
          nodes {
            ...Told
          }
        }
        events(first: 6, newestFirst: true) {
          nodes {
            ...Happening
          }
        }
        turningPoints(first: 5) {
          nodes {
            change {
              ...Turn
            }
          }
        }
      }
    }
  `,
  [TOLD, HAPPENING, TURN],
);

export const SEARCH = graphql(
  `
    query Search($story: ID!, $asOf: MomentInput, $query: String!) {
      story(id: $story, asOf: $asOf) {
        search(query: $query, first: 30) {
          nodes {
            interaction {
              ...Told
            }
          }
        }
        searchEvents(query: $query, first: 10) {
          nodes {
            event {
              ...Happening
            }
          }
        }
        pendingEmbeddings
        embeddingProblem
      }
    }
  `,
  [TOLD, HAPPENING],
);

const HOLE = graphql(
  `
    fragment Hole on PlotProblem {
      severity
      message
      characters {
        ...Named
      }
      passages {
        ...Proof
      }
    }
  `,
  [NAMED, PROOF],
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
          }
          pageInfo {
            ...More
          }
        }
      }
    }
  `,
  [MORE],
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
        lostEvidence {
          source
        }
      }
    }
  }
`);
