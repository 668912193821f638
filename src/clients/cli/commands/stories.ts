import { oneLine } from '../../../domain/wording.js';
import { graphql } from '../../operations/graphql.js';
import { askStories } from '../../operations/questions.js';
import { ask } from '../../operations/send.js';
import type { CommonOptions } from '../common-options.js';
import { Session } from '../session.js';
import { commandLine, print, printJson, table } from '../terminal.js';

export interface StoriesOptions extends CommonOptions {
  readonly json?: boolean;
}

const UNFINISHED = graphql('{ jobs(unfinished: true) { nodes { storyKey filename status } } }');

const HEADINGS = ['Story', 'Title', 'Chapters', 'Characters', 'Interactions', 'Events'];

export function stories(options: StoriesOptions): Promise<void> {
  return Session.run(options, async ({ send, location }) => {
    const { stories: all, damaged } = await askStories(send);
    for (const { message } of damaged) console.error(oneLine(message));
    if (options.json) return printJson(all);
    if (all.length + damaged.length === 0)
      return print(
        `${location} has no stories yet. Try: ${commandLine(options, 'read', 'book.epub')}`,
      );
    const rows = all.map(({ key, title, chapters, characters, interactions, events }) => [
      key,
      oneLine(title),
      ...[chapters, characters, interactions, events].map((count) => count.toLocaleString('en')),
    ]);
    print(table([HEADINGS, ...rows]));
    for (const { storyKey, filename, status } of (await ask(send, UNFINISHED, {})).jobs.nodes) {
      const isOpen = status === 'QUEUED' || status === 'RUNNING';
      const state = isOpen ? 'is being read' : `is unfinished. Read ${filename} again to go on`;
      print(oneLine(`"${storyKey}" ${state}.`));
    }
  });
}
