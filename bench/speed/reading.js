import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import nlp from 'compromise';
import { mutate } from '../../examples/client.js';
import { median, quantile, range, rounded, spread, timed } from '../support/measure.js';
import { readBook, withService } from '../support/service.js';

const SMALL_QUERY =
  '{ story(id: "example") { relationship(source: "Ida", target: "Gideon Marsh") { label strength } } }';

/** Its vectors would otherwise still be in the making during the next measure. */
async function timeReading(service, text) {
  const { ms } = await timed(() => readBook(service, 'novel', text));
  await mutate(service.ask, 'deleteStory', { story: 'novel' });
  return ms;
}

/** On a service that has just started, so that none of the reader's code is warm. */
function timeFirstReading({ places }, text) {
  return withService(places.embedded, (service) => timeReading(service, text), []);
}

async function againstCompromise(what, timeOurs, text, { rounds, report }) {
  nlp(text).people();
  const times = [];
  for (const round of range(rounds)) {
    // Lets the client notice the connections that were closed meanwhile.
    await sleep(100);
    const ours = await timeOurs();
    times[round] = { ours, peer: (await timed(() => nlp(text).people().out('array'))).ms };
  }
  await sleep(100);
  const seconds = (side) => rounded(median(times.map((time) => time[side])) / 1_000);
  report(
    `Reading a novel, ${what}: time against compromise finding its people`,
    spread(times.map(({ ours, peer }) => ours / peer)),
    `${seconds('ours')} and ${seconds('peer')} s`,
  );
}

/** A request every 5 ms, whether or not the last was answered, so that a stall counts for its length. */
async function slowestWhile(service, work) {
  const requests = [];
  const timer = setInterval(() => requests.push(timed(() => service.askAfresh(SMALL_QUERY))), 5);
  await work.finally(() => clearInterval(timer));
  return quantile(
    (await Promise.all(requests)).map(({ ms }) => ms),
    0.99,
  );
}

async function whileReading(service, text, { rounds, report }) {
  // A service that is still warming up has a slow idle p99, which would flatter the ratio.
  await slowestWhile(service, sleep(30_000));
  const times = [];
  for (const round of range(rounds)) {
    const idle = await slowestWhile(service, sleep(4_000));
    times[round] = { idle, busy: await slowestWhile(service, readBook(service, 'novel', text)) };
    await mutate(service.ask, 'deleteStory', { story: 'novel' });
    await sleep(500);
  }
  const ms = (side) => rounded(median(times.map((time) => time[side])));
  report(
    'A small query while a novel is read again: p99 against idle',
    spread(times.map(({ idle, busy }) => busy / idle)),
    `${ms('busy')} and ${ms('idle')} ms`,
  );
}

export async function reading(bench) {
  const text = readFileSync(bench.novel, 'utf8');
  const measure = async (service) => {
    await timeReading(service, text);
    await whileReading(service, text, bench);
    await againstCompromise('again at once', () => timeReading(service, text), text, bench);
  };
  await withService(bench.places.embedded, measure, ['--example']);
  await againstCompromise('the first', () => timeFirstReading(bench, text), text, bench);
}
