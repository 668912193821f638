import { createHash } from 'node:crypto';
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

/** The novels of `bench/corpus/novels` whose plain text, `SLUG.txt`, is in the folder. */
export function novelsIn(folder) {
  const heldOut = jsonAt(OWN_CORPUS, 'held-out.json');
  return readdirSync(join(OWN_CORPUS, 'novels'))
    .map((file) => parse(file).name)
    .filter((slug) => existsSync(join(folder, `${slug}.txt`)))
    .map((slug) => ({
      slug,
      isHeldOut: heldOut.includes(slug),
      file: { filename: `${slug}.txt`, bytes: readFileSync(join(folder, `${slug}.txt`)) },
      truth: jsonAt(OWN_CORPUS, 'novels', `${slug}.json`),
    }));
}

/** Labels find their paragraph by this, so that they hold none of a book's text. */
export const digestOf = ({ source, start, end }) =>
  createHash('sha256').update(source.slice(start, end)).digest('hex').slice(0, 8);

export function keyOfFeeling({ source, target, attitude, cited: [{ sentence }] }) {
  const { paragraph, start } = sentence;
  const people = [source, target].map(({ names }) => names[0].name);
  return [
    digestOf(paragraph),
    start - paragraph.start,
    ...people,
    attitude > 3 ? 'warm' : 'cold',
  ].join('\t');
}

/** Without case, accents, punctuation or a leading "the". */
export const formOf = (name) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/^the |[^\p{L}\p{N}]/gu, '');

/** The member of a table's cast whom one of the reader's people is, unless that is none or several. */
export function memberOf({ cast }, { names }) {
  const [member, another] = cast.filter((one) =>
    names.some(({ name }) => formsOf(one).includes(formOf(name))),
  );
  return another ? undefined : member?.name;
}

export const formsOf = ({ name, aliases }) => [name, ...aliases].map(formOf);
