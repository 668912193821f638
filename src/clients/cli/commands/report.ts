import { join } from 'node:path';
import { graphql } from '../../operations/graphql.js';
import { askText } from '../../operations/send.js';
import { StoryClient } from '../../operations/story-client.js';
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

const KEY = graphql('query ($id: ID!) { story(id: $id) { key } }');

export function report(options: ReportOptions): Promise<void> {
  const { out, asOf, format, text } = options;
  return Session.run(options, async (session) => {
    const client = await StoryClient.open(session.send, { story: options.story });
    const { key: story } = await client.ask(KEY, {});
    const files = await reportFiles(
      (query, variables) => {
        session.signal.throwIfAborted();
        return askText(session.send, query, variables);
      },
      { story, asOf, format, text },
    );
    await writeFolder(out, format, files);
    const [first = ''] = files.keys();
    print(`The report on "${story}" is written. Open ${join(out, first)}`);
  });
}
