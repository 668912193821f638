import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { range, seededRandom } from '../support/measure.js';
import {
  allInteractions,
  inProject,
  jobOf,
  readBook,
  startReading,
  startService,
  until,
  untilRead,
  withService,
} from '../support/service.js';
import { Writes } from './writes.js';

/** The example's chapters over and over, so that a kill can fall among its commits. */
function longBook(chapterCount) {
  const example = readFileSync(inProject('examples/mystery/book.txt'), 'utf8');
  const chapters = example.split(/^Chapter \d.*$/m).slice(1);
  return range(chapterCount)
    .map((index) => `Chapter ${index + 1}${chapters[index % chapters.length]}`)
    .join('\n\n');
}

const contentOf = (service, story) =>
  allInteractions(
    service,
    story,
    'source { name } target { name } label evidence { quote start chapter { number } }',
  );

async function untilOneIsHalfRead(service, jobs) {
  const progress = () => Promise.all(jobs.map((id) => jobOf(service, id)));
  const before = await progress();
  return until('a book is half read', async () => {
    const now = await progress();
    if (now.every(({ status }) => status === 'DONE')) return 'all done';
    const isMoving = ({ chaptersDone, chaptersTotal }, index) =>
      chaptersDone > before[index].chaptersDone && chaptersDone < chaptersTotal;
    return now.some(isMoving) && 'half read';
  });
}

/** Each round starts the service, writes, begins a book, and ends the process with kill -9. */
export async function killDuringWork(place, { rounds, chapters = 60 }) {
  const [writes, book, random] = [new Writes(), longBook(chapters), seededRandom(1)];
  const storyOf = (round) => `${writes.story}-book-${round}`;
  const jobs = [];
  let [booksCut, unanswered, committedUnanswered] = [0, 0, 0];
  const recover = async (service) => {
    unanswered += writes.failed.size;
    committedUnanswered += (await writes.check(service)).length;
    await writes.retry(service);
  };

  for (const round of range(rounds)) {
    const service = await startService(place);
    let stopWriting;
    try {
      await recover(service);
      stopWriting = writes.keepSending(service);
      jobs.push(await startReading(service, storyOf(round), book));
      if ((await untilOneIsHalfRead(service, jobs)) === 'half read') booksCut++;
      await sleep(random() * 20);
    } finally {
      await Promise.all([service.stop('SIGKILL'), stopWriting?.()]);
    }
  }

  await withService(place, async (service) => {
    await recover(service);
    await writes.check(service);
    await readBook(service, storyOf('whole'), book);
    const whole = await contentOf(service, storyOf('whole'));
    assert(whole.length > 0, 'The book gave no interactions to compare.');
    for (const [round, id] of jobs.entries()) {
      await untilRead(service, id);
      assert.deepEqual(await contentOf(service, storyOf(round)), whole, `Book ${round} differs.`);
    }
  });
  return {
    rounds,
    booksCut,
    acknowledged: writes.acknowledged.size,
    unanswered,
    committedUnanswered,
  };
}
