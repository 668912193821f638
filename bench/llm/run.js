// Has a real model read the example story, or one chapter of it, and checks what was stored.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { timed } from '../support/measure.js';
import {
  environmentFor,
  inProject,
  inScratchFolder,
  MAIN,
  WITHOUT_MODEL,
} from '../support/service.js';

const {
  values: options,
  positionals: [model, chapter],
} = parseArgs({
  options: { 'context-tokens': { type: 'string', default: '8192' } },
  allowPositionals: true,
});
if (!model)
  throw new Error(
    'Usage: OPENAI_BASE_URL=… node bench/llm/run.js MODEL [CHAPTER] [--context-tokens N]',
  );

const EVIDENCE = 'evidence { quote start end chapter { text } }';
const STORED = `{ story(id: "bench") {
  interactions(first: 500) { nodes { ${EVIDENCE} } } waitingClaims(first: 500) { nodes { ${EVIDENCE} } } actions(first: 500) { nodes { ${EVIDENCE} } }
  rejectedClaims(first: 500) { nodes { list reason claim } } } }`;

await inScratchFolder(async (folder) => {
  const storygraph = (...args) =>
    execFileSync(process.execPath, [MAIN, ...args, '--data', folder, ...WITHOUT_MODEL], {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
      env: environmentFor(),
    });
  const [book, file] = [
    readFileSync(inProject('examples/mystery/book.txt'), 'utf8'),
    join(folder, 'bench.txt'),
  ];
  writeFileSync(file, chapter ? book.split(/^(?=Chapter \d)/m)[chapter] : book);
  const flags =
    `--reader llm --concurrency 1 --no-wait --context-tokens ${options['context-tokens']}`.split(
      ' ',
    );
  const { result: printed, ms } = await timed(() =>
    storygraph('read', file, '--model', model, ...flags),
  );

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
  for (const { claim } of rejected.slice(0, 3)) console.log('Rejected:', claim);
  console.table([
    {
      model,
      claims: stored.length + rejected.length,
      stored: stored.length,
      'rejected for the quote': rejected.filter(({ reason }) => reason.includes('quote')).length,
      'stored ungrounded': ungrounded.length,
      seconds: Math.round(ms / 1000),
    },
  ]);
  if (ungrounded.length > 0) process.exitCode = 1;
});
