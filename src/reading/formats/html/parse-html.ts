import { Parser } from 'htmlparser2';
import { checkCount, MAX_LINES } from '../../../domain/files/limits.js';
import { type Block, cleanCharacters, cleanLine, hasWords, tidy } from '../../book/manuscript.js';
import { bracketed, speech } from '../../book/script.js';
import { readLabel } from '../../chapters/label.js';
import { damaged } from '../refusals.js';
import { blocksOfLines, paragraphsOf } from '../text/paragraphs.js';
import { ARCHIVE_PAGE, type Context, contextOf, isFootnote, names } from './context.js';

export interface Page {
  readonly title: string | null;
  readonly blocks: readonly Block[];
  /** The index of the block at which each `id` stands. */
  readonly anchors: ReadonlyMap<string, number>;
  readonly hasNotes: boolean;
}

interface Speaker {
  readonly name: string;
  readonly isMarked: boolean;
}

export const BLOCK_TAGS = names(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hgroup hr li main ol p pre section summary table tr ul',
);
/** Old pages leave a tag or two open in every paragraph; the parser slows with each. */
const MAX_DEPTH = 20_000;
const LINK_SHARE = 0.6;
const SCENE_BREAK = '* * *';
/** Unicode keeps these two for a program's own use. They enclose a direction until its paragraph ends. */
const DIRECTION = /\ufdd0([^]*?)\ufdd1(?!\ufdd0)/g;
const NAME = /^\p{Lu}[\p{L}'’.-]*(?: \p{Lu}[\p{L}'’.-]*){0,3}:?$/u;
const SENTENCES = /^[^\p{Ll}\d][^]*[.!?…—\])]["”’]?$/u;

const isName = (text: string) => NAME.test(text) && !readLabel(text);

const withDirections = (text: string) =>
  text.replace(DIRECTION, (_, words: string) => {
    const plain = words.replace(/[\ufdd0\ufdd1]/g, '');
    return plain.trim() ? ` ${bracketed(plain)} ` : plain;
  });

/** A table's row with a name and then sentences is a speech, whether or not the page says so. */
function spoken(speaker: Speaker, { text }: Block): Block {
  return speaker.isMarked || SENTENCES.test(text)
    ? speech(speaker.name, text)
    : { text: `${speaker.name} ${text}` };
}

export function parseHtml(filename: string, html: string): Page {
  const blocks: Block[] = [];
  const anchors = new Map<string, number>();
  const open: Context[] = [];
  const context = () => open.at(-1) ?? {};
  let [title, text, marker, linked, hasNotes] = ['', '', '', 0, false];

  let speaker: Speaker | undefined;
  let rowStart = Infinity;
  const isArchivePage = ARCHIVE_PAGE.test(html);

  const flush = ({ level, isPreformatted, isQuoted, isNote }: Context) => {
    const clean = cleanCharacters(withDirections(text));
    const isLink = linked > clean.trim().length * LINK_SHARE;
    [text, linked] = ['', 0];
    if (clean.trim() === '') return;
    const found: Block[] =
      level && hasWords({ text: clean })
        ? [{ text: tidy(clean), level }]
        : isPreformatted
          ? paragraphsOf(clean)
          : blocksOfLines(marker + clean);
    for (const block of found) {
      blocks.push({
        ...(speaker && !block.level ? spoken(speaker, block) : block),
        ...(isLink && !block.level && { isLink }),
        ...(isQuoted && { isQuoted }),
        ...(isNote && { kind: 'note' }),
      });
      speaker = undefined;
    }
    marker = '';
    checkCount(filename, blocks.length, 'paragraphs', MAX_LINES);
  };
  const endBlock = (ended: Context, outer: Context) => {
    if (!outer.isStanza) flush(ended);
    else text = `${text.trimEnd()}\n`;
  };
  const takeSpeaker = (isMarked: boolean) => {
    const name = cleanLine(text);
    if (speaker || !isName(name)) return;
    [speaker, text, linked] = [{ name, isMarked }, '', 0];
  };

  const takeFirstCell = () => {
    const [cell, another] = blocks.slice(rowStart, rowStart + 2);
    // A cell that holds a paragraph has been flushed already.
    if (cell && !another && !cell.isLink && !speaker && !text.trim() && isName(cell.text))
      text = blocks.pop()!.text;
    if (linked === 0) takeSpeaker(false);
  };

  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const outer = context();
        if (BLOCK_TAGS.has(tag) && !outer.isUnread) endBlock(outer, outer);
        if (open.push(contextOf(tag, attributes, outer, isArchivePage)) > MAX_DEPTH) {
          throw damaged(filename, `its tags are nested over ${MAX_DEPTH} deep`);
        }
        hasNotes ||= isFootnote(attributes);
        const id = attributes.id ?? attributes.name;
        if (id) anchors.set(id, blocks.length);
        if (context().isUnread) return;
        if (tag === 'br') text += '\n';
        if (tag === 'tr' || tag === 'dt') rowStart = blocks.length;
        if (tag === 'td' || tag === 'dd') takeFirstCell();
        if (tag === 'td' || tag === 'th') text += ' ';
        if (tag === 'hr') blocks.push({ text: SCENE_BREAK });
        if (tag === 'li' && outer.list) marker = `${++outer.list.count}. `;
        // A picture stands for a heading's words, or for an ornamental capital.
        const alt = tag === 'img' ? (attributes.alt ?? '') : '';
        if (outer.level ? text.trim() === '' && readLabel(alt) : /^\p{Lu}$/u.test(alt))
          text += outer.level ? `${alt}\n` : alt;
      },
      ontext(data) {
        const { isUnread, isTitle, isLink, isPreformatted, isDirection } = context();
        if (isUnread) return;
        const spaced = isPreformatted ? data : data.replace(/[ \t\r\n\f]+/g, ' ');
        if (isTitle) title += spaced;
        else text += isDirection ? `\ufdd0${spaced}\ufdd1` : spaced;
        if (isLink) linked += spaced.length;
      },
      onclosetag(tag) {
        const closed = open.pop() ?? {};
        if (closed.isUnread) return;
        if (closed.isSpeaker) takeSpeaker(true);
        if (BLOCK_TAGS.has(tag)) endBlock(closed, context());
        if (speaker && /^(?:tr|dd|body)$/.test(tag)) {
          // Nothing was said, so the name is only a name.
          blocks.push({ text: speaker.name });
          speaker = undefined;
        }
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  flush({});
  return { title: cleanLine(title) || null, blocks, anchors, hasNotes };
}
