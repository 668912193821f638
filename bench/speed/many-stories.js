// A service with 10,000 stories, against one with 10.
import assert from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { loadExample } from '../../dist/clients/cli/load-example.js';
import { sendOverHttp } from '../../dist/clients/operations/send.js';
import { median, range, rounded, seededRandom, spread, timed } from '../support/measure.js';
import { metricInMegabytes } from '../support/memory.js';
import { AFRESH, inProject, startService, withService } from '../support/service.js';
import { generateInteractions, zipf } from './data.js';
import { throughput } from './load.js';
import { OURS } from './reads.js';
import { soak } from './soak.js';
import { ingest } from './stories.js';
import { GENERATED_VECTORS, withVectorServer } from './vector-server.js';

const FEW = 10;
/** The stories would take about four times as much, so that the long tail is forever loaded and evicted. */
const FLAGS = [...GENERATED_VECTORS, '--memory', '100'];
const LIST =
  '{ stories(first: 10) { totalCount nodes { key title chapterCount counts { characters interactions } } } }';

/** One in 200 has as many interactions as a novel, one in 20 as a short story, and the rest are just begun. */
const sizeOf = (index) => (index % 200 === 0 ? 700 : index % 20 === 0 ? 60 : 5);

const picker = (stories) => (random) => {
  const { story, interactions } = stories[zipf(random, stories.length)];
  return { story, ...interactions[Math.floor(random() * interactions.length)] };
};

/** The time until the first list is answered, that of a list, and the memory that both took. */
async function starts(place, rounds) {
  const measured = [];
  while (measured.length < rounds) {
    const { result: service, ms: start } = await timed(async () => {
      const started = await startService(place, FLAGS);
      await started.ask(LIST);
      return started;
    });
    const lists = [];
    while (lists.length < 300) lists.push((await timed(() => service.ask(LIST))).ms);
    const megabytes = await metricInMegabytes(service, 'storygraph_memory_used_bytes');
    measured.push({ start, list: median(lists), megabytes });
    await service.stop();
  }
  return measured;
}

/** The database hits of each of Browser's saved queries, on the example story. */
async function hitsOfSavedQueries(driver) {
  const textOf = (name) => readFileSync(inProject(`cypher/browser/${name}`), 'utf8');
  const parameters = parse(textOf('parameters.cypher').replace(':params', ''));
  const hitsOf = ({ dbHits, children }) =>
    children.reduce((sum, child) => sum + hitsOf(child), dbHits);
  const hits = [];
  for (const name of readdirSync(inProject('cypher/browser')).filter((file) => /^\d/.test(file))) {
    const { summary } = await driver.executeQuery(
      `CYPHER replan=force PROFILE ${textOf(name)}`,
      parameters,
    );
    hits.push(hitsOf(summary.profile));
  }
  return hits;
}

/** Requests a second over all the services, for each round. */
async function traffic(services, stories, { rounds, seconds }) {
  const [pick, random] = [picker(stories), seededRandom(5)];
  const rates = [];
  while (rates.length < rounds + 2) {
    const operations = () =>
      range(3_000).map((index) => OURS[index % 2 ? 'character' : 'history'](pick(random)));
    const each = await Promise.all(
      services.map((service) => throughput(service, operations(), seconds, AFRESH)),
    );
    rates.push(each.reduce((sum, rate) => sum + rate));
  }
  return rates.slice(2);
}

/** Each must at once show what the other wrote. */
async function checkAgreement(instances, stories) {
  const [pick, random] = [picker(stories), seededRandom(6)];
  for (const step of range(100)) {
    const one = pick(random);
    const { query, variables } = OURS.write(one);
    await instances[step % 2].ask(query, variables);
    const history = OURS.history(one);
    const [first, second] = await Promise.all(
      instances.map(({ ask }) => ask(history.query, history.variables)),
    );
    assert.deepEqual(first, second, 'Two instances disagree.');
  }
}

async function grow(place, stories, bench, untilQuiet) {
  const sizes = [];
  for (const [from, to] of [
    [0, FEW],
    [FEW, stories.length],
  ]) {
    const fill = async (service) => {
      if (from === 0) await loadExample(sendOverHttp(service.url));
      await ingest(service, stories.slice(from, to));
      await untilQuiet();
      return traffic([service], stories.slice(0, to), bench);
    };
    const rates = await withService(place, fill, FLAGS);
    const hits = place.neo4j && (await hitsOfSavedQueries(bench.driver));
    sizes.push({ rates, hits, starts: await starts(place, bench.rounds) });
  }
  return sizes;
}

function reportGrowth(report, store, count, [few, many]) {
  const row = (what, valuesOf, unit) =>
    report(
      `${what} with ${rounded(count)} stories against ${FEW}, ${store}`,
      spread(valuesOf(many).map((value, round) => value / valuesOf(few)[round])),
      `${[many, few].map((size) => rounded(median(valuesOf(size)))).join(' and ')} ${unit}`,
    );
  row('Time to start', (size) => size.starts.map(({ start }) => start), 'ms');
  row('Time to list', (size) => size.starts.map(({ list }) => list), 'ms');
  row('Memory held after both', (size) => size.starts.map(({ megabytes }) => megabytes), 'MB');
  row('Rate of reads', ({ rates }) => rates, 'a second');
  if (many.hits) row('Database hits of the saved queries', ({ hits }) => hits, 'hits');
}

export function manyStories(bench) {
  const { places, report, storyCount } = bench;
  const stories = range(storyCount).map((index) => ({
    story: `many-${index}`,
    interactions: generateInteractions(sizeOf(index), index + 1),
  }));
  return withVectorServer(async (untilQuiet) => {
    for (const [store, place] of Object.entries(places))
      reportGrowth(report, store, storyCount, await grow(place, stories, bench, untilQuiet));
    const services = {
      'neo4j, first instance': await startService(places.neo4j, FLAGS),
      'neo4j, second instance': await startService(places.neo4j, FLAGS),
      embedded: await startService(places.embedded, FLAGS),
    };
    try {
      const instances = Object.values(services).slice(0, 2);
      await checkAgreement(instances, stories);
      const [two, one] = [
        await traffic(instances, stories, bench),
        await traffic([instances[0]], stories, bench),
      ];
      report(
        'Rate of reads through two instances against one, neo4j',
        spread(two.map((rate, round) => rate / one[round])),
        `${rounded(median(two))} and ${rounded(median(one))} a second`,
      );
      await soak(services, picker(stories), bench);
    } finally {
      await Promise.all(Object.values(services).map((service) => service.stop()));
    }
  });
}
