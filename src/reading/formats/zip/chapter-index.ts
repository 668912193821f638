import { posix } from 'node:path';
import { headingKey } from '../../chapters/title-like.js';

/** An index has some settings besides, but no chapter is this short of other lines. */
const MAX_OTHER_LINES = 15;

const keyOf = (path: string) =>
  headingKey(posix.basename(path.replaceAll('%20', ' ').trim()).replace(/\.\w{2,8}$/, ''));

/** The files that a text lists, in its order, if it is a list of most of them: links, or names to a line. */
export function listedIn(text: string, paths: readonly string[]): string[] | undefined {
  const byKey = new Map(paths.map((path) => [keyOf(path), path]));
  const lines = text.split('\n').filter((line) => line.trim());
  const named = lines.flatMap((line) => {
    const [, wiki, link] = /\[\[([^[\]|#]+)|\]\(<?([^()>#]+)/.exec(line) ?? [];
    return byKey.get(keyOf(wiki ?? link ?? line.replace(/^\s*(?:[-*+]|\d+[.)]) /, ''))) ?? [];
  });
  const listed = [...new Set(named)];
  const isIndex =
    listed.length > Math.max(1, paths.length / 2) && lines.length - named.length <= MAX_OTHER_LINES;
  return isIndex ? listed : undefined;
}
