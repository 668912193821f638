import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { openBook } from '../../../src/reading/open/open-book.js';
import { packFolder } from '../../../src/reading/open/pack-folder.js';
import {
  BODY,
  CHAPTERS,
  docx,
  open,
  outline,
  paragraph,
  refusal,
  under,
  WORD_BODY,
  zip,
} from './samples.js';

const root = mkdtempSync(join(tmpdir(), 'storygraph-folder-'));
afterAll(() => rmSync(root, { recursive: true }));

function folderOf(files) {
  const folder = mkdtempSync(join(root, 'book-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

it('reads a folder of mixed formats as chapters, and names what it cannot read', async () => {
  const folder = folderOf({
    '10.docx': docx(paragraph('Flood', 'Heading2') + WORD_BODY),
    '2.md': under(['# Ebb']),
    '3.odt': 'x',
    '~$10.docx': 'lock',
    '.git/notes.txt': 'Not the story.',
    'README.md': 'Not the story.',
    'cover.png': 'x',
  });
  const { chapters, notices } = await openBook(await packFolder(folder));
  expect(chapters).toEqual(CHAPTERS);
  expect(notices).toEqual([expect.stringContaining('3.odt')]);
});

it('packs the same files into the same bytes, whenever they were saved', async () => {
  const files = { 'a.txt': BODY, 'b.txt': BODY };
  const [first, second] = [folderOf(files), folderOf(files)];
  utimesSync(join(second, 'a.txt'), 1e9, 1e9);
  expect((await packFolder(second)).bytes).toEqual((await packFolder(first)).bytes);
});

it('refuses a folder that is missing or has no book', async () => {
  await expect(packFolder(join(root, 'none'))).rejects.toMatchObject(
    refusal('INVALID_INPUT', /none/),
  );
  await expect(packFolder(folderOf({ 'a.png': 'x' }))).rejects.toMatchObject(
    refusal('EMPTY_BOOK', /holds no/),
  );
});

it.each([
  [
    ['10-slack.txt', '9-flood.txt', '01_ebb.txt'],
    ['1 Ebb', '2 Flood', '3 Slack'],
  ],
  [
    ['epilogue.txt', 'ch2.txt', 'prologue.txt', 'ch1.txt'],
    ['0 Prologue', '1 Chapter 1', '2 Chapter 2', '3 Epilogue'],
  ],
  [
    ['Chapter Three.txt', 'Chapter Two.txt', 'Chapter One.txt'],
    ['1 Chapter One', '2 Chapter Two', '3 Chapter Three'],
  ],
  [
    ['part 10/ebb.txt', 'part 2/flood.txt'],
    ['1 Flood', '2 Ebb'],
  ],
])('orders and names the files %j', async (names, expected) => {
  const archive = zip(Object.fromEntries(names.map((name) => [name, BODY])));
  expect(outline(await open(archive, 'book.zip'))).toEqual(expected);
});

it('finds the chapters inside files that each hold several', async () => {
  const archive = zip({
    'a.txt': under(['Chapter 1', 'Chapter 2']),
    'b.txt': under(['Chapter 3']),
  });
  expect(outline(await open(archive, 'book.zip'))).toEqual([
    '1 Chapter 1',
    '2 Chapter 2',
    '3 Chapter 3',
  ]);
});
