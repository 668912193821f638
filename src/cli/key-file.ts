import { parseDocument } from 'yaml';
import { StoryGraphError } from '../domain/errors.js';
import { type ApiKey, KeyRing } from '../server/keys.js';
import { readTextFile } from './user-files.js';

/** A list in YAML or JSON. The parser's own message is left out, as it quotes the file. */
export async function readKeyFile(path: string): Promise<ApiKey[]> {
  const document = parseDocument(await readTextFile(path));
  const [error] = document.errors;
  const keys: unknown = error ? undefined : (document.toJS() ?? []);
  if (!Array.isArray(keys)) {
    const place = error?.linePos ? ` (line ${error.linePos[0].line})` : '';
    throw new StoryGraphError(
      'INVALID_INPUT',
      `${path} is not a list of API keys in YAML or JSON${place}. "storygraph key" writes one.`,
    );
  }
  // Throws if a key is malformed.
  new KeyRing(keys as ApiKey[]);
  return keys as ApiKey[];
}
