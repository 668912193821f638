import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { generateInteractions } from '../../bench/speed/data.js';
import { loadExample } from '../../src/clients/cli/load-example.js';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { imported, useOldStory } from '../exchange/files.js';
import { eventually, interaction, startApi } from '../support/api.js';
import { useCli } from '../support/cli.js';
import { describeWithNeo4j, neo4jConnection } from '../support/neo4j.js';
import { useSandbox } from '../support/sandbox.js';
import { describeApi, openNeo4j, useApi, useCypher } from '../support/stores.js';

const old = useOldStory();
const QUOTE = 'Mara pressed the key into his hand.';
const STORY = {
  chapters: [{ number: 1, text: `It rained. ${QUOTE}` }],
  interactions: [interaction({ attitude: 5 })],
};
const findingsOf = async (api) =>
  (await api.read('verification { findings { message } }')).verification.findings.map(
    ({ message }) => message,
  );

describeApi((api) => {
  it('finds nothing wrong in the example, having checked every quote', async () => {
    await loadExample(api.send, api.story);
    const { verification, interactions, actions } = await api.read(
      'verification { quotesChecked findingCount } interactions { totalCount } actions { nodes { evidence { quote } } }',
    );
    expect(verification).toEqual({
      quotesChecked:
        interactions.totalCount + actions.nodes.filter(({ evidence }) => evidence).length,
      findingCount: 0,
    });
  });

  it('finds nothing wrong after every kind of correction', async () => {
    await imported(api, { a: old.archive });
    expect(await findingsOf(api)).toEqual([]);
  });

  it('only counts a quote that has no text, until text without it arrives', async () => {
    await api.record({ evidence: { quote: QUOTE, chapter: 1 } });
    expect(await api.read('verification { quotesWithoutText findingCount }')).toEqual({
      verification: { quotesWithoutText: 1, findingCount: 0 },
    });
    await api.ingest({ chapters: [{ number: 1, text: 'It rained.' }] });
    expect(await findingsOf(api)).toEqual([expect.stringContaining('is not in chapter 1')]);
  });
});

describe('on a damaged data folder', () => {
  const cli = useCli({ STORYGRAPH_MODEL_FOLDER: 'no-model' });

  it('exits with 1 and names the quote', async () => {
    const file = join(cli.folder, 'storygraph.db');
    const api = await startApi(new EmbeddedStore(file));
    for (const story of ['changed', 'lost', 'sound']) await api.ingest({ ...STORY, story });
    await api.close();
    const database = new DatabaseSync(file);
    database.exec(`
      UPDATE entries SET body = replace(body, 'the key into', 'a coin into') WHERE story = 'changed' AND body LIKE '%"quote"%';
      UPDATE entries SET body = '{"type":"erased"}' WHERE story = 'lost' AND position = 0`);
    database.close();

    const { code, stdout } = await cli.run('verify', '--data', '.');
    expect([code, ...stdout.replace(/i_\w+/g, 'ID').split('\n')]).toEqual([
      1,
      'changed: 1 problem in 1 quote.',
      '  The quote of "Secret Alliance" (ID) is not in chapter 1: "Mara pressed a coin into his hand."',
      'lost: 1 problem in 1 quote.',
      `  The quote of "Secret Alliance" (ID) cites chapter 1, whose text is gone: "${QUOTE}"`,
      'sound: 0 problems in 1 quote.',
      '',
    ]);
    expect((await cli.run('verify', '--data', '.', '--story', 'sound')).code).toBe(0);
  });
});

