import { zipSync } from 'fflate';
import { MAX_CHAPTERS, MAX_LINES, MAX_TEXT_BYTES } from '../../../src/domain/files/limits.js';
import { BODY, docx, epub, HTML_BODY, open, pdf, refusal, WORD_BODY, zip } from './samples.js';

const BOOK = epub([['Ebb', HTML_BODY]]);
const DRM = {
  'META-INF/encryption.xml':
    '<encryption><enc:CipherReference URI="book/page%200.xhtml"/></encryption>',
};
const LOCK = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${'ab'.repeat(32)}>/U<${'cd'.repeat(32)}>>>`;
const NOISE = Buffer.from(Array.from({ length: 4000 }, (_, i) => (i * i * 31 + i * 7) % 251));
const FIELDS = { flags: 8, checksum: 16, size: 24 };

/** A zip of one chapter, with a field of its directory entry overwritten. */
function tampered(field, value) {
  const bytes = Buffer.from(zip({ '1.txt': BODY }));
  bytes.writeUIntLE(value, bytes.indexOf('PK\x01\x02') + FIELDS[field], field === 'flags' ? 2 : 4);
  return bytes;
}

/** A zip of one chapter that is not compressed, with a letter of its text changed. */
function altered() {
  const bytes = Buffer.from(zipSync({ '1.txt': Buffer.from(BODY) }, { level: 0 }));
  bytes[bytes.indexOf(BODY)] ^= 1;
  return bytes;
}

it.each([
  ['an empty file', 'book.epub', '', 'EMPTY_BOOK', /is empty/],
  ['a file with no words', 'book.txt', ' \n* * *\n', 'EMPTY_BOOK', /no text/],
  ['headings with no text', 'book.txt', 'Chapter 1\n\nChapter 2', 'EMPTY_BOOK', /no text/],
  ['an empty page', 'book.html', '<html><script>go()</script></html>', 'EMPTY_BOOK', /no text/],
  ['a zip of no books', 'book.zip', zip({ 'cover.png': 'x' }), 'EMPTY_BOOK', /holds no text/],
  ['DRM', 'book.epub', epub([['Ebb', 'x']], { extra: DRM }), 'UNSUPPORTED_BOOK', /DRM/],
  ['a locked PDF', 'book.pdf', pdf([[]], LOCK), 'UNSUPPORTED_BOOK', /password/],
  ['a locked zip', 'book.zip', tampered('flags', 1), 'UNSUPPORTED_BOOK', /password/],
  ['a scanned PDF', 'book.pdf', pdf([[], [['2', 300, 40]]]), 'UNSUPPORTED_BOOK', /scan.*OCR/],
  [
    'a scanned EPUB',
    'book.epub',
    epub([['Ebb', '<img src="1.png"/>']]),
    'UNSUPPORTED_BOOK',
    /scan/,
  ],
  ['RTF', 'book.doc', '{\\rtf1 Ebb}', 'UNSUPPORTED_BOOK', /RTF.*Save it as/],
  ['an old Word file', 'book.doc', [0xd0, 0xcf, 0x11, 0xe0, 0xa1], 'UNSUPPORTED_BOOK', /old Word/],
  ['binary data', 'book.txt', NOISE, 'UNSUPPORTED_BOOK', /is not text/],
  [
    'a zip in a zip',
    'book.zip',
    zip({ '1.txt': zip({ '1.txt': BODY }) }),
    'UNSUPPORTED_BOOK',
    /inside an archive/,
  ],
  ['an EPUB cut short', 'book.epub', BOOK.subarray(0, -40), 'DAMAGED_BOOK', /cut short/],
  ['an error page saved as a book', 'book.epub', '<html>Not found</html>', 'DAMAGED_BOOK', /EPUB/],
  ['broken XML', 'book.docx', docx(WORD_BODY.slice(0, -9)), 'DAMAGED_BOOK', /damaged/],
  ['a broken PDF', 'book.pdf', '%PDF-1.4 and no more', 'DAMAGED_BOOK', /damaged/],
  ['altered text that is not compressed', 'book.zip', altered(), 'DAMAGED_BOOK', /1\.txt/],
  ['a wrong checksum', 'book.zip', tampered('checksum', 1), 'DAMAGED_BOOK', /1\.txt/],
  [
    'an entry that understates its size',
    'book.zip',
    tampered('size', 10),
    'DAMAGED_BOOK',
    /1\.txt/,
  ],
  ['an archive of gigabytes', 'book.zip', tampered('size', 3 * 2 ** 30), 'TOO_LARGE', /3072 MB/],
  [
    'too much text',
    'book.txt',
    Buffer.alloc(MAX_TEXT_BYTES + 1, 'a'),
    'TOO_LARGE',
    /limit is 32 MB/,
  ],
  ['too many lines', 'book.txt', 'a\n'.repeat(MAX_LINES), 'TOO_LARGE', /lines/],
  [
    'too many chapters',
    'book.txt',
    'Chapter 1\n\nRain.\n\n'.repeat(MAX_CHAPTERS + 1),
    'TOO_LARGE',
    /5001 chapter/,
  ],
])('refuses %s, naming the cause', async (_, filename, content, code, message) => {
  await expect(open(content, filename)).rejects.toMatchObject(refusal(code, message));
});
