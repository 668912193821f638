import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { slugOf } from '../../../domain/slug.js';
import { counted } from '../../../domain/wording.js';
import { storyOfArchive } from '../../../exchange/archive/format.js';
import {
  type ImportFile,
  MAX_IMPORT_BYTES,
  tooLargeToImport,
  unpacked,
} from '../../../exchange/import-file.js';
import { graphql } from '../../operations/graphql.js';
import { throwIfRefused } from '../../operations/send.js';
import type { CommonOptions } from '../common-options.js';
import { Session } from '../session.js';
import { print } from '../terminal.js';
import { explained } from '../user-files.js';

export interface ImportOptions extends CommonOptions {
  readonly story?: string;
  readonly dryRun?: boolean;
}

const IMPORT = graphql(`mutation ($input: ImportStoryInput!) {
  importStory(input: $input) {
    interactionCount subjectCount notices warnings { code message } userErrors { code message }
  }
}`);

async function open(path: string): Promise<ImportFile> {
  if ((await explained(path, stat(path))).size > MAX_IMPORT_BYTES) throw tooLargeToImport(path);
  return unpacked({ filename: basename(path), bytes: await explained(path, readFile(path)) });
}

/** "les-miserables-edges.csv" and its nodes belong to "les-miserables". */
function storyOf({ filename, bytes }: ImportFile): string {
  const stem = filename.replace(/(?:[ _.-](?:edges|nodes))?\.\w+$/i, '');
  return storyOfArchive(bytes) ?? (slugOf(stem) || 'imported');
}

/** Gzipped, a large story fits in one request, which is what makes it all or nothing. */
async function inputOf({ filename, bytes }: ImportFile) {
  return { filename, contentBase64: (await promisify(gzip)(bytes)).toString('base64') };
}

export async function importStory(paths: readonly string[], options: ImportOptions): Promise<void> {
  const files = await Promise.all(paths.map(open));
  const { story = storyOf(files[0]!), dryRun = false } = options;
  const input = { story, dryRun, files: await Promise.all(files.map(inputOf)) };
  await Session.run(options, async (session) => {
    const { importStory: payload } = await session.ask(IMPORT, { input });
    const [problem] = payload.userErrors;
    if (problem)
      throwIfRefused([{ ...problem, message: 'Nothing was imported.' }, ...payload.userErrors]);
    for (const remark of [...payload.notices, ...payload.warnings.map(({ message }) => message)])
      print(remark);
    const gained = `${counted(payload.subjectCount, 'subject')} and ${counted(payload.interactionCount, 'interaction')}`;
    print(`${dryRun ? 'Would import' : 'Imported'} ${gained} into "${story}".`);
  });
}
