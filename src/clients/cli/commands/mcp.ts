import { once } from 'node:events';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { type AgentOptions, AgentServer } from '../../mcp/agent-server.js';
import type { CommonOptions } from '../common-options.js';
import { untilAborted } from '../interruption.js';
import { Session } from '../session.js';

export interface McpOptions extends CommonOptions, AgentOptions {}

export function mcp(options: McpOptions): Promise<void> {
  return Session.run(options, async ({ send, signal }) => {
    const server = new AgentServer(send, options);
    await server.connect(new StdioServerTransport());
    await Promise.race([once(process.stdin, 'end'), untilAborted(signal)]);
    await server.close();
  });
}
