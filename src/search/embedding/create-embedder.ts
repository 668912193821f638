import { basename, join, resolve } from 'node:path';
import { cacheFolder } from '../../platform/cache-folder.js';
import { CONSOLE_LOG, type Log } from '../../platform/log.js';
import type { Embedder } from './embedder.js';
import type { DownloadProgress } from './local/messages.js';
import { PairedEmbedder } from './local/paired-embedder.js';
import { OpenAiEmbedder } from './openai/openai-embedder.js';

export const DEFAULT_LOCAL_MODEL = 'Xenova/all-MiniLM-L6-v2';
export const DEFAULT_OPENAI_MODEL = 'text-embedding-3-small';

const DEFAULT_HUB = 'https://huggingface.co';
const DOWNLOAD_STALL_MS = 30_000;

export interface EmbedderOptions {
  /** `local` by default. */
  readonly provider?: 'local' | 'openai';
  /** With `modelFolder`, only the name under which vectors are kept: the folder's by default. */
  readonly model?: string;
  /** Local: a folder that holds the model's files. Nothing is then downloaded. */
  readonly modelFolder?: string;
  /** OpenAI-compatible: `OPENAI_BASE_URL` by default, and otherwise OpenAI's own. */
  readonly baseUrl?: string;
  /** OpenAI-compatible: `OPENAI_API_KEY` by default. Only OpenAI's own server insists on one. */
  readonly apiKey?: string;
  /** Local: `totalBytes` is 0 while the hub has not said how much there is. */
  readonly onDownload?: (progress: DownloadProgress) => void;
}

/** Loads and starts nothing: the first `embed` does. */
export function createEmbedder(options: EmbedderOptions, log: Log = CONSOLE_LOG): Embedder {
  if (options.provider === 'openai') {
    return new OpenAiEmbedder(options.model ?? DEFAULT_OPENAI_MODEL, {
      baseUrl: options.baseUrl || process.env.OPENAI_BASE_URL || undefined,
      apiKey: (options.apiKey || process.env.OPENAI_API_KEY)?.trim() || undefined,
    });
  }
  if (options.modelFolder) {
    const folder = resolve(options.modelFolder);
    return new PairedEmbedder({ model: options.model ?? modelNameOf(folder), folder }, log);
  }
  const model = options.model ?? DEFAULT_LOCAL_MODEL;
  const folder = join(cacheFolder(), 'models', model.replaceAll('/', '--'));
  const hub = { url: process.env.HF_ENDPOINT || DEFAULT_HUB, stallMs: DOWNLOAD_STALL_MS };
  return new PairedEmbedder({ model, folder, hub }, log, options.onDownload);
}

/** A copy of the default model shares its vectors, and any other folder must not. */
function modelNameOf(folder: string): string {
  const name = basename(folder).replace('--', '/');
  return name === basename(DEFAULT_LOCAL_MODEL) ? DEFAULT_LOCAL_MODEL : name;
}
