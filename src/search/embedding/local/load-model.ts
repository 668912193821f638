import { availableParallelism } from 'node:os';
import { basename, dirname } from 'node:path';
import {
  AutoTokenizer,
  env,
  FeatureExtractionPipeline,
  PreTrainedModel,
} from '../../../platform/transformers.js';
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
    const { data, dims } = await extract(text, { pooling: 'none' });
    return unitMean(data as Float32Array, dims.at(-1)!);
  };
}

/** The library's own pooling reads every number through a proxy, which is slow. */
function unitMean(rows: Float32Array, width: number): Float32Array {
  const sums = new Float64Array(width);
  for (let start = 0; start < rows.length; start += width)
    for (let column = 0; column < width; column++) sums[column]! += rows[start + column]!;
  const length = Math.hypot(...sums);
  return Float32Array.from(sums, (sum) => sum / length);
}
