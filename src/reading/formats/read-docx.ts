import { zipSync } from 'fflate';
import mammoth from 'mammoth';
import {
  type Block,
  cleanCharacters,
  cleanLine,
  type Manuscript,
  tidy,
} from '../book/manuscript.js';
import { NOTES_LEFT_OUT } from '../book/notices.js';
import { quantile } from '../book/statistics.js';
import { asRefusal, damaged, scanned } from './refusals.js';
import { blocksOfLines } from './text/paragraphs.js';
import { asShown } from './word-markup.js';
import { elements, parseXml, textIn } from './xml.js';
import type { Archive } from './zip/archive.js';

/** The little we use of mammoth's document tree, which has tracked changes already accepted. */
interface WordNode {
  readonly type: string;
  readonly children?: readonly WordNode[];
  readonly value?: string;
  readonly breakType?: string;
  readonly styleId?: string | null;
  readonly styleName?: string | null;
  readonly numbering?: { readonly isOrdered: boolean } | null;
  readonly anchor?: string;
}

const PROPERTIES = 'docProps/core.xml';
const NEW_PAGE = '\f';
const UNREAD_STYLE = /^(?:toc|contents|table of (?:contents|figures))(?: ?\d)?$/i;
const CHAPTER_STYLE = /^(?:\w+ ?- ?)?chapter ?(?:title|head(?:ing|er)?|name|number)?$/i;

function descendants(node: WordNode, type: string): WordNode[] {
  return node.type === type
    ? [node]
    : (node.children ?? []).flatMap((child) => descendants(child, type));
}

function textOfNode(node: WordNode): string {
  if (node.type === 'tab') return ' ';
  if (node.type === 'break') return node.breakType === 'line' ? '\n' : NEW_PAGE;
  return node.value ?? (node.children ?? []).map(textOfNode).join('');
}

const styleOf = ({ styleName, styleId }: WordNode) => styleName ?? styleId ?? '';

function levelOf(style: string): number | undefined {
  const [heading, level = 1] = /^heading ?([1-9])?$/i.exec(style) ?? [];
  return heading ? Number(level) : CHAPTER_STYLE.test(style) ? 1 : undefined;
}

function blocksOf(paragraphs: readonly WordNode[]): Block[] {
  const spaced: { block: Block; gap: number }[] = [];
  let [gap, numberedHeadings] = [0, 0];
  for (const paragraph of paragraphs) {
    if (UNREAD_STYLE.test(styleOf(paragraph))) continue;
    const level = levelOf(styleOf(paragraph));
    const isLink = descendants(paragraph, 'hyperlink').some(({ anchor }) =>
      anchor?.startsWith('_Toc'),
    );
    // Word draws the "Chapter 3" of a numbered heading itself, so the file has no text for it.
    const drawn =
      level === 1 && paragraph.numbering?.isOrdered ? `Chapter ${++numberedHeadings}\n` : '';
    (drawn + textOfNode(paragraph)).split(NEW_PAGE).forEach((page, index) => {
      if (index > 0) gap = Infinity;
      const text = cleanCharacters(page);
      if (text.trim() === '') gap++;
      else {
        for (const block of level ? [{ text: tidy(text), level }] : blocksOfLines(text)) {
          spaced.push({ block: isLink && !level ? { ...block, isLink } : block, gap });
          gap = 0;
        }
      }
    });
  }
  const usualGap = quantile(
    spaced.map(({ gap }) => gap),
    0.5,
  );
  return spaced.map(({ block, gap }) => (gap > usualGap ? { ...block, setOff: true } : block));
}

/** mammoth gets a copy without the pictures, made within the archive's limits. */
async function documentOf(archive: Archive): Promise<WordNode> {
  const parts: Record<string, Buffer> = {};
  for (const name of archive.names.filter((name) => /\.(?:xml|rels)$/.test(name)))
    parts[name] = await archive.read(name);
  for (const name of Object.keys(parts).filter((name) => /^word\/document\d?\.xml$/.test(name)))
    parts[name] = Buffer.from(asShown(parts[name]!.toString()));
  const copy = zipSync(parts, { level: 0 });
  let document: WordNode = { type: 'document' };
  const transformDocument = (tree: WordNode) => {
    document = tree;
    return { ...tree, children: [] };
  };
  await mammoth.convertToHtml(
    { buffer: Buffer.from(copy) },
    { transformDocument, includeEmbeddedStyleMap: false },
  );
  return document;
}

export async function readDocx(archive: Archive): Promise<Manuscript> {
  if (!archive.names.some((name) => name.startsWith('word/')))
    throw damaged(archive.filename, 'it holds no Word document');
  try {
    const document = await documentOf(archive);
    const paragraphs = descendants(document, 'paragraph');
    const blocks = blocksOf(paragraphs);
    if (blocks.length === 0 && archive.names.some((name) => name.startsWith('word/media/'))) {
      throw scanned(archive.filename);
    }
    const styled = paragraphs.find((paragraph) => /^title$/i.test(styleOf(paragraph)));
    const properties = parseXml(
      archive.has(PROPERTIES) ? (await archive.read(PROPERTIES)).toString() : '',
    );
    const title = styled ? textOfNode(styled) : textIn(elements(properties, 'title')[0]);
    const hasNotes = descendants(document, 'noteReference').length > 0;
    return {
      title: cleanLine(title) || null,
      blocks,
      notices: hasNotes ? [NOTES_LEFT_OUT] : [],
    };
  } catch (error) {
    throw asRefusal(archive.filename, error);
  }
}
