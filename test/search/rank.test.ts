import { generateInteractions, generateVector } from '../../bench/speed/data.js';
import { emptyLedger } from '../../src/domain/ledger/ledger.js';
import { Draft } from '../../src/domain/writes/draft.js';
import { planIngest } from '../../src/domain/writes/ingest.js';
import { atOnce } from '../../src/platform/steps.js';
import { rank } from '../../src/search/rank.js';
import { StoryIndex } from '../../src/search/story-index.js';

const COUNT = 6_000;
let index;
beforeAll(() => {
  const draft = new Draft(emptyLedger('many', 'first'), 0);
  planIngest(draft, { interactions: generateInteractions(COUNT) });
  index = new StoryIndex(draft.ledger);
  atOnce(index.followLedger(draft.ledger));
  const vectors = index.documents.map((document) => ({
    entry: document.entry.id,
    digest: index.digestOf(document),
    vector: generateVector(document.entry.id),
  }));
  atOnce(index.followVectors({ generation: 'first', revision: 1, model: 'generated', vectors }));
});

it.each(['unheard of', 'broken promise', 'Person 17'])(
  'ranks the best for "%s" from a shortlist as it does from all',
  (text) => {
    const [quick, exact] = [10, COUNT].map((depth) =>
      rank(index, { text, vector: generateVector(text), depth }, [...index.documents.keys()]).map(
        ({ found, score }) => [found.id, score],
      ),
    );
    expect(quick.length).toBeLessThan(exact.length / 2);
    expect(quick.slice(0, 10)).toEqual(exact.slice(0, 10));
  },
);
