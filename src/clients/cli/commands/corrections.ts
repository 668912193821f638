import { StoryGraphError } from '../../../domain/errors.js';
import { namesOf, oneLine } from '../../../domain/wording.js';
import { graphql } from '../../operations/graphql.js';
import { allPages } from '../../operations/pages.js';
import { throwIfRefused } from '../../operations/send.js';
import { StoryClient } from '../../operations/story-client.js';
import type { QuestionOptions } from '../common-options.js';
import { REVISION, summariseRevision } from '../reading/revision-summary.js';
import { Session } from '../session.js';
import { commandLine, print, printJson } from '../terminal.js';

const CORRECTIONS = graphql(`query ($id: ID!, $after: String) {
  story(id: $id) {
    corrections(first: 500, after: $after) {
      nodes {
        key summary reason undone origin chapter subjects { name } changes { field before after }
      }
      pageInfo { hasNextPage endCursor }
    }
  }
}`);

const UNDO = graphql(`mutation ($input: UndoCorrectionInput!) {
  undoCorrection(input: $input) { userErrors { code message } }
}`);

const DELETE = graphql(
  `mutation ($input: DeleteChapterInput!) {
    deleteChapter(input: $input) {
      userErrors { code message } correction { key summary } revision { ...Revision }
    }
  }`,
  [REVISION],
);

const correctionsOf = (story: StoryClient) =>
  allPages(async (after) => (await story.ask(CORRECTIONS, { after })).corrections);

export function corrections(options: QuestionOptions): Promise<void> {
  return Session.run(options, async ({ send }) => {
    const all = await correctionsOf(await StoryClient.open(send, options));
    if (options.json) return printJson(all);
    const lines = all.flatMap(({ key, summary, reason, undone, chapter, subjects, changes }) => {
      const notes = [
        namesOf(subjects),
        chapter && `chapter ${chapter}`,
        reason,
        undone && 'undone',
      ];
      const details = [
        notes.filter(Boolean).join('; '),
        ...changes.map(
          ({ field, before, after }) => `${field}: ${before ?? 'none'} → ${after ?? 'none'}`,
        ),
      ];
      return [
        `${key}  ${oneLine(summary)}`,
        ...details.filter(Boolean).map((line) => `    ${oneLine(line)}`),
      ];
    });
    print(lines.join('\n') || 'There are no corrections.');
  });
}

export function undo(key: string | undefined, options: QuestionOptions): Promise<void> {
  return Session.run(options, async (session) => {
    const story = await StoryClient.open(session.send, options);
    const chosen = (await correctionsOf(story)).find((one) =>
      key === undefined ? !one.undone && !one.origin : one.key === key,
    );
    if (!chosen)
      throw new StoryGraphError(
        'CORRECTION_NOT_FOUND',
        key === undefined ? 'There is nothing to undo.' : `This story has no correction "${key}".`,
      );
    const input = { story: story.key, correction: chosen.key };
    throwIfRefused((await session.ask(UNDO, { input })).undoCorrection.userErrors);
    print(`Undone: ${oneLine(chosen.summary)}`);
  });
}

export function deleteChapter(number: number, options: QuestionOptions): Promise<void> {
  return Session.run(options, async (session) => {
    const { key: story } = await StoryClient.open(session.send, options);
    const { deleteChapter: answer } = await session.ask(DELETE, { input: { story, number } });
    throwIfRefused(answer.userErrors);
    const { key, summary } = answer.correction!;
    print(`${oneLine(summary)}\n\n${summariseRevision(answer.revision!)}\n`);
    print(`To take it back: ${commandLine(options, 'undo', '--story', story, key)}`);
  });
}
