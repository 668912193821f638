import { recall, remember } from './memory.js';
import { wholeNumberIn } from './view.js';

/** The last chapter read, or that nothing can be spoiled. It is never part of a link. */
export type Bookmark = number | 'author';

export function bookmarkOf(story: string): Bookmark | undefined {
  const kept = recall(`bookmark:${story}`);
  return kept === 'author' ? kept : wholeNumberIn(kept);
}

export const keepBookmark = (story: string, bookmark: Bookmark) =>
  remember(`bookmark:${story}`, `${bookmark}`);

export const forgetBookmark = (story: string) => remember(`bookmark:${story}`, undefined);
