import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { type Document, isSeq, parseDocument } from 'yaml';
import { grantsOf, hashOf, newSecret } from '../../../api/http/keys.js';
import { StoryGraphError } from '../../../domain/errors.js';
import { omitNullish } from '../../../domain/fields.js';
import { readKeyFile } from '../key-file.js';
import { readTextFile } from '../user-files.js';

export interface KeyOptions {
  readonly keys: string;
  readonly write?: boolean;
  readonly story?: string[];
  readonly lastChapter?: number;
}

export async function key(name: string, options: KeyOptions): Promise<void> {
  const { keys: path, write: canWrite, story: stories, lastChapter } = options;
  const exists = existsSync(path);
  const known = exists ? await readKeyFile(path) : [];
  if (known.some((other) => other.name === name))
    throw new StoryGraphError('INVALID_INPUT', `${path} already has a key named "${name}".`);
  const secret = newSecret();
  const added = {
    name,
    sha256: hashOf(secret),
    ...omitNullish({ canWrite, stories, lastChapter }),
  };
  // Throws before a key is written that `serve` would refuse.
  grantsOf([...known, added]);

  // Through the document, so that the user's comments stay.
  const document: Document = parseDocument(exists ? await readTextFile(path) : '');
  if (isSeq(document.contents)) document.add(added);
  else document.contents = document.createNode([added]);
  await writeFile(path, String(document), { mode: 0o600 }).catch((error: Error) => {
    throw new StoryGraphError('INVALID_INPUT', `Cannot write ${path}: ${error.message}.`);
  });
  console.log(secret);
  console.error(
    `That key is shown only now: ${path} has its hash. A service started with --keys ${path} takes it up within seconds.`,
  );
}
