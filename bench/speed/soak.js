import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { mutate } from '../../examples/client.js';
import { median, range, rounded, seededRandom } from '../support/measure.js';
import { megabytesOf, metricInMegabytes, sampledWhile } from '../support/memory.js';
import { inProject, readBook } from '../support/service.js';
import { CHAPTERS, wordsOf } from './data.js';
import { OURS } from './reads.js';

const PARTS = 4;
const BOOK_EVERY_MS = 30_000;

/** Reads, writes, corrections and searches over the stories' long tail, while books are read and deleted. */
async function mixedLoad(service, pick, seed, until) {
  const random = seededRandom(seed);
  const book = readFileSync(inProject('examples/mystery/book.txt'));
  const send = ({ query, variables }) => service.ask(query, variables);
  let steps = 0;
  const use = async () => {
    while (Date.now() < until) {
      const [one, step] = [pick(random), steps++];
      await send(OURS.character(one));
      await send(OURS.history(one));
      // Each text is new, so that every cache is pressed against its bound.
      const selection =
        step % 10 === 0
          ? `search(query: "${wordsOf(random, 4)}") { nodes { score } }`
          : 'characters(first: 5) { nodes { name } }';
      await service.ask(
        `query q${step} { story(id: "${one.story}", asOf: { chapter: ${step % CHAPTERS} }) { ${selection} } }`,
      );
      if (step % 20 > 0) continue;
      const { interactions } = await mutate(
        service.ask,
        'ingest',
        OURS.write(one).variables.input,
        'interactions { key }',
      );
      await mutate(service.ask, 'retractInteraction', {
        story: one.story,
        interaction: interactions[0].key,
      });
    }
  };
  const read = async () => {
    for (let round = 0; Date.now() < until; round++) {
      const story = `passing-${seed}-${round}`;
      await readBook(service, story, book);
      await mutate(service.ask, 'deleteStory', { story });
      await sleep(Math.min(BOOK_EVERY_MS, Math.max(0, until - Date.now())));
    }
  };
  await Promise.all([use(), use(), read()]);
  return steps;
}

/** All the services run side by side, for the same minutes. */
export async function soak(services, pick, { minutes, report }) {
  const until = Date.now() + minutes * 60_000;
  const measure = async ([name, service], seed) => {
    const load = mixedLoad(service, pick, seed, until);
    const sample = async () => ({
      resident: megabytesOf(service.pid).all,
      heap: await metricInMegabytes(service, 'nodejs_heap_size_used_bytes'),
    });
    const samples = await sampledWhile(sample, 2_000, load);
    const row = (what, field, summarise) => {
      const size = samples.length / PARTS;
      const parts = range(PARTS).map((part) =>
        summarise(samples.slice(part * size, (part + 1) * size).map((one) => one[field])),
      );
      report(
        `${what} over ${minutes} minutes, ${name}: last quarter against third`,
        rounded(parts[3] / parts[2]),
        `${parts.map(Math.round).join(', ')} MB`,
      );
    };
    row('Resident memory', 'resident', median);
    // Resident memory rises and falls with garbage. What is left after a collection shows a leak.
    row('The least heap in use', 'heap', (some) => Math.min(...some));
    report(`Requests in those minutes, ${name}`, '', rounded(3 * (await load)));
  };
  await Promise.all(Object.entries(services).map(measure));
}
