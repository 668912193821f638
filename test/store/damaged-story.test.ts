import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { eventually, newStoryId, startApi } from '../support/api.js';
import { describeWithNeo4j } from '../support/neo4j.js';
import { useSandbox } from '../support/sandbox.js';
import { openNeo4j, useCypher } from '../support/stores.js';

const sandbox = useSandbox();
const key = 'author-0123456789abcdef';

/** `prepare` gives the way to open the store, and `damages`, which are by name, and each takes a story's id. */
function itFailsAlone(prepare) {
  it.each(['missing', 'garbled'])('fails alone when its ledger is %s', async (how) => {
    const { open, damages } = prepare();
    const [damaged, sound] = [newStoryId(), newStoryId()];
    const first = await startApi(await open());
    for (first.story of [damaged, sound]) await first.record({});
    await first.close();
    await damages[how](damaged);

    const keys = [{ name: 'author', key, canWrite: true, stories: [damaged, sound] }];
    const api = Object.assign(await startApi(await open(), { access: { keys } }), { key });
    sandbox.defer(() => api.close());
    // The first list loads the stories, and the second remembers.
    for (const fields of ['key at { __typename }', 'key'])
      expect(
        (await api.ask(`{ stories { nodes { ${fields} } damaged { key message } } }`)).stories,
      ).toMatchObject({
        nodes: [{ key: sound }],
        damaged: [{ key: damaged, message: expect.stringContaining('backup') }],
      });
    api.story = damaged;
    await expect(api.read('key')).rejects.toThrow('STORY_DAMAGED');
    await expect(api.record({})).rejects.toThrow('STORY_DAMAGED');

    // As if it had been queued before the damage.
    const state = {
      filename: 'a.txt',
      options: {},
      chaptersDone: 0,
      chaptersTotal: 0,
      notices: [],
    };
    const { id } = await api.service.jobs.submit(damaged, state, Buffer.from('Anna loved Thomas.'));
    await eventually(async () =>
      expect((await api.ask(`{ job(id: "${id}") { status errorCode } }`)).job).toEqual({
        status: 'FAILED',
        errorCode: 'STORY_DAMAGED',
      }),
    );

    await api.mutate('deleteStory', {});
    await api.record({});
    expect(api.errors).toEqual([]);
  });
}

describe('a story on the embedded store', () =>
  itFailsAlone(() => {
    const file = join(sandbox.folder(), 'storygraph.db');
    const running = (sql) => (story) => {
      const database = new DatabaseSync(file);
      database.prepare(`${sql} WHERE story = ? AND position = 1`).run(story);
      database.close();
    };
    return {
      open: async () => new EmbeddedStore(file),
      damages: {
        missing: running('DELETE FROM entries'),
        garbled: running("UPDATE entries SET body = '{'"),
      },
    };
  }));

describeWithNeo4j('a story on Neo4j', () => {
  const cypher = useCypher();
  const running = (change) => (story) =>
    cypher(
      `MATCH (story:StoryGraphStory {id: $story}), (page:StoryGraphPage {incarnation: story.incarnation}) ${change}`,
      { story },
    );
  itFailsAlone(() => ({
    open: openNeo4j,
    damages: { missing: running('DETACH DELETE page'), garbled: running("SET page.body = '['") },
  }));
});
