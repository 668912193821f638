import { median, range, spread, timed } from '../support/measure.js';
import { withService } from '../support/service.js';
import { generateInteractions } from './data.js';
import { OURS } from './reads.js';
import { ingest } from './stories.js';

const PAIR = { source: 'Mara', target: 'Tobin' };
const STRENGTH =
  'query ($story: ID!) { story(id: $story) { relationship(source: "Mara", target: "Tobin") { strength } } }';

/** The strength of a pair with 10,000 changes, against that of a pair with 10. */
export async function longRecord({ places, rounds, report }) {
  for (const [store, place] of Object.entries(places)) {
    await withService(place, async (service) => {
      for (const isWritten of [false, true]) {
        const ratios = [];
        for (const round of range(rounds + 1)) {
          const stories = [10, 10_000].map((size) => ({
            story: `record-${size}-${isWritten}-${round}`,
            interactions: generateInteractions(size).map((interaction) => ({
              ...interaction,
              ...PAIR,
            })),
          }));
          await ingest(service, stories);
          const times = [[], []];
          for (const step of range(isWritten ? 40 : 400)) {
            const { story, interactions } = stories[step % 2];
            const { query, variables } = OURS.write({ story, ...interactions[0] });
            if (isWritten) await service.ask(query, variables);
            times[step % 2].push((await timed(() => service.askAfresh(STRENGTH, { story }))).ms);
          }
          if (round > 0) ratios.push(median(times[1]) / median(times[0]));
        }
        report(
          `Strength after 10,000 changes against 10, ${isWritten ? 'a write before each' : 'warm'}, ${store}: time`,
          spread(ratios),
        );
      }
    });
  }
}
