import { StoryGraphError } from '../../domain/errors.js';
import type { ChapterEntry } from '../../domain/ledger/entries.js';
import { type Ledger, modelReadingOf } from '../../domain/ledger/ledger.js';
import { ChapterPrompts, type LlmOptions } from '../readers/llm/chapter-prompts.js';
import { isHosted, type LlmServer } from '../readers/llm/chat.js';
import { type Estimate, estimateCost } from '../readers/llm/estimate.js';
import { TEMPLATE } from '../readers/llm/prompt.js';
import { HOSTED_CONTEXT_TOKENS, LOCAL_CONTEXT_TOKENS } from '../readers/llm/sizes.js';
import type { ReadOptions } from './read-job.js';

const DEFAULT_HOSTED_MODEL = 'gpt-6-luna';
const AGENT = 'agent';

/** Undefined unless the service is set up to ask one. */
export function defaultModel({ model, apiKey, baseUrl }: LlmServer): string | undefined {
  if (baseUrl) return model;
  return apiKey && (model ?? DEFAULT_HOSTED_MODEL);
}

/** Throws unless there is one to ask. */
export function modelFor(server: LlmServer, options: LlmOptions): string {
  if (options.agent) return options.model ?? AGENT;
  if (!server.apiKey && !server.baseUrl) {
    throw new StoryGraphError(
      'MODEL_UNAVAILABLE',
      'The LLM reader needs OPENAI_API_KEY, or OPENAI_BASE_URL for a local server, where the service runs. An MCP assistant needs neither: use --reader agent.',
    );
  }
  const model = options.model ?? defaultModel(server);
  if (model) return model;
  throw new StoryGraphError(
    'MODEL_UNAVAILABLE',
    'Name the model that the server has, with --model.',
  );
}

export function contextFor(server: LlmServer, { contextTokens, agent }: LlmOptions): number {
  return (
    contextTokens ?? (agent || isHosted(server) ? HOSTED_CONTEXT_TOKENS : LOCAL_CONTEXT_TOKENS)
  );
}

export function isOutdated(ledger: Ledger, chapter: number): boolean {
  const reading = modelReadingOf(ledger, chapter);
  return (
    reading !== undefined &&
    (reading.templateId !== TEMPLATE.id || reading.templateVersion < TEMPLATE.version)
  );
}

/** Those that this model has not read as they now stand. A pasted chapter or a next book is looked at alone. */
export function unreadChapters(
  ledger: Ledger,
  model: string,
  { chapter: place, append }: ReadOptions = {},
): ChapterEntry[] {
  const first = (append && ledger.series.at(-1)?.firstChapter) || 0;
  const only = place && (place.number ?? Math.max(...ledger.chapters.keys()));
  return [...ledger.chapters.values()].filter(
    ({ number }) =>
      number >= first &&
      (only ?? number) === number &&
      (modelReadingOf(ledger, number)?.model !== model || isOutdated(ledger, number)),
  );
}

export function estimateChapters(
  ledger: Ledger,
  chapters: readonly ChapterEntry[],
  options: LlmOptions,
  contextTokens: number,
): Estimate {
  return estimateCost(
    chapters.flatMap((chapter) =>
      new ChapterPrompts(ledger, chapter, options).whole(contextTokens),
    ),
  );
}
