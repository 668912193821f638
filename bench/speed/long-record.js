import { mutate } from '../../examples/client.js';
import { median, range, rounded, spread, timed } from '../support/measure.js';
import { withService } from '../support/service.js';
import { CHAPTERS, generateInteractions } from './data.js';

const STEPS = 100;
const STRENGTH =
  'query ($story: ID!) { story(id: $story) { relationship(source: "Mara", target: "Tobin") { strength } } }';

/** Each gives the write that adds some to the pair's record. A later one has a later `day`. */
const KINDS = {
  events: (count, day) => [
    'recordEvents',
    {
      events: range(count).map((index) => ({
        at: { day: day + index },
        manoeuvre: { actor: 'Tobin', target: 'Mara', effect: index % 2 ? 'HARMFUL' : 'HELPFUL' },
      })),
    },
  ],
  interactions: (count, day) => [
    'ingest',
    {
      interactions: generateInteractions(count).map(({ evidence, ...interaction }) => ({
        ...interaction,
        source: 'Mara',
        target: 'Tobin',
        evidence: day > 0 ? { ...evidence, chapter: CHAPTERS } : evidence,
      })),
    },
  ],
};

async function timesOf({ ask }, name, writeOf) {
  const write = (story, count, day) => {
    const [mutation, input] = writeOf(count, day);
    return mutate(ask, mutation, { story, ...input });
  };
  const times = [];
  await write(`${name}-long`, 10_000, 0);
  for (const step of range(STEPS)) {
    // The short record starts afresh, so that it stays short.
    const stories = [`${name}-short-${Math.floor(step / 10)}`, `${name}-long`];
    if (step % 10 === 0) await write(stories[0], 10, 0);
    const both = [];
    for (const story of stories) {
      const { ms } = await timed(async () => {
        await write(story, 1, 20_000 + step);
        await ask(STRENGTH, { story });
      });
      both.push(ms);
    }
    times.push(both);
  }
  return [0, 1].map((side) => median(times.map((both) => both[side])));
}

/** A write and a read on a pair with 10,000 changes, against one with 10. */
export async function longRecord({ places, rounds, report }) {
  for (const [store, place] of Object.entries(places)) {
    await withService(place, async (service) => {
      for (const [kind, writeOf] of Object.entries(KINDS)) {
        const times = [];
        for (const round of range(rounds + 1))
          times.push(await timesOf(service, `${kind}-${round}`, writeOf));
        report(
          `A write and a read on a pair with 10,000 ${kind} against 10, ${store}: time`,
          spread(times.slice(1).map(([short, long]) => long / short)),
          `${times.at(-1).toReversed().map(rounded).join(' and ')} ms`,
        );
      }
    });
  }
}
