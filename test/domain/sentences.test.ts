import { splitSentences } from '../../src/domain/evidence/sentences.js';

const split = (text) => splitSentences(text).map(({ start, end }) => text.slice(start, end));

it.each([
  ['Mr. Vale met Dr. J. R. Quill. They talked.', ['Mr. Vale met Dr. J. R. Quill.', 'They talked.']],
  ['“Stop!” he said. “Why?” She ran.', ['“Stop!” he said.', '“Why?”', 'She ran.']],
  ['So did I. Then it rained', ['So did I.', 'Then it rained']],
  ['It cost 3.50 at most.\n', ['It cost 3.50 at most.']],
  ['他来了。她走了。', ['他来了。', '她走了。']],
  ['  ', []],
])('splits %j', (text, sentences) => {
  expect(split(text)).toEqual(sentences);
});
