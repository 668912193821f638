// Measures StoryGraph and each baseline in one run, and prints the ratios as a Markdown table.
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { driverFor, startNeo4j } from '../support/neo4j.js';
import { inScratchFolder } from '../support/service.js';
import { budget } from './budget.js';
import { embedding } from './embedding.js';
import { ingestion } from './ingestion.js';
import { largeStory } from './large-story.js';
import { longRecord } from './long-record.js';
import { manyStories } from './many-stories.js';
import { memory } from './memory.js';
import { quality } from './quality.js';
import { reading } from './reading.js';
import { reads } from './reads.js';
import { SHAPES } from './stories.js';

/** Each part starts on empty stores. One that `needs` an option is left out without it. */
const PARTS = {
  large: { measure: largeStory, onNeo4j: true },
  many: { measure: manyStories, onNeo4j: true },
  budget: { measure: budget },
  record: { measure: longRecord, onNeo4j: true },
  reads: { measure: reads, onNeo4j: true },
  ingestion: { measure: ingestion, onNeo4j: true },
  quality: { measure: quality },
  embedding: { measure: embedding, needs: 'novel' },
  reading: { measure: reading, needs: 'novel' },
  memory: { measure: memory, needs: 'novel' },
};

const { values: options, positionals } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '2' },
    minutes: { type: 'string', default: '20' },
    stories: { type: 'string', default: '10000' },
    shape: { type: 'string', multiple: true },
    novel: { type: 'string' },
  },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown)
  throw new Error(`There is no part "${unknown}". Choose among ${Object.keys(PARTS).join(', ')}.`);

const report = (what, ratio, absolute = '') => console.log(`| ${what} | ${ratio} | ${absolute} |`);

async function runPart({ measure, onNeo4j }, folder) {
  const neo4j = onNeo4j ? await startNeo4j(join(folder, 'neo4j')) : undefined;
  const driver = neo4j && driverFor(neo4j);
  try {
    await measure({
      places: { ...(neo4j && { neo4j: { folder, neo4j } }), embedded: { folder } },
      driver,
      report,
      rounds: Number(options.rounds),
      seconds: Number(options.seconds),
      minutes: Number(options.minutes),
      shapes: SHAPES.filter(({ name }) => options.shape?.includes(name) ?? true),
      novel: options.novel,
      storyCount: Number(options.stories),
    });
  } finally {
    await driver?.close();
    await neo4j?.stop();
  }
}

console.log(
  `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}\n`,
);
report('Work', 'Ratio: median (range)', 'Ours, and the baseline');
report('---', '---', '---');
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (part.needs && !options[part.needs]) report(name, 'NOT RUN', `Give --${part.needs} FILE.`);
  else await inScratchFolder((folder) => runPart(part, folder));
}
