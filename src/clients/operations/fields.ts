// The selections that the commands and the MCP server share.
import type { ResultOf } from 'gql.tada';
import { graphql } from './graphql.js';

export const MOMENT = graphql('fragment Moment on Moment { chapter day date }');
export type Moment = ResultOf<typeof MOMENT>;

export const EVIDENCE = graphql(
  'fragment Evidence on Evidence { quote verified offPage chapter { number } }',
);
export type Evidence = ResultOf<typeof EVIDENCE>;

export const INTERACTION = graphql(
  `fragment Interaction on Interaction {
    key source { name } target { name } mutual label tie endedTies reasoning context
    attitude { value word } proximity { value word } at { ...Moment } evidence { ...Evidence }
    knownTo { name }
  }`,
  [MOMENT, EVIDENCE],
);
export type Interaction = ResultOf<typeof INTERACTION>;

export const EVENT = graphql(
  `fragment Event on Event {
    key reason content at { ...Moment } participants { part characters { name } } knownTo { name }
  }`,
  [MOMENT],
);
export type StoryEvent = ResultOf<typeof EVENT>;

export const PASSAGE = graphql(
  'fragment Passage on Passage { chapter { number } start end text characters { name } }',
);
export type Passage = ResultOf<typeof PASSAGE>;

export const BOND = graphql(
  `fragment Bond on Relationship {
    source { name } target { name } ties formerTies strength
    attitude { value word } proximity { value word }
    dimensions { political personal mentor rival family } latest { label evidence { ...Evidence } }
  }`,
  [EVIDENCE],
);
export type Bond = ResultOf<typeof BOND>;

export const CHANGE = graphql(
  `fragment Change on Change {
    at { ...Moment } dimension oldValue newValue reason interaction { evidence { ...Evidence } }
  }`,
  [MOMENT, EVIDENCE],
);
export type Change = ResultOf<typeof CHANGE>;
