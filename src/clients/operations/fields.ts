// The selections that the commands and the MCP server share.
import type { ResultOf } from 'gql.tada';
import { graphql } from './graphql.js';

export const MOMENT = graphql('fragment Moment on Moment { chapter day date }');
export type Moment = ResultOf<typeof MOMENT>;

export const EVIDENCE = graphql(
  'fragment Evidence on Evidence { quote verified chapter { number } }',
);
export type Evidence = ResultOf<typeof EVIDENCE>;

export const INTERACTION = graphql(
  `fragment Interaction on Interaction {
    key source { name } target { name } mutual label tie endedTies reasoning context
    attitude { value word } proximity { value word } at { ...Moment } evidence { ...Evidence }
  }`,
  [MOMENT, EVIDENCE],
);
export type Interaction = ResultOf<typeof INTERACTION>;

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
