import { neo4jFromEnvironment, type RuntimeOptions } from '../../app/options.js';
import type { CommonOptions } from './common-options.js';
import { showDownload } from './progress.js';

export function runtimeOptionsOf(options: CommonOptions): RuntimeOptions {
  const { data, store, embeddings: provider, embeddingModel: model, modelFolder } = options;
  return {
    data,
    store,
    memory: options.memory,
    neo4j: neo4jFromEnvironment(),
    llm: {
      apiKey: process.env.OPENAI_API_KEY?.trim() || undefined,
      baseUrl: process.env.OPENAI_BASE_URL || undefined,
      model: options.model,
      concurrency: options.concurrency,
    },
    embeddings: { provider, model, modelFolder, onDownload: showDownload },
    onProgress: (message) => console.error(`${message}…`),
  };
}
