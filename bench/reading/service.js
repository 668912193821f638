import { setTimeout as sleep } from 'node:timers/promises';

export const pairKey = (source, target) => `${source}\n${target}`;

export function client(url) {
  return async (query, variables) => {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    if (errors || !data) throw new Error(`HTTP ${response.status}: ${errors?.[0].message}`);
    return data;
  };
}

/** Reads a file into a story and resolves with the seconds it took. */
export async function readBook(ask, story, filename, bytes) {
  const started = performance.now();
  const {
    readBook: { job, userErrors },
  } = await ask(
    'mutation($input: ReadBookInput!) { readBook(input: $input) { job { id } userErrors { message } } }',
    { input: { story, filename, contentBase64: bytes.toString('base64') } },
  );
  if (!job) throw new Error(`${story}: ${userErrors[0].message}`);
  for (;;) {
    const {
      job: { status, error },
    } = await ask('query($id: ID!) { job(id: $id) { status error } }', job);
    if (status === 'DONE') return (performance.now() - started) / 1000;
    if (status === 'FAILED' || status === 'CANCELLED')
      throw new Error(`${story}: ${status} ${error}`);
    await sleep(200);
  }
}

/** Every node of a paged field. `selection` holds it, and `pick` finds it in the story. */
export async function allPages(ask, story, selection, pick, variables = {}) {
  const declared = Object.keys(variables)
    .map((name) => `, $${name}: String!`)
    .join('');
  const nodes = [];
  for (let after = null, more = true; more;) {
    const data = await ask(
      `query($story: ID!, $after: String${declared}) { story(id: $story) { ${selection} } }`,
      { story, after, ...variables },
    );
    const page = pick(data.story);
    nodes.push(...(page?.nodes ?? []));
    ({ hasNextPage: more, endCursor: after } = page?.pageInfo ?? {});
  }
  return nodes;
}

export const paged = (field, fields) =>
  `${field}(first: 200, after: $after) { nodes { ${fields} } pageInfo { hasNextPage endCursor } }`;

/** The story's chapters, its cast, and the relationships of each pair that `wanted(cast)` names. */
export async function fetchReading(ask, story, wanted) {
  const all = (...request) => allPages(ask, story, ...request);
  const chapters = await all(paged('chapters', 'number text'), (s) => s.chapters);
  const cast = await all(paged('characters', 'id name aliases'), (s) => s.characters);
  const relationships = new Map();
  for (const [source, target] of wanted(cast)) {
    const {
      story: { relationship },
    } = await ask(
      'query($story: ID!, $source: String!, $target: String!) { story(id: $story) { relationship(source: $source, target: $target) { ties } } }',
      { story, source, target },
    );
    if (!relationship) continue;
    const history = await all(
      `relationship(source: $source, target: $target) { ${paged('history', 'attitude { value } evidence { quote start end chapter { number } }')} }`,
      (s) => s.relationship.history,
      { source, target },
    );
    relationships.set(pairKey(source, target), { ties: relationship.ties, history });
  }
  return { chapters, cast, relationships };
}
