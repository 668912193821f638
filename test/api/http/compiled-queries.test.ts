import { USES_BEFORE_COMPILING } from '../../../src/api/http/compiled-queries.js';
import { loadExample } from '../../../src/clients/cli/load-example.js';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { startApi } from '../../support/api.js';

let api;
beforeAll(async () => {
  api = await startApi(new EmbeddedStore(':memory:'), {
    access: { limits: { answerValues: 200 } },
  });
  await loadExample(api.send);
});
afterAll(() => api.close());

const answer = async (payload) => {
  const headers = { 'cache-control': 'no-cache' };
  const { statusCode, body } = await api.app.inject({
    method: 'POST',
    url: '/graphql',
    payload,
    headers,
  });
  return [statusCode, JSON.parse(body)];
};
const story = (selection) => `{ story(id: "example") { ${selection} } }`;
const NAMED = `query ($first: Int = 2, $deep: Boolean!) ${story(`
  characters(first: $first) { nodes { ...Named relationships(first: 2) @include(if: $deep) { nodes { strength target { ...Named } } } } }`)}
  fragment Named on Subject { __typename id name ... on Character { description } }`;

it.each([
  ['fragments and directives', { query: NAMED, variables: { deep: true } }, '"strength"'],
  ['a variable of the wrong type', { query: NAMED, variables: { deep: 'yes' } }, 'BAD_USER_INPUT'],
  [
    'an argument out of range',
    { query: NAMED, variables: { deep: false, first: 501 } },
    'INVALID_INPUT',
  ],
  [
    'aliases that objects have',
    { query: story('__proto__: title constructor: key') },
    '"__proto__"',
  ],
  [
    'text that looks like code',
    { query: story('character(name: "`${a}`\\"\\\\ \\u2028 */") { name } key') },
    '"character":null',
  ],
  [
    'a date',
    { query: '{ story(id: "example", asOf: { date: "1813-01-28" }) { at { day } } }' },
    'story',
  ],
  [
    'a list from summaries',
    { query: '{ stories { nodes { key counts { characters } } } }' },
    '"example"',
  ],
  [
    'an answer over the limit',
    {
      query: story(
        'characters { nodes { relationships { nodes { target { relationships { nodes { target { relationships { nodes { id } } } } } } } } } }',
      ),
    },
    'TOO_LARGE',
  ],
])('answers alike before and after it is compiled: %s', async (_, payload, expected) => {
  const first = await answer(payload);
  expect(JSON.stringify(first)).toContain(expected);
  for (let use = 0; use <= USES_BEFORE_COMPILING; use++)
    expect(await answer(payload)).toEqual(first);
});
