import { askSearch } from '../../operations/questions.js';
import { StoryClient } from '../../operations/story-client.js';
import type { QuestionOptions } from '../common-options.js';
import { interactionTable } from '../interaction-table.js';
import { endProgress } from '../progress.js';
import { Session } from '../session.js';
import { print, printable, printJson } from '../terminal.js';

export interface SearchOptions extends QuestionOptions {
  readonly involving?: string;
  readonly limit: number;
}

export function search(query: string, options: SearchOptions): Promise<void> {
  return Session.run(options, async ({ send }) => {
    const findings = await askSearch(await StoryClient.open(send, options), query, options);
    endProgress();
    if (options.json) return printJson(findings);
    const found = findings.hits.map(({ interaction }) => interaction);
    print(found.length > 0 ? interactionTable(found) : 'Nothing was found.');
    if (findings.notice) console.error(printable(`\n${findings.notice}`));
  });
}
