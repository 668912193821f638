import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { median, range, rounded, seededRandom, spread, timed } from '../support/measure.js';
import { untilEmbedded, withService } from '../support/service.js';
import { CHAPTERS, generateVector, wordsOf } from './data.js';
import { generateStories, ingest } from './stories.js';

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

/** Speaks OpenAI's embeddings API, so that generated vectors take the path of real ones. */
async function vectorServer() {
  const server = createServer(async (request, response) => {
    const { input, encoding_format: format } = await json(request);
    const data = input.map((text, index) => {
      const vector = generateVector(text);
      return {
        index,
        embedding:
          format === 'base64' ? Buffer.from(vector.buffer).toString('base64') : [...vector],
      };
    });
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ data }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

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

export async function search({ places, driver, rounds, report }) {
  const server = await vectorServer();
  process.env.OPENAI_BASE_URL = `http://127.0.0.1:${server.address().port}/v1`;
  process.env.OPENAI_API_KEY = 'none';
  const stories = generateStories({ stories: 1, size: 100_000 });
  const [{ story }] = stories;
  try {
    // Neo4j first, as the scan needs its graph. Hits are matched by quote: keys depend on which batch arrives first.
    for (const store of ['neo4j', 'embedded']) {
      const measure = async (service) => {
        await ingest(service, stories);
        await untilEmbedded(service, story, 1_000);
        await driver.executeQuery(
          'CREATE INDEX bench_moment IF NOT EXISTS FOR (node:Interaction) ON (node.story, node.revealedIn)',
        );
        await driver.executeQuery('CALL db.awaitIndexes()');
        const measured = [];
        for (const round of range(rounds + 1))
          measured.push(await compare(service, driver, story, round));
        reportSearch(report, store, measured.slice(1));
      };
      await withService(places[store], measure, [
        '--embeddings',
        'openai',
        '--embedding-model',
        'generated',
      ]);
    }
  } finally {
    server.close().closeAllConnections();
  }
}
