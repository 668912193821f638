#!/usr/bin/env node
import { runCommand } from '../clients/cli/program.js';

// Otherwise graphql checks every type test for a second copy of itself. It loads after this.
process.env.NODE_ENV ??= 'production';

// A reader such as `head` may close the pipe before all is printed.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

await runCommand(process.argv.slice(2));
