// The baseline for embedding: prints the milliseconds that the texts on its input take, one at a time.
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { env, pipeline } from '@xenova/transformers';
import { cacheFolder } from '../../dist/platform/cache-folder.js';
import { timed } from '../support/measure.js';

env.allowRemoteModels = false;
env.localModelPath = join(cacheFolder(), 'models');
const extract = await pipeline('feature-extraction', 'Xenova--all-MiniLM-L6-v2');
const embedAll = async (texts) => {
  for (const text of texts) await extract(text, { pooling: 'mean', normalize: true });
};
const texts = await json(process.stdin);
await embedAll(texts.slice(0, 20));
console.log((await timed(() => embedAll(texts))).ms);
