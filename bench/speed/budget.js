// Whether the memory budget counts what things take, and keeps a large story that is in use.
import { readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { append } from '../../dist/domain/ledger/append.js';
import { emptyLedger } from '../../dist/domain/ledger/ledger.js';
import { StoryView } from '../../dist/domain/view/story-view.js';
import { Draft } from '../../dist/domain/writes/draft.js';
import { planEvents } from '../../dist/domain/writes/events.js';
import { planIngest } from '../../dist/domain/writes/ingest.js';
import { EMPTY_LEDGER_BYTES } from '../../dist/domain/ledger/entry-bytes.js';
import { findQuote } from '../../dist/domain/evidence/ground.js';
import { passagesOf } from '../../dist/domain/passages.js';
import { MemoryBudget } from '../../dist/platform/memory-budget.js';
import { atOnce } from '../../dist/platform/steps.js';
import { StoryIndex } from '../../dist/search/story-index.js';
import { median, range, rounded, spread, timed } from '../support/measure.js';
import { withService } from '../support/service.js';
import { generateInteractions, generateVector } from './data.js';
import { OURS } from './reads.js';
import { generateStories, ingest } from './stories.js';

const COUNT = 20_000;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

async function bytesInUse() {
  await nextTurn();
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Gives a function that loads the story as a store would give it. */
function stored(plan, request, memory) {
  const draft = new Draft(emptyLedger('story', 'story'), 0);
  plan(draft, request);
  const json = JSON.stringify(draft.ledger.entries.all);
  return () => append(emptyLedger('story', 'story', memory), JSON.parse(json));
}

/** Each makes something, and gives it with the bytes that the budget counts for it. */
function thingsOf(novel) {
  const memory = new MemoryBudget();
  const counted = (...ledgers) => [
    ledgers,
    ledgers.reduce((sum, { bytes }) => sum + EMPTY_LEDGER_BYTES + bytes, 0),
  ];
  const loadLarge = stored(planIngest, { interactions: generateInteractions(COUNT) }, memory);
  const loadSmall = stored(planIngest, { interactions: generateInteractions(5) }, memory);
  const events = range(COUNT).map((day) => ({
    at: { day },
    manoeuvre: { actor: `A ${day % 50}`, target: `B ${day % 47}`, effect: 'HELPFUL' },
  }));
  const loadEvents = stored(planEvents, { events }, memory);
  const texts = novel && readFileSync(novel, 'utf8').match(/[^]{1,15000}/g);
  const loadNovel =
    texts &&
    stored(planIngest, { chapters: texts.map((text, number) => ({ number, text })) }, memory);
  const large = loadLarge();
  return {
    interactions: () => counted(loadLarge()),
    events: () => counted(loadEvents()),
    'stories of five interactions': () => counted(...range(1_000).map(loadSmall)),
    ...(loadNovel && {
      "a novel's text": () => {
        const ledger = loadNovel();
        for (const chapter of ledger.chapters.values()) passagesOf(ledger, chapter);
        findQuote(ledger.chapters.values(), 'A quote that is in no chapter.', ledger.load);
        return counted(ledger);
      },
    }),
    relationships() {
      const view = StoryView.of(large);
      for (const { bond, values } of view.relationshipsAmong(view.subjects())) void [bond, values];
      return [view, memory.used];
    },
    'a search index'() {
      const index = new StoryIndex(large);
      atOnce(index.followLedger(large));
      atOnce(index.indexWords());
      const vectors = index.documents.map((document) => ({
        entry: document.entry.id,
        digest: index.digestOf(document),
        vector: generateVector(document.entry.id),
      }));
      atOnce(index.followVectors({ generation: '', revision: 1, model: '', vectors }));
      return [index, index.bytes];
    },
  };
}

async function estimates({ novel, report }) {
  const kept = [];
  for (const [name, make] of Object.entries(thingsOf(novel))) {
    const before = await bytesInUse();
    kept.push(make());
    const [counted, taken] = [kept.at(-1)[1], (await bytesInUse()) - before];
    report(
      `Bytes counted against bytes taken, ${name}`,
      rounded(counted / taken),
      `${rounded(counted / 1e6)} and ${rounded(taken / 1e6)} MB`,
    );
  }
}

async function beside(service, { rounds, report }) {
  const [[large], [small]] = [
    generateStories({ stories: 1, size: 510_000 }),
    generateStories({ stories: 1, size: 1 }),
  ];
  await ingest(service, [large, small]);
  const ask = ({ story, interactions: [first] }) => {
    const { query, variables } = OURS.history({ story, ...first });
    return timed(() => service.askAfresh(query, variables));
  };
  const ratios = [];
  while (ratios.length < rounds) {
    const [after, alone] = [[], []];
    while (alone.length < 100) {
      await ask(small);
      after.push((await ask(large)).ms);
      alone.push((await ask(large)).ms);
    }
    ratios.push(median(after) / median(alone));
  }
  report(
    'A read of 510,000 after one of a one-line story, against after its own, embedded: time',
    spread(ratios),
  );
}

export async function budget(bench) {
  await estimates(bench);
  await withService(bench.places.embedded, (service) => beside(service, bench));
}
