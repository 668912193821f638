import type { DocumentStore } from '@apollo/server';
import type { DocumentNode } from 'graphql';
import { type MemoryBudget } from '../../platform/memory-budget.js';

/** Of the budget, for each cache of query texts. Texts that are sent once must not push stories out. */
export const QUERIES_SHARE = 1 / 100;
/** Parsed, a query takes this much for each of its characters. */
const BYTES_PER_CHARACTER = 100;

/** Apollo's own store weighs a query without its tokens, and so grows to hundreds of megabytes. */
export function documentStore(memory: MemoryBudget): DocumentStore {
  const documents = memory.cache<DocumentNode>(({ loc }) => BYTES_PER_CHARACTER * (loc?.end ?? 0), {
    share: QUERIES_SHARE,
  });
  return {
    get: (key) => Promise.resolve(documents.get(key)),
    set: (key, document) => Promise.resolve(documents.set(key, document)),
    delete: (key) => Promise.resolve(documents.delete(key)),
  };
}
