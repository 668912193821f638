import { Ledgers } from '../../src/stories/ledgers.js';
import { describeWithNeo4j } from '../support/neo4j.js';
import { openNeo4j, useApi, useCypher } from '../support/stores.js';

describeWithNeo4j('a live story on Neo4j', () => {
  const api = useApi(openNeo4j);
  const cypher = useCypher();
  const advance = (count) => (draft) =>
    draft.add(
      Array.from({ length: count }, (_, index) => ({
        type: 'advance',
        at: { day: draft.base.entries.length + index },
      })),
    );

  it('has its old pages compacted, and those who read any of them go on from their place', async () => {
    const { ledgers, store } = api.service;
    const [early, middle] = [new Ledgers(store, Date.now), new Ledgers(store, Date.now)];
    const [purged] = await api.record({ label: 'Hidden "Shame" 😀' });
    const seen = [await early.read(api.story)];
    for (let commit = 0; commit < 20; commit++) {
      await ledgers.write(api.story, advance(80));
      if (commit === 2) seen.push(await middle.read(api.story));
    }
    const pages = () =>
      cypher(
        `MATCH (story:StoryGraphStory {id: $story}), (page:StoryGraphPage {incarnation: story.incarnation})
         RETURN page.first AS first, page.body AS body ORDER BY first`,
        { story: api.story },
      );
    expect((await pages()).map(({ first }) => first).slice(0, 4)).toEqual([0, 563, 1043, 1123]);

    const { entries } = await ledgers.read(api.story);
    for (const [index, reader] of [early, middle, new Ledgers(store, Date.now)].entries()) {
      const ledger = await reader.read(api.story);
      expect(ledger.entries.all).toEqual(entries.all);
      if (seen[index]) expect(ledger.load).toBe(seen[index].load);
    }
    await api.mutate('purgeInteraction', { interaction: purged });
    expect(JSON.stringify(await pages())).not.toContain('Shame');
    expect((await new Ledgers(store, Date.now).read(api.story)).entries.length).toBe(
      entries.length + 1,
    );
  });
});
