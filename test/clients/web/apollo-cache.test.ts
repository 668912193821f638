import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { useSandbox } from '../../support/sandbox.js';
import { LAST_CHAPTER_ONLY, serveExample } from './stories.js';

const sandbox = useSandbox();

const query = gql`
  query ($asOf: MomentInput) {
    story(id: "example", asOf: $asOf) {
      id
      chapters {
        nodes {
          title
        }
      }
      characters {
        nodes {
          id
          name
          roles
          relationships {
            nodes {
              id
              label
              strength
              history {
                nodes {
                  id
                  label
                  evidence {
                    quote
                  }
                }
              }
            }
          }
        }
      }
    }
  }
`;

it.each([{ chapter: 6 }, null])(
  "shows no spoiler through Apollo Client's default cache, after reading as of %j",
  async (late) => {
    const api = await serveExample(sandbox);
    const client = new ApolloClient({
      link: new HttpLink({ uri: `${api.url}/graphql` }),
      cache: new InMemoryCache(),
    });
    sandbox.defer(() => client.stop());
    const read = async (asOf, fetchPolicy = 'cache-first') =>
      JSON.stringify((await client.query({ query, variables: { asOf }, fetchPolicy })).data);

    expect(await read(late)).toMatch(LAST_CHAPTER_ONLY);
    const early = await read({ chapter: 2 });
    expect(early).toContain('Lucian Fenn');
    expect(early).not.toMatch(LAST_CHAPTER_ONLY);
    // Objects that shared an id would be overwritten here.
    await read(late, 'network-only');
    expect(await read({ chapter: 2 }, 'cache-only')).toBe(early);
  },
);

it("keeps a story and its fork apart in Apollo Client's default cache", async () => {
  const api = await serveExample(sandbox);
  const client = new ApolloClient({
    link: new HttpLink({ uri: `${api.url}/graphql` }),
    cache: new InMemoryCache(),
  });
  sandbox.defer(() => client.stop());
  const strengths = gql`
    query ($id: ID!) {
      story(id: $id) {
        id
        relationships {
          nodes {
            id
            strength
          }
        }
      }
    }
  `;
  const read = async (id, fetchPolicy) =>
    (await client.query({ query: strengths, variables: { id }, fetchPolicy })).data;
  await client.mutate({
    mutation: gql`
      mutation {
        forkStory(input: { story: "example", as: "fork", at: { chapter: 3 } }) {
          userErrors {
            code
          }
        }
      }
    `,
  });
  const original = await read('example');
  expect((await read('fork')).story.relationships.nodes).not.toEqual([]);
  expect(await read('example', 'cache-only')).toEqual(original);
});
