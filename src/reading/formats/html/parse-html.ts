import { Parser } from 'htmlparser2';
import { checkCount, MAX_LINES } from '../../../domain/files/limits.js';
import { type Block, cleanCharacters, cleanLine, hasWords, tidy } from '../../book/manuscript.js';
import { readLabel } from '../../chapters/label.js';
import { damaged } from '../refusals.js';
import { blocksOfLines, paragraphsOf } from '../text/paragraphs.js';

export interface Page {
  readonly title: string | null;
  readonly blocks: readonly Block[];
  /** The index of the block at which each `id` stands. */
  readonly anchors: ReadonlyMap<string, number>;
  readonly hasNotes: boolean;
}

type Attributes = Record<string, string | undefined>;

const names = (list: string) => new Set(list.split(' '));

export const BLOCK_TAGS = names(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hgroup hr li main ol p pre section summary table tr ul',
);
const UNREAD_TAGS = names(
  'script style template noscript iframe svg nav button select textarea del rt rp xml',
);
const UNREAD_TYPES =
  /\b(?:toc|landmarks|titlepage|halftitlepage|imprint|colophon|copyright-page|noteref|backlink|pagebreak|navigation)\b/;
const NOTE_TYPES = /\b(?:end|foot|rear)notes?\b/;
const PAGE_NUMBER_CLASS = /\bpage-?(?:num|no)\b/i;
const HIDDEN_STYLE = /display:\s?none/i;
/** Old pages leave a tag or two open in every paragraph; the parser slows with each. */
const MAX_DEPTH = 20_000;
const LINK_SHARE = 0.6;
const SCENE_BREAK = '* * *';

const typeOf = (attributes: Attributes) => `${attributes['epub:type']} ${attributes.role}`;

function isUnread(tag: string, attributes: Attributes): boolean {
  return (
    UNREAD_TAGS.has(tag) ||
    UNREAD_TYPES.test(typeOf(attributes)) ||
    PAGE_NUMBER_CLASS.test(attributes.class ?? '') ||
    'hidden' in attributes ||
    HIDDEN_STYLE.test(attributes.style ?? '')
  );
}

/** What an open element means for the text inside it. */
interface Context {
  readonly level?: number;
  readonly isUnread?: boolean;
  readonly isTitle?: boolean;
  readonly isLink?: boolean;
  readonly isPreformatted?: boolean;
  /** In an ordered list, the number of the last item. */
  readonly list?: { count: number };
}

function contextOf(tag: string, attributes: Attributes, outer: Context): Context {
  return {
    level: /^h[1-6]$/.test(tag) ? Number(tag[1]) : tag === 'p' ? undefined : outer.level,
    isUnread: outer.isUnread || isUnread(tag, attributes) || NOTE_TYPES.test(typeOf(attributes)),
    isTitle: tag === 'title',
    isLink: outer.isLink || (tag === 'a' && /^(?!\w+:|\/\/)./.test(attributes.href ?? '')),
    isPreformatted: outer.isPreformatted || tag === 'pre',
    list: tag === 'ol' ? { count: (Number(attributes.start) || 1) - 1 } : undefined,
  };
}

export function parseHtml(filename: string, html: string): Page {
  const blocks: Block[] = [];
  const anchors = new Map<string, number>();
  const open: Context[] = [];
  const context = () => open.at(-1) ?? {};
  let [title, text, marker, linked, hasNotes] = ['', '', '', 0, false];

  const flush = ({ level, isPreformatted }: Context) => {
    const clean = cleanCharacters(text);
    const isLink = linked > clean.trim().length * LINK_SHARE;
    [text, linked] = ['', 0];
    if (clean.trim() === '') return;
    if (level && hasWords({ text: clean })) blocks.push({ text: tidy(clean), level });
    else {
      for (const block of isPreformatted ? paragraphsOf(clean) : blocksOfLines(marker + clean)) {
        blocks.push(isLink ? { ...block, isLink } : block);
      }
    }
    marker = '';
    checkCount(filename, blocks.length, 'paragraphs', MAX_LINES);
  };

  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const outer = context();
        if (BLOCK_TAGS.has(tag) && !outer.isUnread) flush(outer);
        if (open.push(contextOf(tag, attributes, outer)) > MAX_DEPTH) {
          throw damaged(filename, `its tags are nested over ${MAX_DEPTH} deep`);
        }
        hasNotes ||= NOTE_TYPES.test(typeOf(attributes));
        const id = attributes.id ?? attributes.name;
        if (id) anchors.set(id, blocks.length);
        if (context().isUnread) return;
        if (tag === 'br') text += '\n';
        if (tag === 'td' || tag === 'th') text += ' ';
        if (tag === 'hr') blocks.push({ text: SCENE_BREAK });
        if (tag === 'li' && outer.list) marker = `${++outer.list.count}. `;
        // A picture stands for a heading's words, or for an ornamental capital.
        const alt = tag === 'img' ? (attributes.alt ?? '') : '';
        if (outer.level ? text.trim() === '' && readLabel(alt) : /^\p{Lu}$/u.test(alt))
          text += outer.level ? `${alt}\n` : alt;
      },
      ontext(data) {
        const { isUnread, isTitle, isLink, isPreformatted } = context();
        if (isUnread) return;
        const spaced = isPreformatted ? data : data.replace(/[ \t\r\n\f]+/g, ' ');
        if (isTitle) title += spaced;
        else text += spaced;
        if (isLink) linked += spaced.length;
      },
      onclosetag(tag) {
        const closed = open.pop() ?? {};
        if (BLOCK_TAGS.has(tag) && !closed.isUnread) flush(closed);
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  flush({});
  return { title: cleanLine(title) || null, blocks, anchors, hasNotes };
}
