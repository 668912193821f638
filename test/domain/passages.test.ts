import fc from 'fast-check';
import { splitPassages } from '../../src/domain/passages.js';

it('puts every word of any text in one passage, and keeps each short and whole', () => {
  const piece = fc.constantFrom(
    'Word',
    'x'.repeat(700),
    '😀'.repeat(333),
    '漢字。',
    '. ',
    ' ',
    '\n\n',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const text = pieces.join('');
      const passages = splitPassages(text).map(({ start, end }) => text.slice(start, end));
      expect(passages.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      for (const passage of passages)
        expect([passage.length <= 1_500, passage.isWellFormed(), passage.trim()]).toEqual([
          true,
          true,
          passage,
        ]);
    }),
    { seed: 1, numRuns: 200 },
  );
});
