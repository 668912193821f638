import { join } from 'node:path';
import { StoryGraphError } from '../../domain/errors.js';
import type { ReportRequest } from '../../report/contract.js';
import { reportFiles } from '../../report/report.js';
import { writeFolder } from '../../report/write-folder.js';
import type { CommonOptions } from '../common-options.js';
import { Session } from '../session.js';
import { print } from '../terminal.js';

export interface ReportOptions extends CommonOptions, Omit<ReportRequest, 'story'> {
  readonly story?: string;
  readonly out: string;
}

async function onlyStory(session: Session): Promise<string> {
  const { stories } = await session.ask<{ stories: { nodes: { key: string }[] } }>(
    '{ stories(first: 20) { nodes { key } } }',
  );
  const keys = stories.nodes.map(({ key }) => key);
  if (keys.length === 1) return keys[0]!;
  throw new StoryGraphError(
    'INVALID_INPUT',
    keys.length === 0
      ? `There is no story in ${session.location} yet. Start with "storygraph read".`
      : `Say which story with --story: ${keys.join(', ')}.`,
  );
}

export function report(options: ReportOptions): Promise<void> {
  const { out, asOf, format, text } = options;
  return Session.run(options, async (session) => {
    const story = options.story ?? (await onlyStory(session));
    const files = await reportFiles(
      (query, variables) => {
        session.signal.throwIfAborted();
        return session.ask(query, variables);
      },
      { story, asOf, format, text },
    );
    await writeFolder(out, files);
    const [first = ''] = files.keys();
    print(`The report on "${story}" is written. Open ${join(out, first)}`);
  });
}
