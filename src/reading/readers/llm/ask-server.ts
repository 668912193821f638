import type { AnswerEntry } from '../../../domain/ledger/reading-entries.js';
import { parseAnswer } from './answer.js';
import type { TokenBudget } from './budget.js';
import type { Chat } from './chat.js';
import { estimateTokens } from './chunks.js';
import type { Ask } from './model-reader.js';
import { sizesFor, THINKING_TOKENS } from './sizes.js';

interface ServerParts {
  readonly chat: Chat;
  readonly budget: TokenBudget;
  readonly signal: AbortSignal;
  readonly now: () => number;
  /** Told after each call, with its answer if it gave one. */
  readonly onCall: (answer?: AnswerEntry) => Promise<void>;
}

/** Asks a chat server, within the budget. */
export function askServer({ chat, budget, signal, now, onCall }: ServerParts): Ask {
  // Some models think even when told not to, and then need the room whatever their context.
  let mustThink = false;
  const ask: Ask = async (asked) => {
    const { prompt, contextTokens } = asked;
    const { answerTokens, hasRoomToThink } = sizesFor(contextTokens);
    const [issuedAt, thinks] = [now(), hasRoomToThink || mustThink];
    const { text, fault, completionTokens } = await budget.spend(
      estimateTokens(prompt.text + JSON.stringify(prompt.schema)),
      answerTokens + (thinks ? THINKING_TOKENS : 0),
      (maxTokens) => chat.ask(prompt, { maxTokens, hasRoomToThink }, signal),
    );
    if (!fault && parseAnswer(text)) {
      const answer = {
        type: 'answer',
        model: chat.name,
        promptHash: prompt.hash,
        issuedAt,
        text,
      } as const;
      await onCall(answer);
      return answer;
    }
    await onCall();
    // Thoughts that are not sent show only in the count.
    const wasThinking =
      fault?.kind === 'thinking' ||
      (fault?.kind === 'unreadable' && completionTokens > 2 * estimateTokens(text) + 100);
    if (wasThinking && !thinks) {
      mustThink = true;
      return ask(asked);
    }
    return fault ?? { kind: 'unreadable', reason: 'the answer was not the JSON asked for' };
  };
  return ask;
}
