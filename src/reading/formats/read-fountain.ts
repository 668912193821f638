import { Fountain, type Token } from 'fountain-js';
import { type NamedFile, openTextFile } from '../../domain/files/text-file.js';
import { type Block, cleanCharacters, joinLines, type Manuscript } from '../book/manuscript.js';
import { bracketed, direction, speech } from '../book/script.js';
import { parseHtml } from './html/parse-html.js';

/** "(V.O.)" and "(CONT'D)" */
const EXTENSION = / ?\([^()]*\)/g;

/** A screenplay, with a chapter for each scene. Its title page, notes and transitions are not the story. */
export async function readFountain(file: NamedFile): Promise<Manuscript> {
  const { text, notices } = await openTextFile(file);
  const fountain = new Fountain();
  const { title, tokens } = fountain.parse(cleanCharacters(text), true);
  // The library takes emphasis and notes out only on the way to HTML.
  const wordsOf = (token: Token) =>
    parseHtml(file.filename, fountain.to_html(token) ?? '')
      .blocks.map((block) => joinLines(block.text))
      .join(' ');
  const blocks: Block[] = [];
  let [speaker, said]: [string, string[]] = ['', []];
  for (const token of tokens) {
    const { type } = token;
    const words = wordsOf(token);
    if (type === 'dialogue_end' && said.length > 0) blocks.push(speech(speaker, said.join(' ')));
    if (type === 'character') [speaker, said] = [words.replace(EXTENSION, ''), []];
    if (words === '') continue;
    if (type === 'scene_heading') blocks.push({ text: words, level: 1 });
    if (type === 'dialogue') said.push(words);
    if (type === 'parenthetical') said.push(bracketed(words));
    if (/^(?:action|centered|lyrics)$/.test(type) && !/^FADE \w+[:.]$/.test(words))
      blocks.push(direction(words));
  }
  return { title: title || null, blocks, notices, isDivided: blocks.some(({ level }) => level) };
}
