const DEFAULT_URL = 'http://127.0.0.1:4000/graphql';

/** Gives a function that runs an operation and returns its data, or throws what went wrong. */
export function connect(url = DEFAULT_URL, headers = {}) {
  return async (query, variables) => {
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ query, variables }),
    };
    const response = await fetch(url, request).catch(() => {
      throw new Error(`Nothing answers at ${url}. Start the service with "npm start".`);
    });
    const { data, errors } = await response.json();
    const [problem] = errors ?? Object.values(data).flatMap((payload) => payload?.userErrors ?? []);
    if (problem) throw new Error(problem.message);
    return data;
  };
}

/** Runs a mutation whose input type is named after it, and returns its payload. */
export async function mutate(ask, name, input, selection = '') {
  const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
  return (
    await ask(
      `mutation ($input: ${type}!) { ${name}(input: $input) { userErrors { message } ${selection} } }`,
      { input },
    )
  )[name];
}
