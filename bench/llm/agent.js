// Lets an assistant that has a shell read a story through the MCP tools, and logs what passes.
//   node bench/llm/agent.js URL STORY LOG next
//   node bench/llm/agent.js URL STORY LOG submit PASSAGE < answer.json
import { appendFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { MAIN } from '../support/service.js';

const [url, story, log, step, passage] = process.argv.slice(2);
const client = new Client({ name: 'bench', version: '1' });
const args = [MAIN, 'mcp', '--url', url, '--story', story];
await client.connect(new StdioClientTransport({ command: process.execPath, args }));

async function call(name, input) {
  const { content, isError } = await client.callTool({ name, arguments: input });
  console.log(content[0].text);
  return !isError;
}

async function waitingPassage() {
  const query = `{ nextPassage(story: ${JSON.stringify(story)}) { chapter prompt schema } }`;
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  });
  return (await response.json()).data.nextPassage;
}

let mayGoOn = true;
if (step === 'submit') {
  const [asked, answer] = [await waitingPassage(), await text(process.stdin)];
  mayGoOn = await call('submit_reading', { passage, answer });
  if (mayGoOn) appendFileSync(log, `${JSON.stringify({ ...asked, answer })}\n`);
}
if (mayGoOn) await call('next_passage', {});
await client.close();
