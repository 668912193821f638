import { median, rounded, spread, timed } from '../support/measure.js';
import { withService } from '../support/service.js';
import { generateStories, graphOf, ingest, SHAPES, writeRaw } from './stories.js';

/** The times of each shape, with the baseline's on Neo4j. */
async function timesOn(place, { rounds, shapes, driver }) {
  const times = [];
  for (const shape of shapes) {
    await withService(place, async (service) => {
      const round = async (stories) => {
        const graph = place.neo4j && graphOf(stories);
        const raw = graph && (await timed(() => writeRaw(driver, graph)));
        return { raw: raw?.ms, ours: (await timed(() => ingest(service, stories))).ms };
      };
      // Warms both sides up.
      await round(generateStories(SHAPES[0]));
      times.push([]);
      while (times.at(-1).length < rounds) times.at(-1).push(await round(generateStories(shape)));
    });
  }
  return times;
}

export async function ingestion(bench) {
  for (const [store, place] of Object.entries(bench.places)) {
    const times = await timesOn(place, bench);
    const seconds = (index, side) => median(times[index].map((round) => round[side])) / 1_000;
    bench.shapes.forEach(({ name }, index) => {
      const ours = `${rounded(seconds(index, 'ours'))} s`;
      if (!place.neo4j) return bench.report(`Ingesting ${name}, ${store}`, '', ours);
      const ratios = times[index].map(({ ours, raw }) => ours / raw);
      bench.report(
        `Ingesting ${name}: time against raw UNWIND`,
        spread(ratios),
        `${ours} and ${rounded(seconds(index, 'raw'))} s`,
      );
    });
    const [small, large] = [0, 1].map((index) => bench.shapes.indexOf(SHAPES[index]));
    if (small >= 0 && large >= 0)
      bench.report(
        `Ingesting ten times as much, ${store}`,
        spread(times[large].map(({ ours }, round) => ours / times[small][round].ours)),
      );
  }
}
