/** Raised when a file can hold what an earlier StoryGraph would misread. */
export const ARCHIVE_FORMAT = 1;

/** The first line. Each entry of the ledger follows on a line of its own, and then the trailer. */
export interface Header {
  readonly storygraph: number;
  readonly story: string;
  /** The version of StoryGraph. */
  readonly writtenBy: string;
}

export interface Trailer {
  readonly entries: number;
  /** Of the entries' lines, as they were written. */
  readonly sha256: string;
}

export const lineOf = (value: object) => `${JSON.stringify(value)}\n`;

const ENDS_BYTES = 4096;

/** Either end tells, so that a file that has lost the other is refused for what it is. */
export function isArchive(bytes: Buffer): boolean {
  const textOf = (part: Buffer) => part.toString('latin1').replaceAll('\0', '');
  return (
    /^[^\n]{0,4}\s*\{(?:[^{\n]*,)?\s*"storygraph"\s*:/.test(
      textOf(bytes.subarray(0, ENDS_BYTES)),
    ) || /\{"entries":\d+,"sha256":"\w+"\}\s*$/.test(textOf(bytes.subarray(-ENDS_BYTES)))
  );
}

/** The key that the story had, if these are the first bytes of an archive. */
export function storyOfArchive(bytes: Buffer): string | undefined {
  const start = bytes.toString('utf8', 0, ENDS_BYTES);
  const [, literal] =
    /^\s*\{"storygraph":\d+,"story":("(?:[^"\\\p{Cc}]|\\["\\])+")/u.exec(start) ?? [];
  return literal && (JSON.parse(literal) as string);
}
