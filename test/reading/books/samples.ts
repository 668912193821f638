import { zipSync } from 'fflate';
import { openBook } from '../../../src/reading/open/open-book.js';

export const PROSE = [
  'Mara walked down to the harbour before the lamps were lit, and found her brother asleep in the bottom of the boat with his hat over his face.',
  'He woke when the water reached his boots, and asked her, without opening his eyes, what day it was and whether anybody had come looking for him.',
  '“Nobody came,” she said. It was not true, but the café had closed and the tide was turning, and she didn’t see that the truth would row any faster.',
  'They pushed off together. Behind them the town put out its lights one at a time, like a person who has decided not to wait up any longer.',
];
export const BODY = PROSE.join('\n\n');

export const file = (content, filename = 'book.txt') => ({ filename, bytes: Buffer.from(content) });
export const open = (content, filename?, options?) => openBook(file(content, filename), options);
export const outline = ({ chapters }) => chapters.map(({ number, title }) => `${number} ${title}`);
export const under = (headings, body = BODY) =>
  headings.map((heading) => `${heading}\n\n${body}`).join('\n\n');
export const refusal = (code, message) => ({ code, message: expect.stringMatching(message) });

/** What the same two chapters must come to in every format. */
export const CHAPTERS = [
  { number: 1, title: 'Ebb', text: BODY },
  { number: 2, title: 'Flood', text: BODY },
];

export function wrap(text, width = 70) {
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
}

export function zip(files) {
  return zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]),
    ),
  );
}

export const HTML_BODY = PROSE.map((paragraph) => `<p>${wrap(paragraph)}</p>`).join('\n');

/** `pages` are pairs of a navigation label and a body. */
export function epub(pages, { version = 3, extra = {} } = {}) {
  const each = (write) => pages.map(([label], i) => write(`page%20${i}.xhtml`, label, i)).join('');
  const navigation =
    version === 3
      ? `<nav epub:type="toc"><ol>${each((href, label) => (label ? `<li><a href="${href}">${label}</a></li>` : ''))}</ol></nav>`
      : `<ncx>${each((href, label) => `<navPoint><navLabel><text>${label}</text></navLabel><content src="${href}"/></navPoint>`)}</ncx>`;
  const kind = version === 3 ? 'properties="nav"' : 'media-type="application/x-dtbncx+xml"';
  return zip({
    'META-INF/container.xml': '<container><rootfile full-path="book/content.opf"/></container>',
    'book/content.opf': `<package><dc:title>Salt &amp; Road</dc:title><item id="nav" href="nav" ${kind}/>
      ${each((href, _, i) => `<item id="p${i}" href="${href}"/>`)}${each((_, __, i) => `<itemref idref="p${i}"/>`)}</package>`,
    'book/nav': navigation,
    ...Object.fromEntries(
      pages.map(([, body], i) => [
        `book/page ${i}.xhtml`,
        `<html><head><title/></head><body>${body}</body></html>`,
      ]),
    ),
    ...extra,
  });
}

const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
export const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (text, style = 'Normal') =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${run(text)}</w:p>`;
export const WORD_BODY = PROSE.map((text) => paragraph(text)).join('');

export function docx(body, parts = {}) {
  const xml = Object.entries({ document: `<w:body>${body}</w:body>`, ...parts });
  return zip(
    Object.fromEntries(
      xml.map(([name, content]) => [
        `word/${name}.xml`,
        `<w:${name} ${WORD}>${content}</w:${name}>`,
      ]),
    ),
  );
}

/** Each page is a list of [text, x, y, size], set in Courier. */
export function pdf(pages, trailer = '') {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, i) => `${4 + 2 * i} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>',
    ...pages.flatMap((lines, i) => {
      const stream = lines
        .map(([text, x, y, size = 10]) => `BT /F ${size} Tf ${x} ${y} Td (${text}) Tj ET`)
        .join('\n');
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * i} 0 R>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R${trailer}>>\n%%EOF`, 'latin1');
}
