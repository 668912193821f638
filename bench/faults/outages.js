import assert from 'node:assert/strict';
import { until, withService } from '../support/service.js';
import { Writes } from './writes.js';

const statusOf = async ({ url }, path) => (await fetch(new URL(path, url))).status;

/** Writes before, during and after a fault, which `begin` and `end` bring and lift. The service is never restarted. */
async function rideOut(service, { begin, during, end }) {
  const writes = new Writes();
  const untilMoreAreWritten = (count = writes.acknowledged.size + 20) =>
    until('writes succeed', () => writes.acknowledged.size >= count);
  const stopWriting = writes.keepSending(service);
  try {
    await untilMoreAreWritten();
    await begin(service);
    await until('writes fail', () => writes.failed.size >= 4);
    await during?.();
    await end(service);
    await untilMoreAreWritten();
  } finally {
    await stopWriting();
  }
  const errors = [...writes.failed.values()];
  assert.deepEqual(
    errors.filter((error) => !error?.retryable),
    [],
    'Every failure is a retryable error.',
  );
  const committedUnanswered = (await writes.check(service)).length;
  await writes.retry(service);
  await writes.check(service);
  assert.equal(await statusOf(service, '/readyz'), 200);
  const codes = [...new Set(errors.map(({ code }) => code))].join();
  return {
    writes,
    figures: {
      acknowledged: writes.acknowledged.size,
      refused: errors.length,
      codes,
      committedUnanswered,
    },
  };
}

export async function neo4jDown(service, outage) {
  const during = async () =>
    assert.deepEqual(
      [await statusOf(service, '/healthz'), await statusOf(service, '/readyz')],
      [200, 503],
    );
  return (await rideOut(service, { ...outage, during })).figures;
}

/** Checked again after a restart, since the running service answers from memory. */
export async function diskFull(place, outage) {
  const { writes, figures } = await withService(place, (service) => {
    const during = () =>
      place.neo4j &&
      until('/readyz fails', async () => (await statusOf(service, '/readyz')) === 503, {
        seconds: 60,
      });
    return rideOut(service, { ...outage, during });
  });
  await withService(place, (service) => writes.check(service));
  return figures;
}
