import { median, range, rounded, seededRandom, spread } from '../support/measure.js';
import { AFRESH, inProject, startServer, startService } from '../support/service.js';
import { CHAPTERS } from './data.js';
import { throughput } from './load.js';
import { generateStories, graphOf, ingest, SHAPES, writeRaw } from './stories.js';

const SAMPLES = 1_000;
const pairOf = (story, ...names) => [story, ...names.sort()].join('|');

export const OURS = {
  history: ({ story, source, target }) => ({
    query: `query ($story: ID!, $source: String!, $target: String!) { story(id: $story) { relationship(source: $source, target: $target) {
      history(first: 20) { nodes { label attitude { value } source { name } evidence { quote chapter { number } } } } } } }`,
    variables: { story, source, target },
  }),
  character: ({ story, source }) => ({
    query: `query ($story: ID!, $source: String!) { story(id: $story) { character(name: $source) { name
      relationships(first: 20, orderBy: WARMEST) { nodes { target { name } strength label latest { evidence { quote } } } } } } }`,
    variables: { story, source },
  }),
  write: ({ story, evidence, ...interaction }) => ({
    query: 'mutation ($input: IngestInput!) { ingest(input: $input) { userErrors { message } } }',
    variables: {
      input: {
        story,
        interactions: [{ ...interaction, evidence: { ...evidence, chapter: CHAPTERS } }],
      },
    },
  }),
};

const PEERS = {
  history: ({ story, source, target }) => ({
    query: `query ($pair: String!) { rawInteractions(where: { pair: { eq: $pair } }, sort: [{ day: ASC }], limit: 20) {
      label attitude source { name } quote chapter } }`,
    variables: { pair: pairOf(story, source, target) },
  }),
  character: ({ story, source }) => ({
    query: `query ($story: String!, $source: String!) { rawCharacters(where: { story: { eq: $story }, name: { eq: $source } }) { name
      relationshipsConnection(first: 20, sort: [{ edge: { strength: DESC } }]) { edges { node { name } properties { strength label quote } } } } }`,
    variables: { story, source },
  }),
  write: ({ story, source, target, label, reasoning, context, evidence: { quote } }) => ({
    query: `mutation ($story: String!, $pair: String!, $source: String!, $target: String!, $label: String!, $reasoning: String!, $context: String!, $quote: String!) {
      record(story: $story, pair: $pair, source: $source, target: $target, label: $label, reasoning: $reasoning, context: $context, quote: $quote) }`,
    variables: {
      story,
      pair: pairOf(story, source, target),
      source,
      target,
      label,
      reasoning,
      context,
      quote,
    },
  }),
};

/** Drawn from the interactions, so that hubs are asked about as often as they appear. */
export function sampleOf(stories) {
  const random = seededRandom(3);
  const any = (items) => items[Math.floor(random() * items.length)];
  return range(SAMPLES).map(() => {
    const { story, interactions } = any(stories);
    return { story, ...any(interactions) };
  });
}

/** Each interaction also gets its pair as an indexed property, so that a history is one seek. */
async function loadPeer(driver, stories) {
  const graph = graphOf(stories);
  const names = new Map(graph.characters.map(({ uid, properties }) => [uid, properties.name]));
  for (const { source, target, properties } of graph.interactions)
    properties.pair = pairOf(properties.story, names.get(source), names.get(target));
  await writeRaw(driver, graph);
}

/** For each side, its operations a second in each round. The sides take turns, after a round to warm up. */
async function race(sides, operationsOf, { rounds, seconds }, headers) {
  const rates = Object.fromEntries(Object.keys(sides).map((side) => [side, []]));
  // Cached answers warm up the baseline's resolvers, and not ours.
  const warmUp = (headers === AFRESH ? 5 : 2) * seconds;
  for (const round of range(rounds + 1)) {
    for (const [side, server] of Object.entries(sides)) {
      const rate = await throughput(
        server,
        operationsOf(side === 'peer' ? PEERS : OURS),
        round ? seconds : warmUp,
        headers,
      );
      if (round > 0) rates[side].push(rate);
    }
  }
  return rates;
}

function reportRace(bench, what, { peer, ...ours }) {
  for (const [store, rates] of Object.entries(ours)) {
    const ratios = rates.map((rate, round) => rate / peer[round]);
    bench.report(
      `${what}, ${store}`,
      spread(ratios),
      `${rounded(median(rates))} and ${rounded(median(peer))} a second`,
    );
  }
}

/** The newest entry alone, since a longer history is a larger answer and not a slower look-up. */
async function reportScaling(bench, services, samples) {
  const latestOf = (sample) => {
    const { query, variables } = OURS.history(sample);
    return {
      query: query.replace('history(first: 20)', 'strength history(first: 1, newestFirst: true)'),
      variables,
    };
  };
  for (const [store, service] of Object.entries(services)) {
    const ratios = [];
    for (const round of range(bench.rounds + 1)) {
      const small = await throughput(service, samples[0].map(latestOf), bench.seconds, AFRESH);
      const large = await throughput(service, samples[1].map(latestOf), bench.seconds, AFRESH);
      if (round > 0) ratios.push(small / large);
    }
    bench.report(`A pair's query at ten times the data, ${store}: time`, spread(ratios));
  }
}

export async function reads(bench) {
  const services = {};
  for (const [store, place] of Object.entries(bench.places))
    services[store] = await startService(place);
  const peer = await startServer([inProject('bench/speed/peer.js')], bench.places.neo4j.neo4j);
  try {
    const [sides, samples] = [{ peer, ...services }, []];
    for (const shape of bench.shapes) {
      const stories = generateStories(shape);
      await loadPeer(bench.driver, stories);
      for (const service of Object.values(services)) await ingest(service, stories);
      const sample = (samples[SHAPES.indexOf(shape)] = sampleOf(stories));
      for (const read of ['history', 'character']) {
        const asked = (side) => sample.map(side[read]);
        reportRace(bench, `${read}, ${shape.name}, warm`, await race(sides, asked, bench));
        reportRace(
          bench,
          `${read}, ${shape.name}, afresh`,
          await race(sides, asked, bench, AFRESH),
        );
      }
      const mixed = (side) =>
        sample.flatMap((one, index) => [
          side.write(one),
          side[index % 2 ? 'character' : 'history'](one),
        ]);
      reportRace(
        bench,
        `both, ${shape.name}, a write before each`,
        await race(sides, mixed, bench),
      );
    }
    if (samples[0] && samples[1]) await reportScaling(bench, services, samples);
  } finally {
    await Promise.all([peer, ...Object.values(services)].map((server) => server.stop()));
  }
}
