import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { splitPassages } from '../../dist/domain/passages.js';
import { mutate } from '../../examples/client.js';
import { median, range, rounded, spread, timed } from '../support/measure.js';
import {
  allInteractions,
  inProject,
  readBook,
  untilEmbedded,
  withService,
} from '../support/service.js';

/** Ours is timed through the API, with the vectors stored. Both sides have their model loaded. */
export function embedding({ places, novel, rounds, report }) {
  const measure = async (service) => {
    await readBook(service, 'novel', readFileSync(novel));
    await untilEmbedded(service, 'novel');
    const interactions = await allInteractions(service, 'novel', 'description');
    const { story } = await service.ask(
      '{ story(id: "novel") { chapters(first: 500) { nodes { text } } } }',
    );
    const passagesOf = ({ text }) =>
      splitPassages(text).map(({ start, end }) => text.slice(start, end));
    const texts = [
      ...interactions.map(({ description }) => description),
      ...story.chapters.nodes.flatMap(passagesOf),
    ];
    const times = [];
    for (const round of range(rounds)) {
      const { ms } = await timed(async () => {
        await mutate(service.ask, 'reembedStory', { story: 'novel' });
        await untilEmbedded(service, 'novel');
      });
      const plain = JSON.parse(
        execFileSync(process.execPath, [inProject('bench/speed/plain-embedding.js')], {
          input: JSON.stringify(texts),
        }),
      );
      times[round] = { ours: ms, plain };
    }
    const seconds = (side) => rounded(median(times.map((time) => time[side])) / 1_000);
    report(
      `Embedding ${texts.length} descriptions and passages: time against the library as it comes`,
      spread(times.map(({ ours, plain }) => ours / plain)),
      `${seconds('ours')} and ${seconds('plain')} s`,
    );
  };
  return withService(places.embedded, measure, []);
}
