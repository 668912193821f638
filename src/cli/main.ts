#!/usr/bin/env node
import { buildProgram } from '../clients/cli/program.js';
import { printable } from '../clients/cli/terminal.js';
import { StoryGraphError } from '../domain/errors.js';

// Otherwise graphql checks every type test for a second copy of itself. It loads after this.
process.env.NODE_ENV ??= 'production';

// A reader such as `head` may close the pipe before all is printed.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await buildProgram().parseAsync();
} catch (error) {
  console.error(
    error instanceof StoryGraphError ? `storygraph: ${printable(error.message)}` : error,
  );
  process.exitCode = 1;
}
