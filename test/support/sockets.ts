import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { startApi } from './api.js';

/** A service on a real port, closed with the sandbox. */
export async function listening(sandbox, store, access = {}) {
  const api = await startApi(store, { access });
  sandbox.defer(() => api.close());
  const url = `${await api.app.listen({ host: '127.0.0.1', port: 0 })}/graphql`;
  const socketUrl = url.replace('http', 'ws');

  function openSocket(key) {
    const client = createClient({
      url: socketUrl,
      webSocketImpl: WebSocket,
      retryAttempts: 0,
      connectionParams: key && { authorization: `Bearer ${key}` },
    });
    sandbox.defer(() => client.dispose());
    return client;
  }

  /** Resolves once the subscription is in place, which a query behind it on the socket shows. */
  async function subscribe(selection, client = openSocket()) {
    const heard = { values: [], ended: undefined };
    client.subscribe(
      { query: `subscription { value: ${selection} }` },
      {
        next: ({ data, errors }) => heard.values.push(data?.value ?? errors),
        error: (error) => (heard.ended = error),
        complete: () => (heard.ended = true),
      },
    );
    for (let round = 0; round < 2; round++)
      await client.iterate({ query: `{ story(id: "${api.story}") { key } }` }).next();
    return heard;
  }

  return Object.assign(api, { url, socketUrl, openSocket, subscribe });
}