describeWithNeo4j('on a damaged graph', () => {
  const [api, cypher] = [useApi(openNeo4j), useCypher()];
  const EDGE = 'The edge (Mara)-[:has_relationship_with]->(Tobin)';
  const damage = (change) =>
    cypher(
      `MATCH (mara:Character {story: $story})-[edge:has_relationship_with]->(tobin)<-[link:TARGET]-(told) ${change}`,
      { story: api.story },
    );
  beforeEach(() => api.ingest(STORY));

  it.each([
    ['SET edge.strength = -1.0', [`${EDGE} is wrong: strength is -1, and should be 0.6.`]],
    ['REMOVE edge.label', [`${EDGE} is wrong: label is nothing, and should be "Secret Alliance".`]],
    ['DELETE edge', [`${EDGE} is missing.`]],
    [
      'CREATE (mara)-[twin:has_relationship_with]->(tobin) SET twin = properties(edge)',
      [`${EDGE} does not follow from the ledger.`],
    ],
    [
      'CREATE (tobin)-[:KILLED]->(mara)',
      ['The edge (Tobin)-[:KILLED]->(Mara) does not follow from the ledger.'],
    ],
    [
      'DELETE link',
      [expect.stringMatching(/^The edge \(i_\w+\)-\[:TARGET\]->\(Tobin\) is missing/)],
    ],
    ['SET mara.name = "Maud"', ['The node (Mara) is wrong: name is "Maud", and should be "Mara".']],
    [
      'REMOVE mara:Character',
      ['The node (Mara) is wrong: labels is [], and should be ["Character"].'],
    ],
    ['SET mara:Favourite, mara.note = 1 CREATE (mara)-[:MY_NOTE]->(tobin)', []],
  ])('names what "%s" did, and mends it', async (change, findings) => {
    await damage(change);
    expect(await findingsOf(api)).toEqual(findings);
    expect(await api.mutate('repairGraph', {}, 'mended')).toEqual({ mended: findings.length });
    expect(await findingsOf(api)).toEqual([]);
  });

  it('rebuilds a graph that is all gone, with its vectors', async () => {
    await api.mutate('deleteStory', {});
    await imported(api, { a: old.archive });
    await api.embedded();
    const count = () =>
      cypher(
        'MATCH (n:StoryGraphNode {story: $story}) RETURN count(n) AS nodes, count(n.embedding) AS vectors',
        { story: api.story },
      );
    const before = await count();
    await cypher('MATCH (n:StoryGraphNode {story: $story}) DETACH DELETE n', { story: api.story });
    await api.mutate('repairGraph', {});
    expect(await findingsOf(api)).toEqual([]);
    await eventually(async () => expect(await count()).toEqual(before));
  });

  it('leaves the graph no worse when a write stops the repair', async () => {
    await api.ingest({
      interactions: generateInteractions(300).map((one) => ({
        ...one,
        evidence: { ...one.evidence, chapter: 2 },
      })),
    });
    await api.embedded();
    await cypher('MATCH (:Interaction {story: $story})-[link:CITES]->() DELETE link', {
      story: api.story,
    });
    const { connection, graph } = api.service.store;
    const [run, repair] = [connection.run, graph.repair.bind(graph)];
    jest.spyOn(graph, 'repair').mockImplementation(async (...args) => {
      // After one statement, the story has moved on.
      const running = jest
        .spyOn(connection, 'run')
        .mockImplementationOnce(run)
        .mockResolvedValue([]);
      await repair(...args).finally(() => running.mockRestore());
    });
    await expect(api.mutate('repairGraph', {}))
      .rejects.toThrow('kept changing')
      .finally(() => jest.restoreAllMocks());
    expect(
      await cypher('MATCH (:Interaction {story: $story})-[:SOURCE]->() RETURN count(*) AS count', {
        story: api.story,
      }),
    ).toEqual([{ count: 301 }]);
  });

  it("leaves people's own edges and properties when it mends", async () => {
    await damage('SET told.label = "Wrong", told.note = "Mine" CREATE (told)-[:MY_NOTE]->(mara)');
    await api.mutate('repairGraph', {});
    expect(
      await cypher(
        'MATCH (told {story: $story})-[:MY_NOTE]->() RETURN told.label AS label, told.note AS note',
        { story: api.story },
      ),
    ).toEqual([{ label: 'Secret Alliance', note: 'Mine' }]);
  });

  describe('from the command line', () => {
    const { uri, username, password } = neo4jConnection ?? {};
    const cli = useCli({
      STORYGRAPH_MODEL_FOLDER: 'no-model',
      NEO4J_URI: uri,
      NEO4J_USERNAME: username,
      NEO4J_PASSWORD: password,
    });

    it('says to add --repair, which mends it', async () => {
      await damage('DELETE edge');
      expect(await cli.run('verify', '--story', api.story)).toMatchObject({
        code: 1,
        stdout: expect.stringContaining('add --repair'),
      });
      expect(await cli.run('verify', '--story', api.story, '--repair')).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/mended 1 problem.*0 problems/s),
      });
    });
  });

  it('sees a damaged ledger behind its cache', async () => {
    await cypher(
      `MATCH (story:StoryGraphStory {id: $story}), (page:StoryGraphPage {incarnation: story.incarnation})
       SET page.body = replace(page.body, 'It rained. Mara', 'It rained. Maud')`,
      { story: api.story },
    );
    expect(await findingsOf(api)).toContainEqual(expect.stringContaining('is not in chapter 1'));
  });

  it('does not take a write during the check for damage', async () => {
    const { graph } = api.service.store;
    graph.read = async (incarnation) => {
      delete graph.read;
      await api.record({ attitude: 1 });
      return graph.read(incarnation);
    };
    expect(await findingsOf(api)).toEqual([]);
  });
});

describe('what reads the whole ledger', () => {
  const sandbox = useSandbox();
  const key = 'website-0123456789abcdef';

  it.each(['verification { findingCount }', 'export { text }'])(
    'refuses %s to a capped key',
    async (field) => {
      const api = await startApi(new EmbeddedStore(':memory:'), {
        access: { keys: [{ name: 'website', key, lastChapter: 1 }] },
      });
      sandbox.defer(() => api.close());
      await api.service.ledgers.write('a', () => undefined, { createsStory: true });
      for (const asOf of ['null', '{ day: 1 }', '{ chapter: 99 }']) {
        const response = await api.app.inject({
          method: 'POST',
          url: '/graphql',
          headers: { authorization: `Bearer ${key}` },
          payload: { query: `{ story(id: "a", asOf: ${asOf}) { ${field} } }` },
        });
        expect(response.json().errors[0].message).toContain('whole story');
      }
    },
  );

  it('does not verify a stored story in place of a trial', async () => {
    await expect(
      old.api.ask(
        '{ tryPlot(input: { story: "old" }) { story { verification { findingCount } } } }',
      ),
    ).rejects.toThrow(/Only a stored story/);
  });
});
