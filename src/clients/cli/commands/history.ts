import { someOf } from '../../operations/phrases.js';
import { askHistory } from '../../operations/questions.js';
import { StoryClient } from '../../operations/story-client.js';
import type { QuestionOptions } from '../common-options.js';
import { interactionTable } from '../interaction-table.js';
import { Session } from '../session.js';
import { print, printJson } from '../terminal.js';

export function history(names: readonly string[], options: QuestionOptions): Promise<void> {
  return Session.run(options, async ({ send }) => {
    const answer = await askHistory(await StoryClient.open(send, options), names, options.limit);
    if (options.json) return printJson(answer);
    const { subjects, totalCount, interactions } = answer;
    const count = someOf('last', interactions.length, totalCount, 'interaction');
    print(`${subjects.map(({ name }) => name).join(' and ')}: ${count}`);
    if (interactions.length > 0) print(`\n${interactionTable(interactions)}`);
  });
}
