import { MAX_ENTRIES_AT_ONCE } from '../../src/store/neo4j/stage-story.js';
import { startApi } from '../support/api.js';
import { describeWithNeo4j } from '../support/neo4j.js';
import { openNeo4j, useApi, useCypher } from '../support/stores.js';
import { archiveOf, entriesOf, EVERYTHING, imported, importing, useOldStory } from './files.js';

describeWithNeo4j('a story too large for one transaction', () => {
  const [api, cypher, old] = [useApi(openNeo4j), useCypher(), useOldStory()];
  const entries = () => [
    ...entriesOf(old.archive),
    ...Array(MAX_ENTRIES_AT_ONCE).fill({ type: 'erased' }),
  ];
  const count = async (pattern) =>
    (await cypher(`MATCH ${pattern} RETURN count(*) AS count`, { story: api.story }))[0].count;

  async function withOther(use) {
    const other = Object.assign(await startApi(await openNeo4j()), { story: api.story });
    await use(other).finally(() => other.close());
  }

  it('arrives whole, and can be written to', async () => {
    await imported(api, { a: archiveOf(entries()) });
    await withOther(async (other) => {
      expect(await other.read(EVERYTHING)).toEqual(await old.api.read(EVERYTHING));
      await other.mutate('configureStory', { title: 'Later' });
    });
    expect(await api.read('title')).toEqual({ title: 'Later' });
  });

  it('is imported once when two instances try together', async () => {
    await withOther(async (other) => {
      const a = archiveOf(entries());
      const payloads = await Promise.all([api, other].map((each) => importing(each, { a })));
      expect(payloads.flatMap(({ userErrors }) => userErrors)).toMatchObject([
        { code: 'STORY_EXISTS' },
      ]);
    });
    const { interactions } = await api.read('interactions { totalCount }');
    expect(await count('(:Interaction {story: $story})')).toBe(interactions.totalCount);
  });

  it('leaves nothing when it fails half way', async () => {
    const subject = { key: 'a', kind: 'CHARACTER', properties: { story: api.story } };
    // Neo4j refuses a map as a property, in a later step than the subject's.
    const event = { key: 'e', parts: [], properties: { topic: { nested: true } } };
    const added = (...elements) => ({ added: elements, changed: [], outdated: [], removed: [] });
    const changes = {
      subjects: added(subject),
      chapters: added(),
      events: added(event),
      interactions: added(),
      edges: added(),
      actions: added(),
    };
    function* part() {
      yield;
      return changes;
    }
    function* graph() {
      yield;
      return [part];
    }
    let incarnation;
    const write = api.service.store.write(api.story, undefined, async (tail) => {
      ({ incarnation } = tail);
      return { entries: entries(), erased: [], withdrawn: [], summary: {}, graph };
    });
    await expect(write).rejects.toThrow(/Property values/);
    expect(await api.read('key')).toBeNull();
    expect(await count('(:StoryGraphNode {story: $story})')).toBe(0);
    expect(await count(`({incarnation: '${incarnation}'})`)).toBe(0);
  });

  it("sweeps what a crash left, and spares another instance's work", async () => {
    await cypher(
      `UNWIND [['stale', 0], ['live', timestamp()]] AS each
       CREATE (:StoryGraphStaged {incarnation: each[0] + $story, touchedAt: each[1]}),
         (:StoryGraphNode {uid: each[0] + $story + 'a', story: $story, name: each[0]})`,
      { story: api.story },
    );
    await (await openNeo4j()).close();
    expect(
      await cypher('MATCH (n:StoryGraphNode {story: $story}) RETURN n.name AS name', {
        story: api.story,
      }),
    ).toEqual([{ name: 'live' }]);
  });
});
