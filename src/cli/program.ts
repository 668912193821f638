import { Command, Option } from 'commander';
import { MAX_CHAPTER } from '../domain/time.js';
import { VERSION } from '../version.js';
import type { CheckOptions } from './commands/check.js';
import type { QueryOptions } from './commands/query.js';
import type { ReadOptions } from './commands/read.js';
import type { ReembedOptions } from './commands/reembed.js';
import type { ServeOptions } from './commands/serve.js';
import { addCommonOptions, addModelOptions, wholeNumber } from './common-options.js';

const MAX_TOKENS = 2_000_000_000;

const collect = (text: string, earlier: string[] = []) => [
  ...earlier,
  ...text.split(',').map((item) => item.trim()),
];

const examples = (...lines: string[]) =>
  `\nExamples:\n${lines.map((line) => `  storygraph ${line}`).join('\n')}`;

/** Each command is imported when it runs, so that `--help` loads no model, driver or server. */
export function buildProgram(): Command {
  const program = new Command('storygraph')
    .description('Who is what to whom in a story, how that changed, and which passage proves it.')
    .version(VERSION)
    .showHelpAfterError('(--help shows the usage.)');

  const serve = program
    .command('serve')
    .description('serve the GraphQL API and its IDE')
    .addOption(
      new Option('--port <number>', '0 for any free one')
        .env('PORT')
        .default(4000)
        .argParser(wholeNumber(0, 65_535)),
    )
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--cors <origin>', 'let pages on this origin call the API (repeatable)', collect)
    .option('--allow-host <name>', 'answer under this host name too (repeatable)', collect)
    .option('--allow-unauthenticated', 'listen beyond loopback, open to all who can reach it')
    .option('--example', 'load the example story')
    .addHelpText(
      'after',
      examples('serve --example', 'serve --store neo4j --cors https://example.com'),
    )
    .action(async (options: ServeOptions) => (await import('./commands/serve.js')).serve(options));

  const read = program
    .command('read')
    .description('read a book into a story')
    .argument('<file>', 'text, Markdown, HTML, EPUB, DOCX or PDF, or a folder of chapter files')
    .option('--story <id>', "the story to write (default: the file's name)")
    .addOption(
      new Option('--reader <kind>', 'what reads it').choices(['local', 'llm']).default('local'),
    )
    .option('--dry-run', 'only show the chapters found')
    .option('--chapter-pattern <regex>', 'what the lines that head chapters look like')
    .option('--cast <file>', 'names to fix beforehand, a character to a line: "Name: alias, alias"')
    .option('--revise', "read it as a new draft of the story's text")
    .addOption(
      new Option('--chapter <number>', 'read it as this one chapter, replacing or appending')
        .argParser(wholeNumber(0, MAX_CHAPTER))
        .conflicts(['dryRun', 'chapterPattern']),
    )
    .option('--insert', 'with --chapter: move that chapter and the later ones up instead')
    .option('--no-wait', 'leave the vectors for search to be made later')
    .addHelpText(
      'after',
      examples(
        'read novel.epub',
        'read draft-2.docx --story novel --revise',
        'read new.md --story novel --chapter 7 --insert',
      ),
    )
    .action(async (file: string, options: ReadOptions) =>
      (await import('./commands/read.js')).read(file, options),
    );

  program
    .command('check')
    .description('find the holes in a plot; exits with 1 on an error')
    .argument('[file]', 'a plot in YAML or JSON')
    .option('--story <id>', 'a stored story to check, or to lay the file over')
    .option('--json', 'print the problems as JSON')
    .addHelpText('after', examples('check plot.yaml', 'check --story novel'))
    .action(async (file: string | undefined, options: CheckOptions) =>
      (await import('./commands/check.js')).check(file, options),
    );

  program
    .command('query')
    .description('run a GraphQL operation and print the response as JSON')
    .argument('<graphql>', 'the operation, or - for standard input')
    .option('--variables <json>', 'its variables')
    .addHelpText('after', examples("query '{ stories { nodes { key title } } }'"))
    .action(async (operation: string, options: QueryOptions) =>
      (await import('./commands/query.js')).query(operation, options),
    );

  program
    .command('reembed')
    .description('embed stories again, with the configured model')
    .option('--story <id>', 'only this story')
    .addHelpText(
      'after',
      examples('reembed --embeddings openai --embedding-model text-embedding-3-small'),
    )
    .action(async (options: ReembedOptions) =>
      (await import('./commands/reembed.js')).reembed(options),
    );

  addModelOptions(serve);
  addModelOptions(read)
    .option('--language <name>', 'of labels, reasoning and summaries (default: English)')
    .option('--types <type>', 'look only for these relationship types (repeatable)', collect)
    .option(
      '--context-tokens <number>',
      "the model's context (default: 8192)",
      wholeNumber(1, MAX_TOKENS),
    )
    .option('--budget <tokens>', 'stop before spending more', wholeNumber(1, MAX_TOKENS))
    .option(
      '--print-prompt [chapter]',
      "only print a chapter's prompts and schema",
      wholeNumber(0, MAX_CHAPTER),
    );
  program.commands.forEach(addCommonOptions);
  return program;
}
