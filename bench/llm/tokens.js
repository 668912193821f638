// Counts the tokens in the logs of agent.js, as OpenAI's tokenizer does, with the schema of each call.
//   npm install --no-save js-tiktoken && node bench/llm/tokens.js LOG…
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { getEncoding } from 'js-tiktoken';

const encoding = getEncoding('o200k_base');
const sum = (items, sizeOf) => items.reduce((total, item) => total + sizeOf(item), 0);
const tokensOf = (text) => encoding.encode(text).length;
const passageOf = ({ prompt }) => /<<<PASSAGE .*>>>\n([^]*)\n<<<END/.exec(prompt)[1];
const isFollowUp = ({ prompt }) => prompt.includes('\n# Repair\n') || !prompt.includes('\n- ties ');

function costOf(path) {
  const calls = readFileSync(path, 'utf8').trim().split('\n').map(JSON.parse);
  const passages = calls.filter((call) => !isFollowUp(call)).map(passageOf);
  const words = sum(passages, (text) => text.split(/\s+/).length);
  const sent = sum(calls, ({ prompt, schema }) => tokensOf(prompt) + tokensOf(schema));
  // Without the spaces that an assistant may add, as a server's structured output comes.
  const received = sum(calls, ({ answer }) => tokensOf(JSON.stringify(JSON.parse(answer))));
  return {
    log: basename(path),
    calls: calls.length,
    words,
    text: sum(passages, tokensOf),
    sent,
    received,
    'per word': +((sent + received) / words).toFixed(2),
  };
}

console.table(process.argv.slice(2).map(costOf));
