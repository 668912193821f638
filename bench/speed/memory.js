import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mutate } from '../../examples/client.js';
import { median, range, rounded, seededRandom } from '../support/measure.js';
import {
  environmentFor,
  inProject,
  MAIN,
  readBook,
  untilEmbedded,
  withService,
} from '../support/service.js';
import { CHAPTERS, wordsOf } from './data.js';
import { OURS, sampleOf } from './reads.js';
import { generateStories, ingest } from './stories.js';

/** The resident megabytes of a process, alone and with its children. */
function megabytesOf(pid) {
  const rows = String(execFileSync('ps', ['-e', '-o', 'pid=,ppid=,rss=']))
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const total = (some) => some.reduce((sum, [, , kilobytes]) => sum + kilobytes / 1_024, 0);
  const own = total(rows.filter(([id]) => id === pid));
  return { own, all: own + total(rows.filter(([, parent]) => parent === pid)) };
}

async function heapMegabytesOf({ url }) {
  const metrics = await (await fetch(new URL('/metrics', url))).text();
  return /^nodejs_heap_size_used_bytes (\d+)/m.exec(metrics)[1] / 2 ** 20;
}

async function sampledWhile(sample, everyMs, work) {
  const samples = [];
  const timer = setInterval(() => samples.push(sample()), everyMs);
  await work.finally(() => clearInterval(timer));
  return Promise.all(samples);
}

async function peakOfReading(folder, novel) {
  const command = spawn(process.execPath, [MAIN, 'read', novel, '--data', join(folder, 'long')], {
    stdio: 'ignore',
    env: environmentFor(),
  });
  const samples = await sampledWhile(() => megabytesOf(command.pid), 200, once(command, 'close'));
  if (command.exitCode !== 0) throw new Error(`Reading ${novel} failed.`);
  return Math.max(...samples.map(({ all }) => all));
}

/** What is written is deleted again, so any growth is a leak and not data. */
async function mixedLoad(service, stories, until) {
  const [random, sample] = [seededRandom(4), sampleOf(stories)];
  const book = readFileSync(inProject('examples/mystery/book.txt'));
  const send = ({ query, variables }) => service.ask(query, variables);
  let requests = 0;
  const read = async () => {
    for (; Date.now() < until; requests += 3) {
      const one = sample[requests % sample.length];
      await send(OURS.character(one));
      await send(OURS.history(one));
      // Each text is new, so that every cache is pressed against its bound.
      const selection =
        requests % 30 === 0
          ? `search(query: "${wordsOf(random, 4)}") { nodes { score } }`
          : 'characters(first: 5) { nodes { name } }';
      await service.ask(
        `query q${requests} { story(id: "${one.story}", asOf: { chapter: ${requests % CHAPTERS} }) { ${selection} } }`,
      );
    }
  };
  const write = async () => {
    for (let round = 0; Date.now() < until; round++, requests += 52) {
      const story = `passing-${round}`;
      await readBook(service, story, book);
      for (const one of sample.slice(0, 50))
        await send(OURS.write({ ...one, story: `${story}-notes` }));
      for (const id of [story, `${story}-notes`])
        await mutate(service.ask, 'deleteStory', { story: id });
    }
  };
  await Promise.all([...range(3).map(read), write()]);
  return requests;
}

function fifthsOf(samples, summarise = median) {
  const fifth = samples.length / 5;
  return range(5).map((index) =>
    Math.round(summarise(samples.slice(index * fifth, (index + 1) * fifth))),
  );
}

export async function memory({ places, longNovel, minutes, report }) {
  const peak = longNovel && (await peakOfReading(places.embedded.folder, longNovel));
  report(
    'Reading and embedding the long novel: peak memory of all processes',
    peak ? `${rounded(peak)} MB` : 'NOT RUN',
    peak ? '' : 'Give --long-novel FILE.',
  );
  const stories = generateStories({ stories: 4, size: 500 });
  const soak = async (service, store) => {
    await ingest(service, stories);
    for (const { story } of stories) await untilEmbedded(service, story);
    const load = mixedLoad(service, stories, Date.now() + minutes * 60_000);
    const sample = async () => ({
      ...megabytesOf(service.pid),
      heap: await heapMegabytesOf(service),
    });
    const samples = await sampledWhile(sample, 1_000, load);
    const [all, own] = ['all', 'own'].map((part) => fifthsOf(samples.map((one) => one[part])));
    report(
      `Memory under ${minutes} minutes of mixed load, ${store}: last fifth against second`,
      rounded(all[4] / all[1]),
      `${all.join(', ')} MB over ${rounded(await load)} requests; without the model processes ${own.join(', ')}`,
    );
    // Resident memory rises and falls with garbage. What is left after a collection shows a leak.
    const least = fifthsOf(
      samples.map(({ heap }) => heap),
      (some) => Math.min(...some),
    );
    report(
      `The least heap in use, ${store}: last fifth against second`,
      rounded(least[4] / least[1]),
      `${least.join(', ')} MB`,
    );
  };
  // One at a time: side by side, the later to start would end under twice the load.
  for (const [store, place] of Object.entries(places))
    await withService(place, (service) => soak(service, store), []);
}
