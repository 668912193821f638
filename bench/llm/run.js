// Has a real model read the example story, or one chapter of it, and checks what was stored.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const [model, chapter] = process.argv.slice(2);
if (!model) throw new Error('Usage: OPENAI_BASE_URL=… node bench/llm/run.js MODEL [CHAPTER]');

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'storygraph-bench-'));
const storygraph = (...args) =>
  execFileSync(process.execPath, [inProject('dist/cli/main.js'), ...args, '--data', folder], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });

const EVIDENCE = 'evidence { quote start end chapter { text } }';
const STORED = `{ story(id: "bench") {
  interactions(first: 500) { nodes { ${EVIDENCE} } } waitingClaims(first: 500) { nodes { ${EVIDENCE} } } actions(first: 500) { nodes { ${EVIDENCE} } }
  rejectedClaims(first: 500) { nodes { list reason } } } }`;

try {
  const book = readFileSync(inProject('examples/mystery/book.txt'), 'utf8');
  writeFileSync(join(folder, 'book.txt'), chapter ? book.split(/^(?=Chapter \d)/m)[chapter] : book);
  const start = performance.now();
  const printed = storygraph(
    'read',
    join(folder, 'book.txt'),
    '--story',
    'bench',
    '--reader',
    'llm',
    '--model',
    model,
    '--concurrency',
    '1',
    '--no-wait',
  );
  const seconds = (performance.now() - start) / 1000;

  const { rejectedClaims, ...lists } = JSON.parse(storygraph('query', STORED)).data.story;
  const stored = Object.values(lists).flatMap(({ nodes }) => nodes);
  const ungrounded = stored.filter(
    ({ evidence: { quote, start, end, chapter } }) =>
      start === null || chapter.text.slice(start, end) !== quote,
  );
  const rejected = rejectedClaims.nodes.filter(
    ({ list }) => list === 'interactions' || list === 'actions',
  );
  console.log(/.*calls took.*/.exec(printed)[0]);
  console.table([
    {
      model,
      claims: stored.length + rejected.length,
      stored: stored.length,
      'rejected for the quote': rejected.filter(({ reason }) => reason.includes('quote')).length,
      'stored ungrounded': ungrounded.length,
      seconds: Math.round(seconds),
    },
  ]);
  if (ungrounded.length > 0) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
