import type { ResultOf } from 'gql.tada';
import { counted } from '../../../domain/wording.js';
import { graphql } from '../../operations/graphql.js';
import { signed, tiesOf } from '../../operations/phrases.js';
import type { Session } from '../session.js';
import { table } from '../terminal.js';

const MAIN_CHARACTERS = 8;
const STORE_NAMES = { EMBEDDED: 'embedded', NEO4J: 'Neo4j' };

const BOND = graphql(`fragment MainBond on Relationship {
  target { name } ties formerTies label strength
}`);

const SUMMARY = graphql(
  `query ($story: ID!, $first: Int!) {
    service { store }
    story(id: $story) {
      title chapterCount interactions(first: 0) { totalCount }
      waitingClaims(first: 0) { totalCount } rejectedClaims(first: 0) { totalCount }
      characters(first: $first) {
        totalCount
        nodes {
          name
          relationships(first: 2, where: { types: [HAS_RELATIONSHIP_WITH] }) {
            nodes { ...MainBond }
          }
        }
      }
    }
  }`,
  [BOND],
);

function bondCells(bond: ResultOf<typeof BOND>): string[] {
  const { target, label, strength } = bond;
  const tie = tiesOf(bond).find((word) => word !== 'acquaintance');
  const standing = tie ? `${tie} of` : 'towards';
  return [signed(strength), `${standing} ${target.name}`, label ?? ''];
}

/** What was read, for people, and the name of its leading character. `news` replaces the cast. */
export async function summarise(
  session: Session,
  key: string,
  news: string | null,
): Promise<{ text: string; lead?: string }> {
  const { service, story } = await session.ask(SUMMARY, { story: key, first: MAIN_CHARACTERS });
  const { title, chapterCount, characters, interactions, waitingClaims, rejectedClaims } = story!;
  const [waiting, rejected] = [waitingClaims.totalCount, rejectedClaims.totalCount];
  const rows = characters.nodes.flatMap(({ name, relationships: { nodes } }) =>
    nodes.length === 0
      ? [[name, '', '', '']]
      : nodes.map((bond, index) => [index === 0 ? name : '', ...bondCells(bond)]),
  );
  const text = [
    `${title}: ${counted(chapterCount, 'chapter')}, ${characters.totalCount} characters, ${interactions.totalCount} interactions.`,
    news ??
      (rows.length > 0
        ? `The main characters and their strongest bonds:\n${table(rows)}`
        : 'Nobody was found in it.'),
    ...(waiting + rejected > 0
      ? [
          `Waiting for more evidence or for you: ${counted(waiting, 'claim')} (waitingClaims). Rejected: ${rejected} (rejectedClaims).`,
        ]
      : []),
    `Written as the story "${key}" to the ${STORE_NAMES[service.store]} store at ${session.location}.`,
  ].join('\n\n');
  return { text, lead: characters.nodes[0]?.name };
}
