/** In characters, as the API counts them. */
const LONGEST_STORY_KEY = 200;

/** Letters and digits only, so that it is safe in a key, a file name or an anchor. */
export function slugOf(text: string, most = LONGEST_STORY_KEY): string {
  const words =
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, most).join('').replace(/-$/, '');
}

/** The story of a book that is given none: its file's name, without the extension. */
export function storyKeyOf(filename: string): string {
  return slugOf(filename.replace(/(?<!^)\.[^.]*$/, '')) || 'book';
}
