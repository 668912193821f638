import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OWN_CORPUS } from '../bench/reading/corpus.js';

/** By name: an id for whom it mostly means, `-` for no person, or `*` for many. Empty for a manuscript. */
export function nameLabelsOf({ slug }) {
  const path = join(OWN_CORPUS, 'names', `${slug}.tsv`);
  const lines = existsSync(path) ? readFileSync(path, 'utf8').matchAll(/^(.+)\t([^|~\n]+)/gm) : [];
  return new Map([...lines].map(([, name, id]) => [name, id]));
}
