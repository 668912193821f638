import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fillAtomically, removeFolder } from '../../../platform/cache-folder.js';
import { rootCauseOf } from '../../../platform/root-cause.js';
import { unavailable } from '../unavailable.js';
import type { DownloadProgress, Hub } from './messages.js';

export const QUANTIZED_WEIGHTS = 'onnx/model_quantized.onnx';
export const MODEL_FILES = [
  'config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  QUANTIZED_WEIGHTS,
];

const CHECKSUM_FILE = 'sha256';
const DOWNLOAD_LIMIT_MS = 30 * 60_000;
const MODEL_NAME = /^\w[\w.-]*(\/\w[\w.-]*)?$/;

type OnProgress = (progress: DownloadProgress) => void;

/**
 * Leaves a whole copy of the model in `folder`. The library can download too, but it waits for
 * ever on a silent server, and trusts a file that was half written.
 */
export async function ensureDownloaded(
  model: string,
  folder: string,
  hub: Hub,
  onProgress: OnProgress,
): Promise<void> {
  if (!MODEL_NAME.test(model)) {
    throw unavailable(
      `"${model}" is not a model's name. Write owner/name, or name a model folder.`,
    );
  }
  try {
    if (existsSync(folder)) {
      if (await isIntact(folder)) return;
      await removeFolder(folder);
    }
    await fillAtomically(folder, async (staging) => {
      await download(model, staging, hub, onProgress);
      await writeFile(join(staging, CHECKSUM_FILE), await checksumOf(staging));
    });
  } catch (error) {
    throw unavailable(
      `The embedding model ${model} could not be downloaded: ${rootCauseOf(error)}. Check the ` +
        'network and the name, set HF_ENDPOINT to a mirror, or name a folder that holds the model.',
    );
  }
}

async function isIntact(folder: string): Promise<boolean> {
  try {
    return (await readFile(join(folder, CHECKSUM_FILE), 'utf8')) === (await checksumOf(folder));
  } catch {
    return false;
  }
}

async function checksumOf(folder: string): Promise<string> {
  const hash = createHash('sha256');
  for (const file of MODEL_FILES) hash.update(await readFile(join(folder, file)));
  return hash.digest('hex');
}

async function download(model: string, folder: string, hub: Hub, onProgress: OnProgress) {
  const controller = new AbortController();
  const abortAfter = (ms: number, reason: string) =>
    setTimeout(() => controller.abort(new Error(reason)), ms);
  const stall = abortAfter(hub.stallMs, `the hub sent nothing for ${hub.stallMs / 1000} s`);
  const limit = abortAfter(DOWNLOAD_LIMIT_MS, `it took over ${DOWNLOAD_LIMIT_MS / 60_000} minutes`);
  try {
    const base = `${hub.url.replace(/\/+$/, '')}/${model}/resolve/main`;
    const responses = await Promise.all(
      MODEL_FILES.map((file) => request(file, base, controller.signal)),
    );
    const announced = responses.reduce((sum, { size }) => sum + size, 0);
    let loadedBytes = 0;
    for (const { file, response, size } of responses) {
      const chunks: Uint8Array[] = [];
      for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
        stall.refresh();
        chunks.push(chunk);
        loadedBytes += chunk.length;
        onProgress({ loadedBytes, totalBytes: announced && Math.max(announced, loadedBytes) });
      }
      const bytes = Buffer.concat(chunks);
      if (bytes.length === 0 || bytes.length < size) {
        throw new Error(`${file} arrived cut short, with ${bytes.length} bytes`);
      }
      await mkdir(dirname(join(folder, file)), { recursive: true });
      await writeFile(join(folder, file), bytes);
    }
  } finally {
    clearTimeout(stall);
    clearTimeout(limit);
    controller.abort();
  }
}

async function request(file: string, base: string, signal: AbortSignal) {
  // Uncompressed, so that the length announced is the length that arrives.
  const headers = { 'accept-encoding': 'identity' };
  const response = await fetch(`${base}/${file}`, { headers, signal });
  if (!response.ok) {
    throw new Error(`${new URL(base).host} answered ${response.status} for ${file}`);
  }
  // Keep the response, not only its body: Node cancels the body of a response that is collected.
  return { file, response, size: Number(response.headers.get('content-length')) };
}
