// The only file that imports @xenova/transformers. The build replaces its output with a bundle,
// so that users need not install the library's image dependencies.
import { env, pipeline } from '@xenova/transformers';
import { basename, dirname } from 'node:path';

export type EmbedText = (text: string) => Promise<Float32Array>;

export async function loadModel(folder: string, quantized: boolean): Promise<EmbedText> {
  env.allowRemoteModels = false;
  env.useFSCache = false;
  env.localModelPath = dirname(folder);
  const extract = await pipeline('feature-extraction', basename(folder), { quantized });
  return async (text) => {
    const tensor = await extract(text, { pooling: 'mean', normalize: true });
    return tensor.data as Float32Array;
  };
}
