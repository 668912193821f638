/** The marks of Obsidian and of wikis like it, each with what a reader sees in its place. */
const MARKS: readonly (readonly [RegExp, string])[] = [
  [/%%[^]{0,10000}?%%/g, ''],
  [/!\[\[[^[\]\n]{1,300}\]\]/g, ''],
  [/\[\[[^[\]|\n]{0,300}\|([^[\]\n]{1,300})\]\]/g, '$1'],
  [/\[\[(?:[^[\]#\n]{0,300}\/)?([^[\]#/\n]{0,300})(?:#[^[\]\n]{0,300})?\]\]/g, '$1'],
  [/(?:^| )\^[\w-]{1,40} *$/gm, ''],
  [/==(?=[^\s=])([^=\n]{1,1000})==/g, '$1'],
  // A tag after a sentence. On a line of its own it may be a heading.
  [/(?<=[.!?"”])(?: #\p{Ll}[\p{L}\d/-]*){1,20} *$/gmu, ''],
];
/** A callout for the writer's own use. A quotation in one is part of the story. */
const CALLOUT = /^> ?\[!(?!quote|cite)\w+\].*(?:\n>.*)*/gim;
const QUOTING_CALLOUT = /^> ?\[!\w+\][+-]? ?/gm;

export function withoutVaultMarks(markdown: string): { source: string; hasNotes: boolean } {
  const story = markdown.replace(CALLOUT, '');
  const source = MARKS.reduce(
    (text, [mark, shown]) => text.replace(mark, shown),
    story.replace(QUOTING_CALLOUT, '> '),
  );
  return { source, hasNotes: story !== markdown };
}
