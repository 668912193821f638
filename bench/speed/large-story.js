// What one story of 100,000 interactions costs to search and to correct, and what it costs its neighbours.
import { setTimeout as sleep } from 'node:timers/promises';
import { mutate } from '../../examples/client.js';
import { median, quantile, range, rounded, spread, timed } from '../support/measure.js';
import { untilEmbedded, withService } from '../support/service.js';
import { OURS } from './reads.js';
import { search } from './search.js';
import { generateStories, ingest, SHAPES } from './stories.js';
import { GENERATED_VECTORS, withVectorServer } from './vector-server.js';

const EACH = 10;
const ASK_EVERY_MS = 10;
const IDLE_MS = 5_000;
/** Room for the story and its words, and not for its vectors. */
const CRAMPED = ['--memory', '400'];

async function corrections({ ask }, { story, interactions }, { rounds, report }, store) {
  const found = await ask(
    `{ story(id: "${story}") { interactions(first: 500) { nodes { key } } } }`,
  );
  await untilEmbedded({ ask }, story);
  const keys = found.story.interactions.nodes.map(({ key }) => key);
  const inputs = {
    ingest: (step) => ({ interactions: [interactions[step]] }),
    amendInteraction: (step) => ({ interaction: keys[2 * step], label: `Second Thoughts ${step}` }),
    retractInteraction: (step) => ({ interaction: keys[2 * step + 1] }),
    // A minor character, with some twenty interactions, turns out to be one of the ten foremost.
    mergeCharacters: (step) => ({
      character: `Person ${1_000 + step}`,
      into: `Person ${step % 10}`,
    }),
  };
  const times = Object.fromEntries(
    Object.keys(inputs).map((name) => [name, range(rounds + 1).map(() => [])]),
  );
  for (const step of range((rounds + 1) * EACH)) {
    for (const [name, inputOf] of Object.entries(inputs)) {
      const { ms } = await timed(() => mutate(ask, name, { story, ...inputOf(step) }));
      times[name][Math.floor(step / EACH)].push(ms);
    }
  }
  const [backDated, ...others] = Object.values(times).map((all) => all.slice(1).map(median));
  others.forEach((own, index) =>
    report(
      `${Object.keys(inputs)[index + 1]} in 100,000 against a back-dated write, ${store}: time`,
      spread(own.map((ms, round) => ms / backDated[round])),
      `${rounded(median(own))} and ${rounded(median(backDated))} ms`,
    ),
  );
}

/** It asks by the clock, and not after each answer, so that a stall counts for all who would have met it. */
async function latenciesDuring(ask, work) {
  const asked = [];
  const timer = setInterval(() => asked.push(timed(ask)), ASK_EVERY_MS);
  const { ms } = await timed(work).finally(() => clearInterval(timer));
  const times = (await Promise.all(asked)).map((answer) => answer.ms);
  return { p99: quantile(times, 0.99), longest: Math.max(...times), ms };
}

async function neighbourRound(service, large, small, round) {
  const { query, variables } = OURS.character({ story: small.story, source: 'Person 0' });
  const ask = () => service.askAfresh(query, variables);
  const configure = (input) => () =>
    mutate(service.ask, 'configureStory', { story: large.story, ...input });
  for (let warming = 0; warming < 1_500; warming++) await ask();
  const works = {
    idle: () => sleep(IDLE_MS),
    loads: () => service.ask(`{ story(id: "${large.story}") { title } }`),
    'is given a new rate of decay': configure({
      dimensions: [{ dimension: 'PERSONAL', halfLifeDays: 100 + round }],
    }),
    'is given a new length of chapter': configure({ daysPerChapter: 8 + round }),
  };
  const results = {};
  for (const [name, work] of Object.entries(works)) {
    results[name] = await latenciesDuring(ask, work);
  }
  return results;
}

async function neighbours(place, large, small, bench, store) {
  const rounds = [];
  for (const round of range(bench.rounds))
    rounds.push(
      await withService(
        place,
        (service) => neighbourRound(service, large, small, round),
        GENERATED_VECTORS,
      ),
    );
  const medianOf = (work, field) => rounded(median(rounds.map((results) => results[work][field])));
  for (const name of Object.keys(rounds[0]).slice(1))
    bench.report(
      `A small story while one of 100,000 ${name}, ${store}: p99 against idle`,
      spread(rounds.map((results) => results[name].p99 / results.idle.p99)),
      `${medianOf(name, 'p99')} and ${medianOf('idle', 'p99')} ms; longest ${medianOf(name, 'longest')} ms in ${medianOf(name, 'ms')} ms`,
    );
}

export function largeStory(bench) {
  const [[large], [small]] = [
    generateStories(SHAPES[1]),
    generateStories({ stories: 1, size: 100 }),
  ];
  const places = Object.entries(bench.places);
  return withVectorServer(async () => {
    for (const [store, place] of places) {
      const fill = async (service) => {
        await ingest(service, [large, small]);
        for (const { story } of [large, small]) await untilEmbedded(service, story, 1_000);
        await search(service, large.story, bench, store);
      };
      await withService(place, fill, GENERATED_VECTORS);
      const cramped = (service) =>
        search(service, large.story, bench, `${store}, with the vectors left to the store`);
      await withService(place, cramped, [...GENERATED_VECTORS, ...CRAMPED]);
    }
    for (const [store, place] of places) {
      const correct = async (service) => {
        await corrections(service, large, bench, store);
        await untilEmbedded(service, large.story);
      };
      await withService(place, correct, GENERATED_VECTORS);
      await neighbours(place, large, small, bench, store);
    }
  });
}
