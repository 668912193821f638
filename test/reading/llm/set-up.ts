import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { startApi } from '../../support/api.js';
import { chatServer, passageOf } from '../../support/chat-server.js';
import { readText } from '../../support/reading.js';

export const KEY = 'sk-a-very-secret-key';

export const QUOTES = [
  'Mara swore to stand by Tobin.',
  'Mara sold Tobin to the guards.',
  'Mara begged, and Tobin forgave her.',
];
export const LABELS = ['Sworn Allies', 'Betrayal', 'Reconciliation'];
export const FILLER = 'The rain kept on over the roofs of the town. '.repeat(4);
const chapterOf = (quote, index) =>
  `Chapter ${index + 1}\n\n${quote} Wren watched from the mill. ${FILLER}`;
export const [BOOK, ONE] = [QUOTES.map(chapterOf).join('\n\n'), chapterOf(QUOTES[0], 0)];
export const SENTENCES = Array.from(
  { length: 400 },
  (_, index) => `The bell rang for the ${index}th time.`,
);
export const LONG = `Chapter 1\n\n${SENTENCES.join(' ')}`;

export const claim = (fields = {}) => ({
  quote: QUOTES[0],
  reasoning: 'It says so.',
  context: 'In town.',
  source: 'Mara',
  target: 'Tobin',
  label: LABELS[0],
  attitude: 5,
  proximity: 4,
  mutual: false,
  confidence: 'high',
  ...fields,
});

export function faithful(prompt) {
  const index = QUOTES.findIndex((quote) => passageOf(prompt).includes(quote));
  return index < 0
    ? {}
    : {
        interactions: [
          claim({ quote: QUOTES[index], label: LABELS[index], attitude: [5, 1, 4][index] }),
        ],
        summary: `Of ${LABELS[index]}.`,
      };
}

/** A service whose chat server plays as told. Its key makes the server count as a hosted one. */
export const settingUp =
  (sandbox) =>
  async (play, settings = {}) => {
    const server = await chatServer(sandbox, play);
    const api = await startApi(new EmbeddedStore(':memory:'), {
      now: () => 0,
      llm: {
        baseUrl: server.baseUrl,
        apiKey: KEY,
        model: 'test-model',
        retryMs: 1,
        concurrency: 2,
        ...settings,
      },
    });
    sandbox.defer(() => api.close());
    const read = (text, llm = {}, more = {}) =>
      readText(
        api,
        text,
        { llm, ...more },
        'estimate { calls } usage { calls cachedCalls completionTokens } revision { changed { added removed } }',
      );
    const labels = async (list = 'interactions', asOf = null) =>
      (await api.read(`${list} { nodes { label } }`, asOf))[list].nodes.map(({ label }) => label);
    const reasons = async () =>
      (await api.read('rejectedClaims { nodes { reason } }')).rejectedClaims.nodes.map(
        ({ reason }) => reason,
      );
    return { server, api, read, labels, reasons };
  };
