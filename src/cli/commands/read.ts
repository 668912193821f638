import { basename, resolve } from 'node:path';
import { throwIfRefused, type UserError } from '../../client/send.js';
import { type ErrorCode, StoryGraphError } from '../../domain/errors.js';
import { storyKeyOf } from '../../domain/slug.js';
import { parseCast } from '../cast-file.js';
import type { CommonOptions } from '../common-options.js';
import { followVectors } from '../follow-vectors.js';
import { describeEstimate, type Estimate, printChapters, printPrompts } from '../preview.js';
import { endProgress, showProgress } from '../progress.js';
import { summarise } from '../read-summary.js';
import { type Revision, REVISION_FIELDS, summariseRevision } from '../revision-summary.js';
import { Session } from '../session.js';
import { commandLine, print } from '../terminal.js';
import { bookInput, readTextFile } from '../user-files.js';

export interface ReadOptions extends CommonOptions {
  readonly story?: string;
  readonly wait: boolean;
  readonly reader: 'local' | 'llm';
  readonly language?: string;
  readonly types?: string[];
  readonly contextTokens?: number;
  readonly budget?: number;
  /** True for the first chapter. */
  readonly printPrompt?: number | true;
  readonly dryRun?: boolean;
  readonly chapterPattern?: string;
  readonly cast?: string;
  readonly revise?: boolean;
  readonly chapter?: number;
  readonly insert?: boolean;
}

interface Job {
  status: string;
  chaptersDone: number;
  chaptersTotal: number;
  error: string | null;
  errorCode: ErrorCode | null;
  notices: string[];
  revision: Revision | null;
  estimate: Estimate | null;
  usage: {
    calls: number;
    cachedCalls: number;
    promptTokens: number;
    completionTokens: number;
  } | null;
}

const READ =
  'mutation ($input: ReadBookInput!) { readBook(input: $input) { job { id } userErrors { code message } } }';
const JOB = `query ($id: ID!) { job(id: $id) { status chaptersDone chaptersTotal error errorCode notices estimate { calls tokens } usage { calls cachedCalls promptTokens completionTokens } revision { ${REVISION_FIELDS} } } }`;

async function followJob(session: Session, id: string): Promise<Job> {
  for (let hasEstimated = false; ;) {
    const { job } = await session.ask<{ job: Job | null }>(JOB, { id });
    if (job?.estimate && !hasEstimated) {
      endProgress();
      print(describeEstimate(job.estimate));
      hasEstimated = true;
    }
    if (job?.chaptersTotal)
      showProgress('Reading', job.chaptersDone, job.chaptersTotal, 'chapters');
    if (job?.usage && job.status !== 'RUNNING') {
      endProgress();
      const { calls, cachedCalls, promptTokens, completionTokens } = job.usage;
      print(
        `${calls} calls took ${promptTokens} tokens in and ${completionTokens} out. The cache spared ${cachedCalls}.`,
      );
    }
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

function llmInput({
  model,
  language,
  types,
  contextTokens,
  budget: budgetTokens,
}: ReadOptions): object {
  return {
    model,
    language,
    contextTokens,
    budgetTokens,
    types: types?.map((type) => type.toUpperCase().replace(/[\s-]/g, '_')),
  };
}

async function preview(path: string, options: ReadOptions): Promise<void> {
  const { chapterPattern, printPrompt, reader } = options;
  const input = { ...(await bookInput(path)), chapterPattern };
  await Session.run(options, (session) =>
    printPrompt === undefined
      ? printChapters(session, input, reader === 'llm' ? llmInput(options) : undefined)
      : printPrompts(session, input, llmInput(options), Number(printPrompt)),
  );
}

export async function read(path: string, options: ReadOptions): Promise<void> {
  if (options.dryRun || options.printPrompt !== undefined) return preview(path, options);
  const { chapterPattern, revise, chapter, insert } = options;
  if (chapter !== undefined && !options.story)
    throw new StoryGraphError(
      'INVALID_INPUT',
      'With --chapter, say which story it belongs to: --story ID.',
    );
  const story = options.story ?? storyKeyOf(basename(resolve(path)));
  const cast =
    options.cast === undefined
      ? undefined
      : parseCast(options.cast, await readTextFile(options.cast));
  const input = {
    story,
    ...(await bookInput(path)),
    chapterPattern,
    cast,
    revise,
    chapter,
    insert,
    llm: options.reader === 'llm' ? llmInput(options) : undefined,
  };
  await Session.run(options, async (session) => {
    const { readBook } = await session.ask<{
      readBook: { job: { id: string }; userErrors: UserError[] };
    }>(READ, { input });
    throwIfRefused(readBook.userErrors);
    const { notices, revision } = await followJob(session, readBook.job.id);
    endProgress();
    for (const notice of notices) print(`Note: ${notice}`);
    const { text, lead } = await summarise(session, story, revision && summariseRevision(revision));
    print(`\n${text}\n\nTry next:\n  ${commandLine(options, 'query', nextQuery(story, lead))}\n`);
    if (!options.wait) return;
    print('The story is ready. Search by meaning follows; Ctrl-C loses nothing.');
    const problem = await followVectors(session, story);
    if (problem) print(`Search goes by words alone until its vectors can be made. ${problem}`);
  });
}
