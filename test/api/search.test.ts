import { readFileSync } from 'node:fs';
import { loadExample } from '../../src/clients/cli/load-example.js';
import { createEmbedder } from '../../src/search/embedding/create-embedder.js';
import { eventually, startApi } from '../support/api.js';
import { FakeEmbedder } from '../support/fake-embedder.js';
import { describeWithModel } from '../support/model.js';
import { readText } from '../support/reading.js';
import { describeEachStore, useApi } from '../support/stores.js';

async function search(api, args, asOf = null) {
  const { search } = await api.read(
    `search(${args}) { byMeaning notice nodes { interaction { label description } } }`,
    asOf,
  );
  return { ...search, labels: search.nodes.map(({ interaction }) => interaction.label) };
}

const many = (count) => Array.from({ length: count }, (_, index) => ({ label: `Errand ${index}` }));

describeEachStore((open) => {
  describeWithModel('with the real model', () => {
    const api = useApi(open, () => ({ embedder: createEmbedder({}) }));

    it('finds a passage by its meaning, straight after it is written', async () => {
      const told = (label, reasoning, quote) => ({
        label,
        reasoning,
        context: 'In the town.',
        evidence: { quote },
      });
      await api.record(
        told('Shared Supper', 'They enjoy a meal together.', 'They ate the stew from one pot.'),
        told(
          'Sold Out',
          'She informs on her oldest companion, who trusted her.',
          'She gave the guards his name for ten coins.',
        ),
        told('Music Lesson', 'She teaches him patiently.', 'She set his fingers on the strings.'),
        told('Border Dispute', 'They argue about a fence.', 'The post is on my land, she said.'),
      );
      const {
        nodes: [{ interaction }],
        byMeaning,
      } = await search(api, 'query: "Who betrayed a friend?"');
      expect([interaction.label, byMeaning]).toEqual(['Sold Out', true]);
      expect(interaction.description).not.toMatch(/betray|friend/i);
    });

    it('filters by subject, type, level and moment before it ranks', async () => {
      await loadExample(api.send, api.story);
      const best = async (args, asOf = null) =>
        (await search(api, `${args}, first: 1`, asOf)).labels[0];
      expect(await best('query: "an insult", involving: "Maud"')).toBe('Calls the sergeant a fool');
      expect(await best('query: "stealing", where: { types: [ASSOCIATED_WITH] }')).toBe(
        'Embezzled for six years',
      );
      expect(
        await best('query: "the boat", where: { attitude: { max: 1 }, from: { chapter: 5 } }'),
      ).toBe('Takes a hatchet to her');
      expect(
        (await search(api, 'query: "who killed her", first: 50', { chapter: 5 })).labels,
      ).not.toContain('Killed her to hide his theft');
    });
  });

  describe('as vectors follow the write', () => {
    let api;
    const restart = async (embedder) => {
      const { story } = api;
      await api.close();
      api = Object.assign(await startApi(await open(), { embedder }), { story });
    };
    beforeEach(async () => (api = await startApi(await open())));
    afterEach(() => api.close());

    it('writes and searches by words without the model, and fills the vectors in later', async () => {
      api.embedder.isDown = true;
      await api.record({ label: 'Stolen Letters' }, {});
      expect(await search(api, 'query: "letter (AND) \\"*"')).toMatchObject({
        labels: ['Stolen Letters'],
        byMeaning: false,
        notice: 'Searched by words alone. The model is away.',
      });
      expect(await api.read('pendingEmbeddings embeddingProblem')).toEqual({
        pendingEmbeddings: 2,
        embeddingProblem: 'The model is away.',
      });
      api.embedder.isDown = false;
      await api.embedded();
      expect(await search(api, 'query: "letter"')).toMatchObject({ byMeaning: true, notice: null });
    });

    it('embeds a text once, across repeats, corrections and restarts', async () => {
      const [key] = await api.record({ label: 'Stolen Letters' }, {}, {});
      await api.embedded();
      await api.mutate('amendInteraction', { interaction: key, label: 'Burnt Letters' });
      await api.embedded();
      expect(api.embedder.texts.map((text) => /: (\w+)/.exec(text)[1])).toEqual([
        'Stolen',
        'Secret',
        'Burnt',
      ]);
      await restart(new FakeEmbedder());
      await search(api, 'query: "fire"');
      expect(api.embedder.texts).toEqual(['fire']);
    });

    it('takes up a backlog after a restart', async () => {
      api.embedder.isDown = true;
      await api.record({ label: 'Left Waiting' });
      await restart(new FakeEmbedder());
      await api.embedded();
      expect(api.embedder.texts).toEqual([expect.stringContaining('Left Waiting')]);
    });

    it("puts a small write ahead of a book's backlog", async () => {
      let release;
      api.embedder.gate = new Promise((resolve) => (release = resolve));
      await api.record(...many(200));
      await api.record({ label: 'Urgent Matter' });
      release();
      await eventually(() => expect(api.embedder.texts).toHaveLength(201));
      expect(api.embedder.texts.findIndex((text) => text.includes('Urgent'))).toBeLessThan(20);
    });

    it('embeds a book once all its chapters are in, and not between them', async () => {
      const embeddedAtCommits = [];
      api.service.ledgers.onCommit(() => embeddedAtCommits.push(api.embedder.texts.length));
      await readText(api, readFileSync('examples/mystery/book.txt'));
      await eventually(() => expect(api.embedder.texts.length).toBeGreaterThan(20));
      expect(embeddedAtCommits).toEqual(Array(7).fill(0));
    });

    it('never mixes two models, and changes over on request', async () => {
      await api.record({});
      await api.embedded();
      await restart(new FakeEmbedder('another'));
      expect(await search(api, 'query: "alliance"')).toMatchObject({
        labels: ['Secret Alliance'],
        byMeaning: false,
        notice: expect.stringContaining('storygraph reembed'),
      });
      await api.mutate('reembedStory', {});
      await api.embedded();
      expect(api.embedder.texts).toEqual([expect.stringContaining('Secret Alliance')]);
      expect(await api.read('embeddingModel embeddingProblem')).toEqual({
        embeddingModel: 'another',
        embeddingProblem: null,
      });
    });
  });
});
