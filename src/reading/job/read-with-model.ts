import { StoryGraphError } from '../../domain/errors.js';
import type { ChapterEntry } from '../../domain/ledger/entries.js';
import { type Ledger, modelReadingOf } from '../../domain/ledger/ledger.js';
import type { Ledgers } from '../../stories/ledgers.js';
import { ChapterPrompts, estimateCost, type LlmOptions } from '../readers/llm/chapter-prompts.js';
import { Chat, type LlmServer } from '../readers/llm/chat.js';
import { ModelReader } from '../readers/llm/model-reader.js';
import { TEMPLATE } from '../readers/llm/prompt.js';
import { commitOrFail, countChapters, type ReadJob, textChanged } from './read-job.js';
import { recordAnswers } from './record-answers.js';

const DEFAULT_HOSTED_MODEL = 'gpt-6-luna';
const DEFAULT_CONCURRENCY = 4;

/** Throws unless the service is set up to ask one. */
export function modelFor(server: LlmServer, options: LlmOptions): string {
  if (!server.apiKey && !server.baseUrl) {
    throw new StoryGraphError(
      'MODEL_UNAVAILABLE',
      'The LLM reader needs OPENAI_API_KEY, or OPENAI_BASE_URL for a local server, where the service runs.',
    );
  }
  const model =
    options.model ?? server.model ?? (server.baseUrl ? undefined : DEFAULT_HOSTED_MODEL);
  if (model === undefined)
    throw new StoryGraphError(
      'MODEL_UNAVAILABLE',
      'Name the model that the server has, with --model.',
    );
  return model;
}

export function isOutdated(ledger: Ledger, chapter: number): boolean {
  const reading = modelReadingOf(ledger, chapter);
  return (
    reading !== undefined &&
    (reading.templateId !== TEMPLATE.id || reading.templateVersion < TEMPLATE.version)
  );
}

/** Has a model read each stored chapter that it has not read as it now stands, and commits them one by one. */
export async function readWithModel(
  ledgers: Ledgers,
  job: ReadJob,
  server: LlmServer,
  options: LlmOptions,
): Promise<void> {
  const { story, signal, state } = job;
  const model = modelFor(server, options);
  const current = () => commitOrFail(ledgers, story, {}, ({ ledger }) => ledger);
  const start = await current();
  const place = state.options.chapter;
  const unread = [...start.chapters.values()]
    .filter(
      ({ number }) => !place || number === (place.number ?? Math.max(...start.chapters.keys())),
    )
    .filter(
      ({ number }) => modelReadingOf(start, number)?.model !== model || isOutdated(start, number),
    );
  const progress = (left: readonly ChapterEntry[]) => ({
    chaptersDone: countChapters(start.chapters.values()) - countChapters(left),
  });
  await job.report({
    ...progress(unread),
    estimate:
      state.estimate ??
      estimateCost(
        unread.flatMap((chapter) => new ChapterPrompts(start, chapter, options).whole()),
      ),
  });

  const reader = new ModelReader(
    {
      chat: new Chat(server, model),
      options,
      signal,
      now: ledgers.now,
      concurrency: server.concurrency ?? DEFAULT_CONCURRENCY,
      async onCall(usage, answer) {
        await job.report({ usage });
        if (answer) await commitOrFail(ledgers, story, {}, (draft) => draft.add([answer]));
      },
    },
    state.usage,
  );
  for (const [index, chapter] of unread.entries()) {
    const answers = await reader.read(await current(), chapter);
    await commitOrFail(ledgers, story, {}, (draft) => {
      if (draft.ledger.chapters.get(chapter.number)?.text !== chapter.text) throw textChanged();
      recordAnswers(draft, chapter, model, answers, options.types);
    });
    await job.report(progress(unread.slice(index + 1)));
  }
}
