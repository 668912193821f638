import { loadExample } from '../../../src/clients/cli/load-example.js';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { interaction, startApi } from '../../support/api.js';

/** A service with the example story, on a real port. */
export async function serveExample(sandbox, options = {}, key = undefined) {
  const api = await startApi(new EmbeddedStore(':memory:'), options);
  sandbox.defer(() => api.close());
  Object.assign(api, { key, story: 'example' });
  await loadExample(api.send);
  return Object.assign(api, { url: await api.app.listen({ host: '127.0.0.1', port: 0 }) });
}

/** First told in the example's last chapter. */
export const LAST_CHAPTER_ONLY =
  /The Reef Knot|brass weight and killed|never forgive (him|you)|Framed him|\bkiller\b/i;

export const ODD = {
  title: '</title><script>alert("title")</script>',
  name: '<script>alert("name")</script>',
  other: '../../O\'Hara "Bo" & *Co*',
  quote: 'She wrote <script>alert(\'quote\')</script> and "../" on <img src=x> the [wall](x).',
  label: '"><b>Bold</b> Pact',
};

/** A story in which every text would be markup or a path, if it were let. */
export async function addOddStory(api) {
  api.story = '../odd "story"';
  await api.mutate('configureStory', { title: ODD.title });
  await api.ingest({
    chapters: [{ number: 1, title: ODD.title, text: `It began.\n\n${ODD.quote}` }],
    characters: ['..', 'CON', 'Zoë', 'zoë!', '長'.repeat(200)].map((name) => ({ name })),
    interactions: [
      interaction({
        source: ODD.name,
        target: ODD.other,
        label: ODD.label,
        reasoning: ODD.name,
        context: ODD.name,
        attitude: 5,
        evidence: { quote: ODD.quote },
      }),
    ],
  });
}

/** A dated story of events, with no chapters. */
export async function addCouncil(api) {
  api.story = 'council';
  const vote = (date, topic, support, oppose) => ({
    at: { date },
    vote: { topic, support, oppose },
  });
  await api.mutate('recordEvents', {
    events: [
      vote('2020-01-01', 'the bridge', ['Ada', 'Bo'], ['Cy']),
      vote('2020-03-01', 'the harbour', ['Ada', 'Bo'], ['Cy', 'Dee']),
    ],
  });
}
