import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';

export const OWN_CORPUS = fileURLToPath(new URL('../corpus', import.meta.url));

const jsonAt = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Each story that has a truth table. Nothing is trained on one that is held out, and its misses are not read. */
export function storiesIn(corpus = OWN_CORPUS) {
  const heldOut = existsSync(join(corpus, 'held-out.json')) ? jsonAt(corpus, 'held-out.json') : [];
  return readdirSync(join(corpus, 'truth')).map((file) => {
    const slug = parse(file).name;
    const path = [`manuscripts/${slug}/book.md`, `books/${slug}/book.txt`]
      .map((book) => join(corpus, book))
      .find(existsSync);
    return {
      slug,
      isHeldOut: heldOut.includes(slug),
      file: { filename: parse(path).base, bytes: readFileSync(path) },
      truth: jsonAt(corpus, 'truth', file),
    };
  });
}

/** Without case, accents, punctuation or a leading "the". */
export const formOf = (name) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/^the |[^\p{L}\p{N}]/gu, '');

export const formsOf = ({ name, aliases }) => [name, ...aliases].map(formOf);
