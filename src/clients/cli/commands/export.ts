import { createWriteStream } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { messageOf, StoryGraphError } from '../../../domain/errors.js';
import { graphql, type Input } from '../../operations/graphql.js';
import { StoryClient, type StoryOptions } from '../../operations/story-client.js';
import type { CommonOptions } from '../common-options.js';
import { Session } from '../session.js';
import { print, printable } from '../terminal.js';

export interface ExportOptions extends CommonOptions, StoryOptions {
  readonly out?: string;
  readonly format?: string;
}

const EXPORT =
  graphql(`query ($id: ID!, $asOf: MomentInput, $format: ExportFormat!, $after: String) {
  story(id: $id, asOf: $asOf) {
    export(format: $format, after: $after) { text notice pageInfo { endCursor } }
  }
}`);

async function* textsOf(story: StoryClient, name: string): AsyncGenerator<string> {
  const format = name.toUpperCase().replace('-', '_') as Input<'ExportFormat'>;
  let after = null as string | null;
  do {
    const { export: page } = await story.ask(EXPORT, { format, after });
    if (page.notice) console.error(printable(page.notice));
    yield page.text;
    after = page.pageInfo.endCursor;
  } while (after !== null);
}

/** A failed export leaves the last backup as it was. */
async function save(texts: AsyncIterable<string>, out: string, signal: AbortSignal): Promise<void> {
  const path = await realpath(out).catch(() => out);
  // A device or a pipe is written to, and never replaced.
  const isReplaced = await stat(path).then(
    (found) => found.isFile(),
    () => true,
  );
  const partial = isReplaced ? `${path}.${process.pid}.partial` : path;
  try {
    const file = createWriteStream(partial, { flush: isReplaced });
    await (/\.gz$/i.test(out)
      ? pipeline(texts, createGzip(), file, { signal })
      : pipeline(texts, file, { signal }));
    if (isReplaced) await rename(partial, path);
  } catch (error) {
    if (isReplaced) await rm(partial, { force: true }).catch(() => undefined);
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    const reason = code === 'ENOENT' ? 'there is no such folder' : messageOf(error);
    throw new StoryGraphError('INVALID_INPUT', `Cannot write ${out}: ${reason}.`);
  }
}

export async function exportStory(options: ExportOptions): Promise<void> {
  const { out } = options;
  const format = options.format ?? /\.(gexf|csv)(?:\.gz)?$/i.exec(out ?? '')?.[1] ?? 'jsonl';
  await Session.run(options, async ({ send, signal }) => {
    const story = await StoryClient.open(send, options);
    const texts = textsOf(story, format);
    if (out === undefined || out === '-') {
      for await (const text of texts) await new Promise((done) => process.stdout.write(text, done));
      return;
    }
    await save(texts, out, signal);
    print(`Exported "${story.key}" to ${out}.`);
  });
}
