// The program that runs the model. platform/transformers.ts says why it is a process.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../../domain/errors.js';
import { removeFolder } from '../../../platform/cache-folder.js';
import { unavailable } from '../unavailable.js';
import type { ModelMessage, ModelSource } from './messages.js';
import { ensureDownloaded, MODEL_FILES, QUANTIZED_WEIGHTS } from './model-files.js';
import type { EmbedText } from './load-model.js';

/** Far beyond the 512 tokens that such models read; spares tokenising the rest. */
const MAX_TEXT_LENGTH = 16_000;

function send(message: ModelMessage): void {
  process.send?.(message);
}

async function prepare({ model, folder, hub }: ModelSource): Promise<EmbedText> {
  const { loadModel } = await import('./load-model.js').catch((error: unknown) => {
    throw unavailable(
      `The ONNX runtime did not load: ${messageOf(error)}. It needs macOS, Windows or Linux with ` +
        'glibc (not Alpine). Elsewhere, use an OpenAI-compatible embedder.',
    );
  });
  if (hub) {
    await ensureDownloaded(model, folder, hub, (progress) => send({ kind: 'download', progress }));
  }
  try {
    const quantized = join(folder, QUANTIZED_WEIGHTS);
    return await loadModel(
      folder,
      existsSync(quantized) ? quantized : join(folder, 'onnx/model.onnx'),
    );
  } catch (error) {
    // What arrived whole may still be no model, such as the login page of a network.
    if (hub) await removeFolder(folder);
    const remedy = hub
      ? 'The next attempt downloads it again.'
      : `The folder must hold ${MODEL_FILES.join(', ')} (or onnx/model.onnx).`;
    throw unavailable(`The model in ${folder} did not load. ${remedy} Cause: ${messageOf(error)}`);
  }
}

const source = JSON.parse(process.argv[2] ?? '') as ModelSource;
let embedText: EmbedText | undefined;
let turn = Promise.resolve();

async function answer(texts: readonly string[]): Promise<void> {
  embedText ??= await prepare(source);
  const vectors: Float32Array[] = [];
  // One at a time: in a batch, a quantized model's vector shifts with its neighbours.
  for (const text of texts) vectors.push(await embedText(text.slice(0, MAX_TEXT_LENGTH)));
  send({ kind: 'vectors', vectors });
}

process.on('message', (texts: string[]) => {
  turn = turn.then(() => answer(texts));
  turn.catch((error: unknown) => send({ kind: 'failure', message: messageOf(error) }));
});
// A signal, because an ordinary exit during inference aborts with a core dump.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
