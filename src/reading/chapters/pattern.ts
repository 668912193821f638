import { runInNewContext } from 'node:vm';
import { messageOf, StoryGraphError } from '../../domain/errors.js';
import type { Block } from '../book/manuscript.js';
import { candidatesOf, type Outline, uncounted } from './heading.js';
import { MAX_HEADING_LENGTH } from './title-like.js';

const MAX_PATTERN_LENGTH = 1000;
/** A sound pattern goes through the longest novel in a few milliseconds. */
const TIMEOUT_MS = 1000;

/** Takes `^Day \d+` or `/^day \d+/i`. */
export function compilePattern(pattern: string): RegExp {
  if (pattern.trim() === '' || pattern.length > MAX_PATTERN_LENGTH) {
    throw new StoryGraphError(
      'INVALID_INPUT',
      `A chapter pattern has 1 to ${MAX_PATTERN_LENGTH} characters, as in ^Day \\d+.`,
    );
  }
  const [, source = pattern, flags = ''] = /^\/(.+)\/([gimsu]*)$/.exec(pattern) ?? [];
  const isUnicode = flags.includes('u') || /\\[pPu]\{/.test(source);
  try {
    return new RegExp(source, (flags.includes('i') ? 'i' : '') + (isUnicode ? 'u' : ''));
  } catch (cause) {
    throw new StoryGraphError(
      'INVALID_INPUT',
      `The chapter pattern is not a regular expression such as ^Day \\d+. ${messageOf(cause)}.`,
      { cause },
    );
  }
}

function matching(pattern: RegExp, lines: readonly string[]): Set<string> {
  try {
    const options = { timeout: TIMEOUT_MS };
    const script = '(test => lines.filter(test))(RegExp.prototype.test.bind(pattern))';
    return new Set(runInNewContext(script, { lines, pattern }, options) as string[]);
  } catch (cause) {
    throw new StoryGraphError(
      'INVALID_INPUT',
      `The chapter pattern ${String(pattern)} takes too long to match. Avoid one repetition inside another, as in (a+)+.`,
      { cause },
    );
  }
}

/** Makes a heading of every line that matches. A marked heading also matches as Markdown has it. */
export function patternOutline(
  original: readonly Block[],
  pattern: RegExp,
): { blocks: Block[]; outline: Outline } {
  const spellings = (line: string, { level }: Block) =>
    level ? [line, `${'#'.repeat(level)} ${line}`] : [line];
  const lines = original.flatMap((block) =>
    block.text.split('\n').flatMap((line) => spellings(line, block)),
  );
  const matches = matching(
    pattern,
    lines.filter(({ length }) => length <= MAX_HEADING_LENGTH),
  );
  if (matches.size === 0) {
    throw new StoryGraphError(
      'INVALID_INPUT',
      `No line matches the chapter pattern ${String(pattern)}. Lines are matched without their indent, and case counts unless the pattern is written /like this/i.`,
    );
  }
  const blocks: Block[] = [];
  const headings = new Set<number>();
  for (const block of original) {
    let pending: string[] = [];
    const flush = () => {
      if (pending.length > 0) blocks.push({ ...block, text: pending.join('\n') });
      pending = [];
    };
    for (const line of block.text.split('\n')) {
      const isHeading = spellings(line, block).some((spelling) => matches.has(spelling));
      if (isHeading) {
        flush();
        headings.add(blocks.length);
      }
      pending.push(line);
      if (isHeading) flush();
    }
    flush();
  }
  const chapters = candidatesOf(blocks)
    .filter(({ index }) => headings.has(index))
    .map((at) => (at.label?.kind === 'chapter' ? at : uncounted(at)));
  return { blocks, outline: { chapters, parts: [] } };
}
