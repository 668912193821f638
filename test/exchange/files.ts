import { createHash } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { startApi } from '../support/api.js';

export async function exported(api, format = 'JSONL', asOf = null) {
  let [text, after] = ['', null];
  do {
    const { export: page } = await api.read(
      `export(format: ${format}, after: ${JSON.stringify(after)}) { text pageInfo { endCursor } }`,
      asOf,
    );
    [text, after] = [text + page.text, page.pageInfo.endCursor];
  } while (after);
  return text;
}

/** `files` are contents by name. The payload, refused or not. */
export function importing(api, files, input = {}) {
  const given = Object.entries(files).map(([filename, content]) => ({
    filename,
    contentBase64: Buffer.from(content).toString('base64'),
  }));
  return api.attempt(
    'importStory',
    { files: given, ...input },
    'interactionCount subjectCount notices',
  );
}

export async function imported(api, files, input = {}) {
  const { userErrors, ...payload } = await importing(api, files, input);
  expect(userErrors).toEqual([]);
  return payload;
}

export const entriesOf = (archive) =>
  archive
    .trim()
    .split('\n')
    .slice(1, -1)
    .map((line) => JSON.parse(line));

/** An archive whose checksum fits, whatever it holds. */
export function archiveOf(entries, header = {}) {
  const lineOf = (value) => `${JSON.stringify(value)}\n`;
  const body = entries.map(lineOf).join('');
  const sha256 = createHash('sha256').update(body).digest('hex');
  const first = { storygraph: 1, story: 'old', writtenBy: '0.1.0', ...header };
  return lineOf(first) + body + lineOf({ entries: entries.length, sha256 });
}

/** The stored fixture has every correction, an undo, a purge, events and a new draft. */
export function useOldStory() {
  const old = { api: null, archive: '' };
  let folder;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'storygraph-'));
    copyFileSync('test/store/fixtures/format-1.db', join(folder, 'storygraph.db'));
    old.api = await startApi(new EmbeddedStore(join(folder, 'storygraph.db')));
    old.api.story = 'old';
    old.archive = await exported(old.api);
  });
  afterAll(async () => {
    await old.api.close();
    rmSync(folder, { recursive: true });
  });
  return old;
}

export const EVERYTHING = `
  at { day date } settings { epoch eventKinds { name effects { change } } pairs { monthlyRate between { name } } }
  chapters { nodes { number title text summary endsAt { day date } } }
  characters { nodes { key name aliases roles attributes { value } mentions { count } firstAppearance { number } } }
  graph { edges { key type label ties strength changes(first: 99) { nodes { reason difference at { date } } } } }
  interactions { nodes { key description recordedAt at { day date } chain { reason } prompt { model } evidence { start end chapter { number } } } }
  waitingClaims { nodes { key } }
  actions { nodes { verb actor { name } target { name } } }
  events { nodes { kind reason participants { characters { name } } decision { reasoning } changes { totalCount } } }
  corrections { nodes { kind summary undone } }
  plotCheck { problems { message } } factions { members { name } }`;
