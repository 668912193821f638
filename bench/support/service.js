import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { connect } from '../../examples/client.js';

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const MAIN = inProject('dist/cli/main.js');

/** With no model in the folder, no vectors are made behind the work that is measured. */
export const WITHOUT_MODEL = ['--model-folder', inProject('bench/support')];

/** Has StoryGraph work out each answer, though it may have kept it. */
export const AFRESH = { 'cache-control': 'no-cache' };

export async function inScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'storygraph-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Sends a command to that Neo4j, or without one to the embedded store. */
export function environmentFor(neo4j) {
  return {
    ...process.env,
    NODE_ENV: 'production',
    NEO4J_URI: neo4j?.uri ?? '',
    NEO4J_USERNAME: neo4j?.username ?? '',
    NEO4J_PASSWORD: neo4j?.password ?? '',
    NEO4J_DATABASE: '',
  };
}

/** Runs a Node program until it prints its GraphQL address. */
export async function startServer(args, neo4j) {
  const child = spawn(process.execPath, args, {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: environmentFor(neo4j),
  });
  const exited = once(child, 'close').then(([code]) => code);
  const welcome = await Promise.race([once(child.stdout, 'data'), exited]);
  const [url] = /http\S+graphql/.exec(String(welcome)) ?? [];
  if (!url) throw new Error(`${args[0]} did not start.`);
  return {
    url,
    pid: child.pid,
    ask: connect(url),
    askAfresh: connect(url, AFRESH),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

/** A place is a data `folder`, with the `neo4j` to use if any. */
export function startService({ folder, neo4j }, flags = WITHOUT_MODEL) {
  const serve = ['serve', '--port', '0', '--data', folder, '--log-level', 'error'];
  return startServer([MAIN, ...serve, ...flags], neo4j);
}

export async function withService(place, work, flags) {
  const service = await startService(place, flags);
  try {
    return await work(service);
  } finally {
    await service.stop();
  }
}

export async function until(what, check, { seconds = 600, pauseMs = 10 } = {}) {
  for (const deadline = Date.now() + seconds * 1_000; Date.now() < deadline; await sleep(pauseMs)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Gave up waiting until ${what}.`);
}

export async function jobOf({ ask }, id) {
  const query = 'query ($id: ID!) { job(id: $id) { status error chaptersDone chaptersTotal } }';
  const { job } = await ask(query, { id });
  if (job.status === 'FAILED') throw new Error(job.error);
  return job;
}

export async function startReading({ ask }, story, text) {
  const { readBook } = await ask(
    'mutation ($input: ReadBookInput!) { readBook(input: $input) { userErrors { message } job { id } } }',
    { input: { story, filename: 'book.txt', contentBase64: Buffer.from(text).toString('base64') } },
  );
  return readBook.job.id;
}

export function untilRead(service, id, pauseMs = 50) {
  return until('the book is read', async () => (await jobOf(service, id)).status === 'DONE', {
    pauseMs,
  });
}

export async function allInteractions({ ask }, story, selection) {
  const nodes = [];
  for (let after = null, more = true; more;) {
    const data = await ask(
      `query ($story: ID!, $after: String) { story(id: $story) {
        interactions(first: 500, after: $after) { nodes { ${selection} } pageInfo { hasNextPage endCursor } } } }`,
      { story, after },
    );
    nodes.push(...(data.story?.interactions.nodes ?? []));
    ({ hasNextPage: more, endCursor: after } = data.story?.interactions.pageInfo ?? {});
  }
  return nodes;
}

export function untilEmbedded({ ask }, story, pauseMs = 50) {
  const isDone = async () => {
    const query = `{ story(id: "${story}") { pendingEmbeddings embeddingProblem } }`;
    const { pendingEmbeddings, embeddingProblem } = (await ask(query)).story;
    if (embeddingProblem) throw new Error(embeddingProblem);
    return pendingEmbeddings === 0;
  };
  return until('all are embedded', isDone, { seconds: 3_600, pauseMs });
}

export async function readBook(service, story, text) {
  await untilRead(service, await startReading(service, story, text));
}
