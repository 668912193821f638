import { Option } from 'commander';
import { MAX_CHAPTER } from '../../../domain/time.js';
import { FORMAT_NAMES } from '../../../reading/formats/formats.js';
import { addModelOptions } from '../common-options.js';
import type { Command } from './command.js';
import { collect, wholeNumber } from './parsers.js';

const MAX_TOKENS = 2_000_000_000;

export function addRead(program: Command): void {
  const read = program
    .command('read')
    .description('read a book into a story')
    .argument('<file>', `${FORMAT_NAMES}, or a folder of chapter files`)
    .option('--story <id>', "the story to write (default: the file's name)")
    .addOption(
      new Option('--reader <kind>', 'what reads it; agent is your MCP assistant')
        .choices(['local', 'llm', 'agent'])
        .default('local'),
    )
    .option('--dry-run', 'only show the chapters found')
    .option('--chapter-pattern <regex>', 'what the lines that head chapters look like')
    .option('--cast <file>', 'names to fix beforehand, a character to a line: "Name: alias, alias"')
    .option('--revise', "read it as a new draft of the story's text")
    .addOption(
      new Option('--append', "read it as the next book of the story's series").conflicts([
        'revise',
        'chapter',
      ]),
    )
    .addOption(
      new Option('--chapter <number>', 'read it as this one chapter, replacing or appending')
        .argParser(wholeNumber(0, MAX_CHAPTER))
        .conflicts(['dryRun', 'chapterPattern']),
    )
    .option('--insert', 'with --chapter: move that chapter and the later ones up instead')
    .option('--no-wait', 'leave the vectors for search to be made later')
    .examples(
      'read novel.epub',
      'read novel.epub --reader agent',
      'read draft-2.docx --story novel --revise',
      'read sequel.epub --story novel --append',
      'read new.md --story novel --chapter 7 --insert',
    )
    .runs(() => import('../commands/read.js'), 'read');
  addModelOptions(read)
    .option('--language <name>', 'of labels, reasoning and summaries (default: English)')
    .option('--types <type>', 'look only for these relationship types (repeatable)', collect)
    .option(
      '--context-tokens <number>',
      "the model's context (default: 128000 if hosted, 4096 if local)",
      wholeNumber(1, MAX_TOKENS),
    )
    .option('--budget <tokens>', 'stop before spending more', wholeNumber(1, MAX_TOKENS))
    .option(
      '--print-prompt [chapter]',
      "only print a chapter's prompts and schema",
      wholeNumber(0, MAX_CHAPTER),
    );
}
