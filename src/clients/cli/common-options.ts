import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_DATA_FOLDER } from '../../app/options.js';
import type { StoreKind } from '../../store/store.js';
import type { StoryOptions } from '../operations/story-client.js';
import { wholeNumber } from './usage/parsers.js';

export interface CommonOptions {
  readonly data: string;
  readonly store?: StoreKind;
  readonly url?: string;
  readonly memory?: number;
  readonly embeddings?: 'local' | 'openai';
  readonly embeddingModel?: string;
  readonly modelFolder?: string;
  readonly model?: string;
  readonly concurrency?: number;
}

export interface QuestionOptions extends CommonOptions, StoryOptions {
  readonly limit?: number;
  readonly json?: boolean;
}

function parseUrl(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('Give a URL such as http://127.0.0.1:4000/graphql.');
  const url = new URL(text);
  return url.pathname === '/' ? new URL('/graphql', url).href : url.href;
}

export function addCommonOptions(command: Command): Command {
  return command
    .optionsGroup('Where stories are kept:')
    .addOption(
      new Option('--data <dir>', 'the data folder')
        .env('STORYGRAPH_DATA')
        .default(DEFAULT_DATA_FOLDER),
    )
    .addOption(
      new Option('--store <kind>', 'default: neo4j if NEO4J_URI is set, else embedded').choices([
        'embedded',
        'neo4j',
      ]),
    )
    .addOption(
      new Option(
        '--url <url>',
        'a running service to talk to instead, with STORYGRAPH_KEY if it needs one',
      ).argParser(parseUrl),
    )
    .addOption(
      new Option('--memory <megabytes>', "for stories and caches; default: half of Node's heap")
        .env('STORYGRAPH_MEMORY')
        .argParser(wholeNumber(1, 1_000_000)),
    )
    .optionsGroup('How they are embedded:')
    .addOption(
      new Option('--embeddings <provider>', 'default: local')
        .choices(['local', 'openai'])
        .env('STORYGRAPH_EMBEDDINGS'),
    )
    .addOption(
      new Option('--embedding-model <name>', "default: the provider's own").env(
        'STORYGRAPH_EMBEDDING_MODEL',
      ),
    )
    .addOption(
      new Option('--model-folder <dir>', 'a local model to use without downloading').env(
        'STORYGRAPH_MODEL_FOLDER',
      ),
    );
}

export function addModelOptions(command: Command): Command {
  return command
    .optionsGroup('The LLM reader, at OPENAI_BASE_URL with OPENAI_API_KEY:')
    .addOption(new Option('--model <name>', 'the model to ask').env('STORYGRAPH_MODEL'))
    .option('--concurrency <calls>', 'how many at a time (default: 4)', wholeNumber(1, 64));
}
