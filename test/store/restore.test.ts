import { eventually, startApi } from '../support/api.js';
import { describeWithNeo4j } from '../support/neo4j.js';
import { useSandbox } from '../support/sandbox.js';
import { listening } from '../support/sockets.js';
import { openNeo4j, useCypher } from '../support/stores.js';

const sandbox = useSandbox();

describeWithNeo4j('an instance that stays up while Neo4j is restored', () => {
  const cypher = useCypher();
  let api, other, restore;

  const say = (instance, ...labels) =>
    instance.record(...labels.map((label) => ({ label, attitude: 5 })));
  const labels = async (instance) =>
    (await instance.read('interactions { nodes { label } }')).interactions.nodes.map(
      ({ label }) => label,
    );

  beforeEach(async () => {
    api = await listening(sandbox, await openNeo4j());
    other = Object.assign(await startApi(await openNeo4j()), { story: api.story });
    sandbox.defer(() => other.close());
    await say(api, 'Kept Promise');
    const [backup] = await cypher(
      'MATCH (story:StoryGraphStory {id: $story}) RETURN story.incarnation AS incarnation, story.revision AS revision',
      { story: api.story },
    );
    restore = () =>
      cypher(
        `MATCH (story:StoryGraphStory {incarnation: $incarnation}) SET story.revision = toInteger($revision)
         WITH story MATCH (node:StoryGraphPage|Interaction)
         WHERE (node.incarnation = $incarnation AND node.first >= $revision)
           OR (node.story = story.id AND node.label STARTS WITH 'Lost')
         DETACH DELETE node`,
        backup,
      );
    await say(api, 'Lost Oath', 'Lost Wager');
    await api.embedded();
    // The third asking is answered from the cache of answers.
    for (let time = 0; time < 3; time++) await labels(api);
  });

  it.each([
    ['fewer', ['New Quarrel']],
    ['as many', ['New Quarrel', 'New Truce']],
    ['more', ['New Quarrel', 'New Truce', 'New Bargain']],
  ])('serves the new writes and not the lost ones, when there are %s', async (_, added) => {
    await restore();
    await say(other, ...added);
    expect(await labels(api)).toEqual(['Kept Promise', ...added]);
    const found = JSON.stringify(
      await api.read('search(query: "oath quarrel") { nodes { interaction { label } } }'),
    );
    expect(found).toContain('New Quarrel');
    expect(found).not.toContain('Lost');
  });

  it('writes on top of the new history', async () => {
    await restore();
    await say(other, 'New Quarrel', 'New Truce');
    await say(api, 'Last Word');
    for (const instance of [api, other])
      expect(await labels(instance)).toEqual([
        'Kept Promise',
        'New Quarrel',
        'New Truce',
        'Last Word',
      ]);
  });

  it('tells a subscriber of the new writes alone', async () => {
    const heard = await api.subscribe(`relationshipChanged(story: "${api.story}") { reason }`);
    await restore();
    await say(other, 'New Quarrel');
    await eventually(() => expect(heard.values).toEqual([{ reason: 'New Quarrel' }]));
  });
});
