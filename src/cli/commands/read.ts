import { readFile } from 'node:fs/promises';
import { basename, parse, resolve } from 'node:path';
import { type ErrorCode, messageOf, StoryGraphError } from '../../domain/errors.js';
import { throwIfRefused, type UserError } from '../client.js';
import type { CommonOptions } from '../common-options.js';
import { followVectors } from '../follow-vectors.js';
import { endProgress, showProgress } from '../progress.js';
import { summarise } from '../read-summary.js';
import { Session } from '../session.js';
import { commandLine, print } from '../terminal.js';

export interface ReadOptions extends CommonOptions {
  readonly story?: string;
  readonly wait: boolean;
}

interface Job {
  status: string;
  chaptersDone: number;
  chaptersTotal: number;
  error: string | null;
  errorCode: ErrorCode | null;
  notices: string[];
}

const READ =
  'mutation ($input: ReadBookInput!) { readBook(input: $input) { job { id } userErrors { code message } } }';
const JOB =
  'query ($id: ID!) { job(id: $id) { status chaptersDone chaptersTotal error errorCode notices } }';

function storyKeyOf(path: string): string {
  return (
    parse(resolve(path))
      .name.normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'book'
  );
}

async function readBytes(path: string): Promise<Buffer> {
  return readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new StoryGraphError(
      'INVALID_INPUT',
      `Cannot read ${path}: ${error.code === 'ENOENT' ? 'there is no such file' : messageOf(error)}.`,
    );
  });
}

async function followJob(session: Session, id: string): Promise<Job> {
  for (;;) {
    const { job } = await session.ask<{ job: Job | null }>(JOB, { id });
    if (job?.chaptersTotal)
      showProgress('Reading', job.chaptersDone, job.chaptersTotal, 'chapters');
    if (job?.status === 'DONE') return job;
    if (job?.status === 'FAILED') throw new StoryGraphError(job.errorCode!, job.error!);
    if (!job || job.status === 'CANCELLED')
      throw new StoryGraphError('INVALID_INPUT', 'The reading was cancelled.');
    await session.pause();
  }
}

function nextQuery(story: string, lead: string | undefined): string {
  const fields = lead
    ? `character(name: ${JSON.stringify(lead)}) { relationships(first: 3) { nodes { target { name } ties strength latest { label evidence { quote } } } } }`
    : 'chapters { nodes { number title } }';
  return `{ story(id: ${JSON.stringify(story)}) { ${fields} } }`;
}

export async function read(path: string, options: ReadOptions): Promise<void> {
  const story = options.story ?? storyKeyOf(path);
  const input = {
    story,
    filename: basename(path),
    contentBase64: (await readBytes(path)).toString('base64'),
  };
  await Session.run(options, async (session) => {
    const { readBook } = await session.ask<{
      readBook: { job: { id: string }; userErrors: UserError[] };
    }>(READ, { input });
    throwIfRefused(readBook.userErrors);
    const { notices } = await followJob(session, readBook.job.id);
    endProgress();
    for (const notice of notices) print(`Note: ${notice}`);
    const { text, lead } = await summarise(session, story);
    print(`\n${text}\n\nTry next:\n  ${commandLine(options, 'query', nextQuery(story, lead))}\n`);
    if (!options.wait) return;
    print('The story is ready. Search by meaning follows; Ctrl-C loses nothing.');
    const problem = await followVectors(session, story);
    if (problem) print(`Search goes by words alone until its vectors can be made. ${problem}`);
  });
}
