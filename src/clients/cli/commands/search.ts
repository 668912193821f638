import { namesOf, oneLine } from '../../../domain/wording.js';
import type { Passage, StoryEvent } from '../../operations/fields.js';
import { partsOf, whenOf } from '../../operations/phrases.js';
import { askSearch, verdictOn } from '../../operations/search.js';
import { StoryClient } from '../../operations/story-client.js';
import type { QuestionOptions } from '../common-options.js';
import { interactionTable } from '../interaction-table.js';
import { endProgress } from '../progress.js';
import { Session } from '../session.js';
import { print, printable, printJson, wrapped } from '../terminal.js';

export interface SearchOptions extends QuestionOptions {
  readonly involving?: string;
  readonly limit: number;
}

const item = (heading: string[], body: string | null) =>
  `  ${heading.map(oneLine).join('  ').trimEnd()}${body ? `\n${wrapped(oneLine(body), 6)}` : ''}`;

const passageItem = ({ chapter, characters, text }: Passage) =>
  item([`chapter ${chapter.number}`, namesOf(characters)], text);

const eventItem = (event: StoryEvent) =>
  item([whenOf(event.at), event.reason, partsOf(event)], event.content);

export function search(query: string, options: SearchOptions): Promise<void> {
  return Session.run(options, async ({ send }) => {
    const findings = await askSearch(await StoryClient.open(send, options), query, options);
    endProgress();
    if (options.json) return printJson(findings);
    const { passages, hits, events } = findings;
    const sections = Object.entries({
      Passages: passages.map(({ passage }) => passageItem(passage)).join('\n\n'),
      Interactions: hits.length > 0 && interactionTable(hits.map(({ interaction }) => interaction)),
      Events: events.map(({ event }) => eventItem(event)).join('\n\n'),
    }).filter(([, body]) => body);
    const parts = sections.length > 1 ? sections.flat() : sections.map(([, body]) => body);
    print([verdictOn(findings) ?? [], parts].flat().join('\n\n'));
    if (findings.notice) console.error(printable(`\n${findings.notice}`));
  });
}
