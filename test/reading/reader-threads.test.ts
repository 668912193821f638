import { readFileSync } from 'node:fs';
import { readInWorker } from '../../src/reading/readers/local/read-in-worker.js';
import { ThreadPool } from '../../src/reading/readers/local/thread-pool.js';

const threads = new ThreadPool();
const MYSTERY = readFileSync('examples/mystery/book.txt');
const ODD = Buffer.from(
  "Zoë O'Marsh ida'd Gideon-like x2 marshes. “Idas!” said Mr. Thorne's ghost.",
);

const read = (bytes, signal = new AbortController().signal, onOpened = () => undefined) =>
  readInWorker(threads, { file: { filename: 'book.txt', bytes }, known: [] }, signal, onOpened);

afterEach(() => threads.close());

test('a book reads the same on a thread that has read others', async () => {
  const first = await read(MYSTERY);
  await threads.close();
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
  const [kept, second] = [threads.acquire(), threads.acquire()];
  await threads.release(kept, 1);
  await threads.release(second, 1);
  expect(second.threadId).toBe(-1);
  expect(threads.acquire()).toBe(kept);

  await threads.release(kept, 2 ** 30);
  expect(kept.threadId).toBe(-1);

  const ended = threads.acquire();
  await threads.release(ended, 1);
  await ended.terminate();
  expect((await read(ODD)).book.chapters).toHaveLength(1);
});
