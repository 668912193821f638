import { Neo4jError } from 'neo4j-driver';
import { Neo4jStore } from '../../src/store/neo4j/neo4j-store.js';
import { statement } from '../../src/store/neo4j/statements.js';
import { eventually, startApi } from '../support/api.js';
import { describeWithNeo4j, neo4jConnection } from '../support/neo4j.js';
import { openNeo4j, useApi, useCypher } from '../support/stores.js';

describeWithNeo4j('the graph in Neo4j', () => {
  const api = useApi(openNeo4j);
  const cypher = useCypher();
  const inStory = (query) => cypher(query, { story: api.story });
  const edges = () =>
    inStory(
      'MATCH (a {story: $story})-[r {story: $story}]->(b) RETURN a.name + " " + type(r) + " " + b.name AS edge, properties(r) AS properties ORDER BY edge',
    );

  it('has one readable edge for a direction, carrying the latest interaction', async () => {
    await api.record(
      {
        label: 'Quarrel',
        attitude: 2,
        proximity: 5,
        tie: 'SIBLING',
        evidence: { quote: 'Get out.', chapter: 2 },
      },
      { attitude: 5, at: { chapter: 1 }, dimension: 'FAMILY' },
    );
    expect(await edges()).toEqual([
      {
        edge: 'Mara has_relationship_with Tobin',
        properties: {
          story: api.story,
          label: 'Quarrel',
          tie: 'SIBLING',
          ties: ['SIBLING'],
          description: expect.stringContaining('Quarrel'),
          attitude: 2,
          attitudeWord: 'unfriendly',
          proximity: 5,
          proximityWord: 'intimate-knowledge',
          reasoning: 'She trusts him with the key.',
          context: 'The night before the council.',
          quote: 'Get out.',
          chapter: 2,
          verified: false,
          strength: -0.5,
          strengthDay: 14,
          family: -0.5,
          political: 0,
          personal: 0,
          mentor: 0,
          rival: 0,
        },
      },
    ]);
    expect(
      await inStory(
        'MATCH (:Character {name: "Mara"})<-[:SOURCE]-(i:Interaction {story: $story})-[:TARGET]->(:Character) RETURN i.label AS label ORDER BY i.day',
      ),
    ).toEqual([{ label: 'Secret Alliance' }, { label: 'Quarrel' }]);
  });

  it("carries an interaction's importance and emotional impact", async () => {
    await api.record({ importance: 0.9, emotionalImpact: -0.5 });
    expect(
      await inStory(
        'MATCH (i:Interaction {story: $story}) RETURN [i.importance, i.emotionalImpact] AS both',
      ),
    ).toEqual([{ both: [0.9, -0.5] }]);
  });

  it('has chapters that evidence cites, and former ties', async () => {
    await api.ingest({ chapters: [{ number: 1, title: 'Rain', text: 'It rained. She left.' }] });
    const [, key] = await api.record(
      { tie: 'FRIEND', evidence: { quote: 'It rained.' } },
      { tie: 'ENEMY', label: 'Open Feud', evidence: { quote: 'Get out.', chapter: 3 } },
    );
    const cited = () =>
      inStory(
        'MATCH (c:Chapter {story: $story}) RETURN c.number AS number, c.title AS title, [(i)-[:CITES]->(c) | i.label] AS labels ORDER BY number',
      );
    const first = { number: 1, title: 'Rain', labels: ['Secret Alliance'] };
    expect(await cited()).toEqual([first, { number: 3, title: null, labels: ['Open Feud'] }]);
    expect(await edges()).toMatchObject([
      { properties: { ties: ['ENEMY'], formerTies: ['FRIEND'] } },
    ]);
    await api.mutate('retractInteraction', { interaction: key });
    expect(await cited()).toEqual([first]);
  });

  it("gives a character a description, and a property for each attribute that is not one of the graph's own", async () => {
    const attributes = Object.entries({
      party: 'Whig',
      'seat `no`': '4',
      story: 'another',
      uid: 'x',
    }).map(([name, value]) => ({ name, value }));
    await api.ingest({ characters: [{ name: 'Mara', description: 'A clerk.', attributes }] });
    const mara = async () =>
      (await inStory('MATCH (c:Character {story: $story}) RETURN c {.*} AS c'))[0].c;
    expect(await mara()).toMatchObject({
      description: 'A clerk.',
      party: 'Whig',
      'seat `no`': '4',
      uid: expect.stringContaining('s_'),
      attributes: ['party=Whig', 'seat `no`=4', 'story=another', 'uid=x'],
    });
    await api.mutate('removeDetail', { character: 'Mara', attribute: 'party' });
    expect(await mara()).not.toHaveProperty('party');
  });

  it('rewrites labels and edges after a correction', async () => {
    const [, key] = await api.record(
      { target: 'Honour' },
      { target: 'Honour', label: 'Hidden Shame' },
    );
    await api.mutate('changeSubjectKind', { subject: 'Honour', kind: 'CONCEPT' });
    await api.mutate('purgeInteraction', { interaction: key });
    expect(await edges()).toMatchObject([
      { edge: 'Mara engages_with Honour', properties: { label: 'Secret Alliance' } },
    ]);
    expect(
      await inStory(
        'MATCH (n {story: $story, name: "Honour"}) RETURN n:Concept AND NOT n:Character AS isConcept',
      ),
    ).toEqual([{ isConcept: true }]);
    expect(
      JSON.stringify(await inStory('MATCH (n {story: $story}) RETURN properties(n)')),
    ).not.toContain('Shame');
  });

  it('shows actions as edges, which follow merges and retractions', async () => {
    const { actions } = await api.mutate(
      'plotMurder',
      {
        killer: 'The Stranger',
        victim: 'Victor',
        framedSuspect: 'Margaret',
        at: { chapter: 3 },
        location: 'Study',
      },
      'actions { key }',
    );
    await api.ingest({ actions: [{ actor: 'James', verb: 'PRESENT', at: { chapter: 1 } }] });
    await api.mutate('mergeCharacters', { character: 'The Stranger', into: 'James' });
    await api.mutate('retractAction', { action: actions[1].key });
    expect(await edges()).toMatchObject([
      { edge: 'James KILLED Victor', properties: { location: 'Study', revealedIn: 3 } },
      { edge: 'James PRESENT James' },
    ]);
    expect(
      await inStory('MATCH (c:Character {story: $story}) RETURN c.roles AS roles ORDER BY c.name'),
    ).toEqual([{ roles: ['KILLER'] }, { roles: ['VICTIM'] }]);
  });

  it('keeps a vote as one node, and an edge only for those who have dealt directly', async () => {
    await api.mutate('recordEvents', {
      events: [{ manoeuvre: { actor: 'Tobin', target: 'Mara', effect: 'HELPFUL' } }],
    });
    await api.mutate('recordEvents', {
      events: [{ vote: { topic: 'Land', support: ['Mara', 'Tobin'], oppose: ['Ode'] } }],
    });
    expect(
      await inStory(
        'MATCH (:Event {story: $story, kind: "vote"})-[p:PARTICIPANT]->(c) RETURN p.part + " " + c.name AS cast ORDER BY cast',
      ),
    ).toEqual(['oppose Ode', 'support Mara', 'support Tobin'].map((cast) => ({ cast })));
    expect(await edges()).toMatchObject([
      { edge: 'Mara has_relationship_with Tobin', properties: { political: 0.2 } },
    ]);
  });

  it('lets Cypher ask for more like this', async () => {
    await api.record({ label: `Zigzag ${api.story}` });
    await api.embedded();
    const like = `
      MATCH (s:StoryGraphStory {id: $story}), (i:Interaction {story: $story})
      CALL db.index.vector.queryNodes(s.vectorIndex, 1000, i.embedding) YIELD node
      WITH i, collect(node) AS alike
      RETURN i IN alike AS isFound`;
    await eventually(async () => expect(await inStory(like)).toMatchObject([{ isFound: true }]));
  });

  it("deletes all of a story, and none of the database's other nodes", async () => {
    await inStory(
      'CREATE (:Entity {story: $story, name: "Theirs"}), (:Entity {story: $story, name: "Theirs"})',
    );
    await api.record({});
    const [{ incarnation }] = await inStory(
      'MATCH (s:StoryGraphStory {id: $story}) RETURN s.incarnation AS incarnation',
    );
    await api.mutate('deleteStory', {});
    const left = await cypher(
      'MATCH (n) WHERE n.story = $story OR n.incarnation = $incarnation RETURN n.name AS name',
      { story: api.story, incarnation },
    );
    expect(left).toEqual([{ name: 'Theirs' }, { name: 'Theirs' }]);
  });

  it('loses no write through two instances, and both answer alike', async () => {
    const other = Object.assign(await startApi(await openNeo4j()), { story: api.story });
    await Promise.all(
      Array.from({ length: 16 }, (_, index) =>
        [api, other][index % 2].record({ attitude: 1 + (index % 5) }),
      ),
    );
    const [mine, theirs] = await Promise.all(
      [api, other].map((instance) => instance.pair('strength history { totalCount }')),
    );
    await other.close();
    expect(mine).toEqual(theirs);
    expect(mine.history.totalCount).toBe(16);
    expect((await edges())[0].properties.strength).toBe(mine.strength);
  });

  describe('an everyday write', () => {
    afterEach(() => jest.restoreAllMocks());

    const labels = async () => ({
      ledger: (await api.pair('history { nodes { label } }')).history.nodes
        .map(({ label }) => label)
        .sort(),
      graph: (
        await inStory(
          'MATCH (i:Interaction {story: $story}) RETURN i.label AS label ORDER BY label',
        )
      ).map(({ label }) => label),
    });
    const both = (...expected) => ({ ledger: expected, graph: expected });

    it('is one statement, with all its nodes and edges', async () => {
      await api.record({ label: 'Allies' });
      const statements = jest.spyOn(api.service.store.connection, 'attempt');
      await api.record({ label: 'Rivals' }, { target: 'Ode', label: 'Rivals' });
      const index = statements.mock.calls.findIndex(([, { write }]) => write.pages);
      expect(await statements.mock.results[index].value).toHaveLength(1);
      expect((await edges()).map(({ properties }) => properties.label)).toEqual([
        'Rivals',
        'Rivals',
      ]);
    });

    it('is planned again if another instance wrote first', async () => {
      await api.record({ label: 'Allies' });
      const other = Object.assign(await startApi(await openNeo4j()), { story: api.story });
      await other.record({ label: 'Rivals' });
      await other.close();
      await api.record({ label: 'Truce' });
      expect(await labels()).toEqual(both('Allies', 'Rivals', 'Truce'));
    });

    it('fails with the cause if Neo4j refuses it', async () => {
      await api.record({ label: 'Allies' });
      const refusal = new Neo4jError('No.', 'Neo.ClientError.Security.Forbidden', '', '');
      const { connection } = api.service.store;
      const once = connection.once.bind(connection);
      jest
        .spyOn(connection, 'once')
        .mockImplementation((mode, ...rest) =>
          mode === 'WRITE' ? Promise.reject(refusal) : once(mode, ...rest),
        );
      await expect(api.record({ label: 'Rivals' })).rejects.toThrow('STORE_PRIVILEGE_MISSING');
    });

    it.each(['before', 'after'])('counts once if the connection is lost %s it', async (when) => {
      await api.record({ label: 'Allies' });
      const { connection } = api.service.store;
      const once = connection.once.bind(connection);
      let losses = 0;
      jest.spyOn(connection, 'once').mockImplementation(async (mode, query, parameters) => {
        if (!parameters?.write) return once(mode, query, parameters);
        if (when === 'after') await once(mode, query, parameters);
        throw new Neo4jError(`Connection ${++losses} was closed.`, 'SessionExpired', '', '');
      });
      await api.record({ label: 'Rivals' });
      expect([losses, await labels()]).toEqual([1, both('Allies', 'Rivals')]);
    });
  });

  it('finds every node that it writes through an index', async () => {
    const write = statement('write').replace('CYPHER replan=skip', '');
    const plan = JSON.stringify(await cypher.plan(write, { incarnation: '', write: {} }));
    expect(plan).toMatch(/NodeUniqueIndexSeek/);
    expect(plan).not.toMatch(/"operatorType":"\w*Scan/);
  });

  it.each(['Character', 'Concept', 'Entity', 'Chapter', 'Interaction', 'Event'])(
    'has an index on the story of a %s',
    async (label) => {
      await cypher('CALL db.awaitIndexes()');
      const plan = await cypher.plan(
        `MATCH (n:${label} {story: 'a'}) USING INDEX n:${label}(story) RETURN n`,
      );
      expect(JSON.stringify(plan)).toContain('NodeIndexSeek');
    },
  );

  it('opens from several instances at once', async () => {
    const stores = await Promise.all([openNeo4j(), openNeo4j(), openNeo4j()]);
    await Promise.all(stores.map((store) => store.close()));
    expect(
      await cypher('MATCH (m:StoryGraphMigration {number: 1}) RETURN count(m) AS count'),
    ).toEqual([{ count: 1 }]);
  });

  it('names a wrong address, login or database', async () => {
    await expect(Neo4jStore.open({ ...neo4jConnection, uri: 'localhost' })).rejects.toThrow(
      'not a Neo4j address',
    );
    await expect(Neo4jStore.open({ ...neo4jConnection, username: 'nobody' })).rejects.toThrow(
      'refused the login',
    );
    await expect(Neo4jStore.open({ ...neo4jConnection, database: 'absent' })).rejects.toThrow(
      'no database "absent"',
    );
  });
});
