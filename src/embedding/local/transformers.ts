// The only file that imports @xenova/transformers. The build replaces its output with a bundle,
// so that users need not install the library's image dependencies.
import { availableParallelism } from 'node:os';
import { basename, dirname } from 'node:path';
import {
  AutoTokenizer,
  env,
  FeatureExtractionPipeline,
  PreTrainedModel,
} from '@xenova/transformers';
import onnx from 'onnxruntime-node';

export type EmbedText = (text: string) => Promise<Float32Array>;

/** For each of two processes. So small a model gains little from a thread, and nothing past four. */
const THREADS = Math.min(4, Math.ceil(availableParallelism() / 2));

export async function loadModel(folder: string, weights: string): Promise<EmbedText> {
  env.allowRemoteModels = false;
  env.useFSCache = false;
  env.localModelPath = dirname(folder);
  const tokenizer = await AutoTokenizer.from_pretrained(basename(folder));
  // The library's own session takes every core, and spends most of them waiting.
  const session = await onnx.InferenceSession.create(weights, { intraOpNumThreads: THREADS });
  const model = new PreTrainedModel({}, session);
  const extract = new FeatureExtractionPipeline({ task: 'feature-extraction', model, tokenizer });
  return async (text) => {
    const tensor = await extract(text, { pooling: 'mean', normalize: true });
    return tensor.data as Float32Array;
  };
}
