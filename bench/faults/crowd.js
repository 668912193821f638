import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mutate } from '../../examples/client.js';
import { range } from '../support/measure.js';
import { startService } from '../support/service.js';

const WRITERS = 32;
/** A power of two, so that the sum is exact. */
const STEP = 2 ** -12;

/** Many writers add to one pair at once. On Neo4j they go through two instances. */
export async function crowdOnOnePair(place, { writesEach }) {
  const story = `crowd-${randomUUID()}`;
  const services = await Promise.all(range(place.neo4j ? 2 : 1).map(() => startService(place)));
  try {
    const adjustment = {
      source: 'Mara',
      target: 'Tobin',
      dimension: 'PERSONAL',
      change: STEP,
      reason: 'A favour',
    };
    await Promise.all(
      range(WRITERS).map(async (writer) => {
        const { ask } = services[writer % services.length];
        for (let count = 0; count < writesEach; count++)
          await mutate(ask, 'recordEvents', { story, events: [{ adjustment }] });
      }),
    );
    const writes = WRITERS * writesEach;
    for (const { ask } of services) {
      const data = await ask(`{ story(id: "${story}") {
        characters { totalCount } relationship(source: "Mara", target: "Tobin") { strength changes { totalCount } } } }`);
      const { characters, relationship } = data.story;
      assert.deepEqual(
        [characters.totalCount, relationship.changes.totalCount, relationship.strength],
        [2, writes, writes * STEP],
      );
    }
    return { instances: services.length, writes };
  } finally {
    await Promise.all(services.map((service) => service.stop()));
  }
}
