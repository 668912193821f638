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

async function againstCompromise(service, text, { rounds, report }) {
  nlp(text.slice(0, 20_000)).people();
  const times = [];
  for (const round of range(rounds)) {
    const ours = await timeReading(service, text);
    times[round] = { ours, peer: (await timed(() => nlp(text).people().out('array'))).ms };
    // Lets the client notice the connections that were closed meanwhile.
    await sleep(100);
  }
  const seconds = (side) => rounded(median(times.map((time) => time[side])) / 1_000);
  report(
    'Reading a novel: time against compromise finding its people',
    spread(times.map(({ ours, peer }) => ours / peer)),
    `${seconds('ours')} and ${seconds('peer')} s`,
  );
}

/** A request every 5 ms, whether or not the last was answered, so that a stall counts for its length. */
async function slowestWhile(service, work) {
  const requests = [];
  const timer = setInterval(() => requests.push(timed(() => service.ask(SMALL_QUERY))), 5);
  await work.finally(() => clearInterval(timer));
  return quantile(
    (await Promise.all(requests)).map(({ ms }) => ms),
    0.99,
  );
}

async function whileReading(service, text, { rounds, report }) {
  await slowestWhile(service, sleep(3_000));
  const times = [];
  for (const round of range(rounds)) {
    const idle = await slowestWhile(service, sleep(4_000));
    times[round] = { idle, busy: await slowestWhile(service, readBook(service, 'novel', text)) };
    await mutate(service.ask, 'deleteStory', { story: 'novel' });
    await sleep(500);
  }
  const ms = (side) => rounded(median(times.map((time) => time[side])));
  report(
    'A small query while a novel is read: p99 against idle',
    spread(times.map(({ idle, busy }) => busy / idle)),
    `${ms('busy')} and ${ms('idle')} ms`,
  );
}

async function atTenTimes(service, text, { rounds, report }) {
  const tenth = text.slice(0, text.length / 10);
  const ratios = [];
  while (ratios.length < rounds)
    ratios.push((await timeReading(service, text)) / (await timeReading(service, tenth)));
  report('Reading the long novel: time against its first tenth', spread(ratios));
}

export function reading(bench) {
  const text = readFileSync(bench.novel, 'utf8');
  const measure = async (service) => {
    await timeReading(service, text);
    await againstCompromise(service, text, bench);
    await whileReading(service, text, bench);
    if (bench.longNovel) await atTenTimes(service, readFileSync(bench.longNovel, 'utf8'), bench);
  };
  return withService(bench.places.embedded, measure, ['--example']);
}
