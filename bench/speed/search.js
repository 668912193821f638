import { median, range, rounded, seededRandom, spread, timed } from '../support/measure.js';
import { CHAPTERS, generateVector, wordsOf } from './data.js';

const QUESTIONS = 10;
const CHAPTER = CHAPTERS / 2;

const OURS = `query ($story: ID!, $text: String!) { story(id: $story, asOf: { chapter: ${CHAPTER} }) {
  search(query: $text) { nodes { interaction { key label evidence { quote } } } } } }`;
const SCAN = `MATCH (node:Interaction {story: $story}) WHERE node.revealedIn <= ${CHAPTER}
  WITH node ORDER BY vector.similarity.cosine(node.embedding, $vector) DESC LIMIT 10
  RETURN node.key, node.label, node.quote AS quote`;
const INDEX = `MATCH (story:StoryGraphStory {id: $story})
  CALL db.index.vector.queryNodes(story.vectorIndex, 100, $vector) YIELD node, score
  WITH node, score WHERE node.story = $story AND node.revealedIn <= ${CHAPTER}
  RETURN node.key, node.label, node.quote AS quote ORDER BY score DESC LIMIT 10`;

/** Recall is of questions whose words no text has, since the scan knows only vectors. Time is of those that share three. */
async function compare({ ask }, driver, story, round) {
  const random = seededRandom(round);
  const cypher = async (query, text) =>
    (await driver.executeQuery(query, { story, vector: [...generateVector(text)] })).records.map(
      (record) => record.get('quote'),
    );
  const ours = async (text) =>
    (await ask(OURS, { story, text })).story.search.nodes.map(
      ({ interaction }) => interaction.evidence.quote,
    );
  const rows = [];
  for (const index of range(QUESTIONS)) {
    const text = `question${round}x${index}`;
    const scan = await timed(() => cypher(SCAN, text));
    const indexed = await timed(() => cypher(INDEX, text));
    const recallOf = (quotes) => quotes.filter((quote) => scan.result.includes(quote)).length / 10;
    rows.push({
      scan: scan.ms,
      indexed: indexed.ms,
      ours: (await timed(() => ours(wordsOf(random, 3)))).ms,
      recall: recallOf(await ours(text)),
      indexRecall: recallOf(indexed.result),
    });
  }
  return rows;
}

function reportSearch(report, store, rounds) {
  const medianOf = (rows, field) => median(rows.map((row) => row[field]));
  const all = rounds.flat();
  const row = (what, field, recall) =>
    report(
      `${what}: speed against an exact scan`,
      spread(rounds.map((rows) => medianOf(rows, 'scan') / medianOf(rows, field))),
      `${rounded(medianOf(all, field))} and ${rounded(medianOf(all, 'scan'))} ms; recall@10 ${(all.reduce((sum, one) => sum + one[recall], 0) / all.length).toFixed(3)}`,
    );
  row(`Search in 100,000, ${store}`, 'ours', 'recall');
  if (store === 'neo4j') row("Neo4j's vector index", 'indexed', 'indexRecall');
}

/** The scan needs the same story on Neo4j. Hits are matched by quote: keys depend on which batch arrives first. */
export async function search(service, story, { driver, rounds, report }, name) {
  await driver.executeQuery(
    'CREATE INDEX bench_moment IF NOT EXISTS FOR (node:Interaction) ON (node.story, node.revealedIn)',
  );
  await driver.executeQuery('CALL db.awaitIndexes()');
  const measured = [];
  for (const round of range(rounds + 1))
    measured.push(await compare(service, driver, story, round));
  await driver.executeQuery('DROP INDEX bench_moment');
  reportSearch(report, name, measured.slice(1));
}
