import MarkdownIt from 'markdown-it';
import { type NamedFile, openTextFile } from '../../domain/files/text-file.js';
import { cleanCharacters, type Manuscript } from '../book/manuscript.js';
import { AUTHORS_NOTES_LEFT_OUT } from '../book/notes.js';
import { readLabel } from '../chapters/label.js';
import { BLOCK_TAGS, parseHtml } from './html/parse-html.js';
import { lineBreaksIn } from './text/layout.js';
import { joint } from './text/paragraphs.js';
import { withoutVaultMarks } from './vault-marks.js';

const FRONT_MATTER = /^\s*(---|\+\+\+) *\n(?=[\w-]+ ?[:=])([^]{0,10000}?)\n(?:\1|\.\.\.) *(?:\n|$)/;
/** MultiMarkdown's, which has no fences. */
const METADATA = /^(?=(?:[\w ]{1,30}: .*\n){0,20}title: )()((?:[\w ]{1,30}: .*\n)+)\n/i;
const PANDOC_TITLE = /^% (.+)\n(?:%.*\n){0,2}/;
const TITLE_FIELD = /^title ?[:=] *(["']?)(.+?)\1$/im;
const INLINE_TAGS =
  /^(?:a|b|i|u|s|em|strong|span|font|br|img|sub|sup|small|big|mark|cite|q|ins|del|style|script|t[dh]|tbody)$/;
const LIST_ITEM = /^(?:[-*+•]|\d{1,4}[.)]) /;
/** Pandoc's `{#id}`, `{.class}` and `{-}` after a heading. */
const HEADING_ATTRIBUTES = /^(#.{0,300}?) \{[#.-][^{}\n]{0,100}\} *$/gm;

function rendererFor(source: string) {
  // An indented paragraph is not code, and a list keeps the dashes and numbers that were typed.
  const markdown = new MarkdownIt({ html: true }).disable(['code', 'list']);
  const { rules } = markdown.renderer;
  const breaks = lineBreaksIn(source);
  rules.softbreak = (tokens, index) => {
    if (breaks !== 'wraps') return breaks === 'lines' ? '<br>' : '<br><br>';
    const [before = '', after = ''] = [tokens[index - 1]?.content, tokens[index + 1]?.content];
    const isHeading = index === 1 && readLabel(before)?.name === '' && !/^\p{Ll}/u.test(after);
    return isHeading || LIST_ITEM.test(after) ? '<br>' : joint(before, after);
  };
  // Stories put words in angle brackets too.
  rules.html_inline = rules.html_block = (tokens, index) => {
    const html = tokens[index]?.content ?? '';
    const tag = /^\s*<\/?(\w+)/.exec(html)?.[1]?.toLowerCase();
    const isMarkup = tag === undefined || BLOCK_TAGS.has(tag) || INLINE_TAGS.test(tag);
    return isMarkup ? html : markdown.utils.escapeHtml(html);
  };
  return markdown;
}

export async function readMarkdown(file: NamedFile): Promise<Manuscript> {
  const { text, notices } = await openTextFile(file);
  const clean = cleanCharacters(text).replace(PANDOC_TITLE, 'title: $1\n');
  const [frontMatter = '', , fields = ''] = FRONT_MATTER.exec(clean) ?? METADATA.exec(clean) ?? [];
  const story = withoutVaultMarks(clean.slice(frontMatter.length));
  if (story.hasNotes) notices.push(AUTHORS_NOTES_LEFT_OUT);
  const source = story.source
    .replace(HEADING_ATTRIBUTES, '$1')
    .replace(/^(#{2,6}|#(?=chapter))(?=\p{L})/gimu, '$1 ')
    .replace(/^# *$/gm, '***');
  const { blocks } = parseHtml(file.filename, rendererFor(source).render(source));
  return { title: TITLE_FIELD.exec(fields)?.[2]?.trim() ?? null, blocks, notices };
}
