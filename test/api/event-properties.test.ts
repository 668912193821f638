import fc from 'fast-check';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { interaction, newStoryId } from '../support/api.js';
import { useApi } from '../support/stores.js';

const api = useApi(async () => new EmbeddedStore(':memory:'));

const cast = fc.shuffledSubarray(['A', 'B', 'C', 'D'], { minLength: 4 });
const dimension = fc.constantFrom('POLITICAL', 'PERSONAL');
const topic = fc.constantFrom('land', 'grain');
const happening = fc.oneof(
  fc.tuple(cast, topic, fc.nat(3)).map(([names, topic, cut]) => ({
    vote: { topic, support: names.slice(0, cut), oppose: names.slice(cut, 3) },
  })),
  fc
    .tuple(cast, topic, fc.constantFrom('SUPPORT', 'OPPOSE', 'NEUTRAL'))
    .map(([[speaker], topic, stance]) => ({ speech: { speaker, topic, stance } })),
  fc
    .tuple(cast, dimension, fc.integer({ min: -15, max: 15 }))
    .map(([[source, target], dimension, tenths]) => ({
      adjustment: { source, target, dimension, change: tenths / 10, reason: 'Chance' },
    })),
  fc
    .tuple(cast, dimension, fc.integer({ min: 1, max: 5 }))
    .map(([[source, target], dimension, attitude]) =>
      interaction({ source, target, dimension, attitude }),
    ),
);
/** Each at a moment of its own. */
const record = fc
  .array(happening, { minLength: 6, maxLength: 16 })
  .map((all) => all.map((one, index) => ({ ...one, at: { day: index * 11 } })));

const EDGES =
  'graph { edges { source { name } target { name } strength dimensions { political personal } changes(first: 500) { nodes { dimension oldValue newValue event { kind } interaction { label } } } } }';

async function write(batch) {
  await api.mutate('recordEvents', { events: batch.filter((one) => !one.label) });
  await api.ingest({ interactions: batch.filter((one) => one.label) });
}

async function edgesAfter(batches) {
  api.story = newStoryId();
  for (const batch of batches) {
    await write(batch);
    // Reading in between leaves folds for the next write to go on from.
    await api.read('graph { edges { strength } }');
  }
  return (await api.read(EDGES)).graph.edges;
}

const check = (...args) => fc.assert(fc.asyncProperty(...args), { seed: 11, numRuns: 30 });

it('keeps values within ±1, keeps their sign through decay, and adds the changes up', () =>
  check(record, async (all) => {
    for (const { strength, dimensions, changes } of await edgesAfter([all])) {
      expect(
        Math.max(Math.abs(strength), ...changes.nodes.map(({ newValue }) => Math.abs(newValue))),
      ).toBeLessThanOrEqual(1);
      for (const { oldValue, newValue } of changes.nodes.filter(
        (step) => !step.event && !step.interaction,
      ))
        expect(Math.sign(newValue)).toBe(Math.sign(oldValue));
      for (const [name, value] of Object.entries(dimensions)) {
        const steps = changes.nodes.filter((step) => step.dimension === name.toUpperCase());
        expect(
          steps.reduce((sum, { oldValue, newValue }) => sum + newValue - oldValue, 0),
        ).toBeCloseTo(value, 10);
      }
    }
  }));

it('gives the same state in one batch, one at a time, and in any order of arrival', () =>
  check(
    record.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    ),
    async ([all, shuffled]) => {
      const expected = await edgesAfter([all]);
      expect(await edgesAfter(all.map((one) => [one]))).toEqual(expected);
      expect(await edgesAfter(shuffled.map((one) => [one]))).toEqual(expected);
    },
  ));
