import { Neo4jError } from 'neo4j-driver';
import { Neo4jStore } from '../../src/store/neo4j/neo4j-store.js';
import { describeWithNeo4j, neo4jConnection } from '../support/neo4j.js';
import { useApi } from '../support/stores.js';

// One server routes to itself, which shows what a cluster would be sent.
describeWithNeo4j('at a neo4j:// address', () => {
  const api = useApi(() =>
    Neo4jStore.open({ ...neo4jConnection, uri: neo4jConnection.uri.replace('bolt', 'neo4j') }),
  );
  afterEach(() => jest.restoreAllMocks());

  async function sessionOfRead() {
    const sessions = jest.spyOn(api.service.store.connection.driver, 'session');
    await api.service.store.read([{ story: api.story }]);
    return sessions.mock.calls
      .map(([options]) => options)
      .findLast(({ defaultAccessMode }) => defaultAccessMode === 'READ');
  }

  it('reads from a follower, with the bookmark of its last write', async () => {
    await api.record({});
    const before = await sessionOfRead();
    await api.record({});
    const after = await sessionOfRead();
    expect(after.bookmarks).not.toEqual([]);
    expect(after.bookmarks).not.toEqual(before.bookmarks);
  });

  it('asks the leader when no follower reaches its bookmark, as after a restore, and forgets that bookmark', async () => {
    await api.record({ label: 'Allies' });
    await api.embedded();
    const { connection } = api.service.store;
    const once = connection.once.bind(connection);
    connection.bookmarks = ['lost'];
    jest
      .spyOn(connection, 'once')
      .mockImplementation((mode, ...rest) =>
        mode === 'READ' && connection.bookmarks.includes('lost')
          ? Promise.reject(
              new Neo4jError('Late.', 'Neo.TransientError.Transaction.BookmarkTimeout', '', ''),
            )
          : once(mode, ...rest),
      );
    expect(await api.pair('label')).toEqual({ label: 'Allies' });
    expect(connection.bookmarks).not.toContain('lost');
  });
});
