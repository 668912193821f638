import assert from 'node:assert/strict';
import autocannon from 'autocannon';

const CONNECTIONS = 16;

/** Each connection goes round the operations from a place of its own. Gives operations a second. */
export async function throughput({ url }, operations, seconds, headers) {
  const requests = operations.map((operation) => ({ body: JSON.stringify(operation) }));
  let [connection, wrong] = [0, undefined];
  const result = await autocannon({
    url,
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    connections: CONNECTIONS,
    duration: seconds,
    timeout: 60,
    setupClient(client) {
      const start = 2 * Math.floor((connection++ * requests.length) / CONNECTIONS / 2);
      client.setRequests(
        [...requests.slice(start), ...requests.slice(0, start)].map((request) => ({ ...request })),
      );
    },
    verifyBody(body) {
      if (!body.startsWith('{"data"') || /"errors"|"userErrors":\[\{|:null/.test(body))
        wrong ??= body;
      return true;
    },
  });
  assert(!wrong && result.errors === 0, `An answer was wrong or missing: ${wrong?.slice(0, 300)}`);
  return result.requests.total / result.duration;
}
