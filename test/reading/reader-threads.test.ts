import { readFileSync } from 'node:fs';
import { readInWorker } from '../../src/reading/readers/local/read-in-worker.js';
import {
  borrowThread,
  dismissSpareThread,
  handBack,
} from '../../src/reading/readers/local/reader-threads.js';

const MYSTERY = readFileSync('examples/mystery/book.txt');
const ODD = Buffer.from(
  "Zoë O'Marsh ida'd Gideon-like x2 marshes. “Idas!” said Mr. Thorne's ghost.",
);

const read = (bytes, signal = new AbortController().signal, onOpened = () => undefined) =>
  readInWorker({ file: { filename: 'book.txt', bytes }, known: [] }, signal, onOpened);

afterEach(dismissSpareThread);

test('a book reads the same on a thread that has read others', async () => {
  const first = await read(MYSTERY);
  await dismissSpareThread();
  await read(ODD);
  expect(first.reading.claims.length).toBeGreaterThan(20);
  expect(await read(MYSTERY)).toEqual(first);
});

test('a cancelled reading leaves nothing for the next to mistake for its own', async () => {
  const controller = new AbortController();
  const reason = new Error('Cancelled.');
  await expect(read(MYSTERY, controller.signal, () => controller.abort(reason))).rejects.toBe(
    reason,
  );
  expect((await read(ODD)).book.chapters.map(({ text }) => text)).toEqual([String(ODD)]);
});

test('one thread is kept, unless its heap is large or it has ended', async () => {
  const [kept, second] = [borrowThread(), borrowThread()];
  await handBack(kept, 1);
  await handBack(second, 1);
  expect(second.threadId).toBe(-1);
  expect(borrowThread()).toBe(kept);

  await handBack(kept, 2 ** 30);
  expect(kept.threadId).toBe(-1);

  const ended = borrowThread();
  await handBack(ended, 1);
  await ended.terminate();
  expect((await read(ODD)).book.chapters).toHaveLength(1);
});
