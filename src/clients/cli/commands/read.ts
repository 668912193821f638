import { basename, resolve } from 'node:path';
import { StoryGraphError } from '../../../domain/errors.js';
import { storyKeyOf } from '../../../domain/slug.js';
import { graphql, type Input } from '../../operations/graphql.js';
import { throwIfRefused } from '../../operations/send.js';
import type { CommonOptions } from '../common-options.js';
import { followVectors } from '../follow-vectors.js';
import { endProgress } from '../progress.js';
import { parseCast } from '../reading/cast-file.js';
import { followJob } from '../reading/follow-job.js';
import { printChapters, printPrompts } from '../reading/preview.js';
import { summarise } from '../reading/read-summary.js';
import { summariseRevision } from '../reading/revision-summary.js';
import { Session } from '../session.js';
import { commandLine, print } from '../terminal.js';
import { bookInput, readTextFile } from '../user-files.js';

export interface ReadOptions extends CommonOptions {
  readonly story?: string;
  readonly wait: boolean;
  readonly reader: 'local' | 'llm' | 'agent';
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
  readonly append?: boolean;
  readonly chapter?: number;
  readonly insert?: boolean;
}

const READ = graphql(`mutation ($input: ReadBookInput!) {
  readBook(input: $input) { job { id } userErrors { code message } }
}`);

function nextQuery(story: string, lead: string | undefined): string {
  const fields = lead
    ? `character(name: ${JSON.stringify(lead)}) { relationships(first: 3) { nodes { target { name } ties strength latest { label evidence { quote } } } } }`
    : 'chapters { nodes { number title } }';
  return `{ story(id: ${JSON.stringify(story)}) { ${fields} } }`;
}

function llmInput(options: ReadOptions) {
  const { reader, model, language, types, contextTokens, budget: budgetTokens } = options;
  return {
    agent: reader === 'agent' || undefined,
    model,
    language,
    contextTokens,
    budgetTokens,
    types: types?.map(
      (type) => type.toUpperCase().replace(/[\s-]/g, '_') as Input<'RelationshipType'>,
    ),
  };
}

function agentAdvice(story: string, options: ReadOptions): string {
  const server = commandLine({ ...options, data: resolve(options.data) }, 'mcp', '--story', story);
  return `The story "${story}" waits for your assistant. Add this MCP server to it:\n  ${server}\nThen choose its prompt "Read this book", or ask it to read with next_passage. It can stop and go on at any time.`;
}

async function preview(path: string, options: ReadOptions): Promise<void> {
  const { chapterPattern, printPrompt, reader } = options;
  const input = { ...(await bookInput(path)), chapterPattern };
  await Session.run(options, (session) =>
    printPrompt === undefined
      ? printChapters(session, input, reader === 'local' ? undefined : llmInput(options))
      : printPrompts(session, input, llmInput(options), Number(printPrompt)),
  );
}

export async function read(path: string, options: ReadOptions): Promise<void> {
  if (options.dryRun || options.printPrompt !== undefined) return preview(path, options);
  const { chapterPattern, revise, append, chapter, insert } = options;
  if ((append || chapter !== undefined) && !options.story)
    throw new StoryGraphError(
      'INVALID_INPUT',
      `With --${append ? 'append' : 'chapter'}, say which story it belongs to: --story ID.`,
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
    append,
    chapter,
    insert,
    llm: options.reader === 'local' ? undefined : llmInput(options),
  };
  await Session.run(options, async (session) => {
    const { readBook } = await session.ask(READ, { input });
    throwIfRefused(readBook.userErrors);
    const { notices, revision, awaitsAgent, correctionKey } = await followJob(
      session,
      readBook.job!.id,
    );
    endProgress();
    for (const notice of notices) print(`Note: ${notice}`);
    if (awaitsAgent) return print(agentAdvice(story, options));
    const { text, lead } = await summarise(
      session,
      story,
      revision && !append ? summariseRevision(revision) : null,
    );
    if (correctionKey)
      print(`To take it back: ${commandLine(options, 'undo', '--story', story, correctionKey)}`);
    print(`\n${text}\n\nTry next:\n  ${commandLine(options, 'query', nextQuery(story, lead))}\n`);
    if (!options.wait) return;
    print('The story is ready. Search by meaning follows; Ctrl-C loses nothing.');
    const problem = await followVectors(session, story);
    if (problem) print(`Search goes by words alone until its vectors can be made. ${problem}`);
  });
}
