import type { ChapterEntry } from '../../domain/ledger/entries.js';
import { type Ledger, modelReadingOf } from '../../domain/ledger/ledger.js';
import { counted } from '../../domain/wording.js';
import { JobSuspended } from '../../jobs/job-runner.js';
import type { Ledgers } from '../../stories/ledgers.js';
import { askServer } from '../readers/llm/ask-server.js';
import { TokenBudget } from '../readers/llm/budget.js';
import type { LlmOptions } from '../readers/llm/chapter-prompts.js';
import { Chat, type LlmServer } from '../readers/llm/chat.js';
import { ModelReader, SKIPPED } from '../readers/llm/model-reader.js';
import { contextFor, estimateChapters, modelFor, unreadChapters } from './model-plan.js';
import { commitOrFail, countChapters, type ReadJob, textChanged } from './read-job.js';
import { recordAnswers } from './record-answers.js';

const DEFAULT_CONCURRENCY = 4;

function skipNotices(ledger: Ledger): string[] {
  const chapters = [...ledger.chapters.keys()].flatMap((number) =>
    (modelReadingOf(ledger, number)?.rejected ?? []).flatMap(({ list }) =>
      list === SKIPPED ? number : [],
    ),
  );
  if (chapters.length === 0) return [];
  return [
    `The model or its host refused ${counted(chapters.length, 'passage')}, in chapter ${[...new Set(chapters)].join(', ')}. The rest was read; rejectedClaims says what was skipped.`,
  ];
}

/** How a job gets the answers that its story lacks. An agent's come later, through `AgentDesk`. */
function askingFor(ledgers: Ledgers, job: ReadJob, server: LlmServer, options: LlmOptions) {
  if (options.agent) return { concurrency: 1, ask: () => Promise.reject(new JobSuspended()) };
  const budget = new TokenBudget(options.budgetTokens, job.state.usage);
  return {
    concurrency: server.concurrency ?? DEFAULT_CONCURRENCY,
    ask: askServer({
      chat: new Chat(server, modelFor(server, options)),
      budget,
      signal: job.signal,
      now: ledgers.now,
      async onCall(answer) {
        await job.report({ usage: budget.spent });
        if (answer) await commitOrFail(ledgers, job.story, {}, (draft) => draft.add([answer]));
      },
    }),
    onCached() {
      budget.noteCached();
      return job.report({ usage: budget.spent });
    },
  };
}

/** Has a model read each stored chapter that it has not read as it now stands, and commits them one by one. */
export async function readWithModel(
  ledgers: Ledgers,
  job: ReadJob,
  server: LlmServer,
  llm: LlmOptions,
): Promise<void> {
  const { story, state } = job;
  const options = { ...llm, cast: state.options.cast };
  const [model, contextTokens] = [modelFor(server, options), contextFor(server, options)];
  const current = () => commitOrFail(ledgers, story, {}, ({ ledger }) => ledger);
  const start = await current();
  const unread = unreadChapters(start, model, state.options);
  const chaptersTotal = countChapters(start.chapters.values());
  const progress = (left: readonly ChapterEntry[]) => ({
    chaptersDone: chaptersTotal - countChapters(left),
  });
  await job.report({
    ...progress(unread),
    chaptersTotal,
    isStored: true,
    estimate: state.estimate ?? estimateChapters(start, unread, options, contextTokens),
  });

  const asking = askingFor(ledgers, job, server, options);
  const reader = new ModelReader({ model, options, ...asking }, contextTokens);
  for (const [index, chapter] of unread.entries()) {
    const answers = await reader.read(await current(), chapter);
    await commitOrFail(ledgers, story, {}, (draft) => {
      if (draft.ledger.chapters.get(chapter.number)?.text !== chapter.text) throw textChanged();
      recordAnswers(draft, chapter, model, answers, options);
    });
    await job.report(progress(unread.slice(index + 1)));
  }
  await job.report({ skipNotices: skipNotices(await current()) });
}
