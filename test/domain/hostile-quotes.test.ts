import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { StoryGraphError } from '../../src/domain/errors.js';
import { groundEvidence } from '../../src/domain/evidence/ground.js';
import { locateQuote } from '../../src/domain/evidence/locate-quote.js';
import { Caches } from '../../src/platform/caches.js';

/** Undefined for a refusal. */
function grounded(text, quote) {
  try {
    return groundEvidence(
      { chapters: new Map([[1, { number: 1, text }]]), load: new Caches() },
      { quote, chapter: 1 },
    );
  } catch (error) {
    expect(error).toBeInstanceOf(StoryGraphError);
  }
}

it('answers any quote of any text with a slice that holds it, or a refusal', () => {
  const piece = fc.oneof(
    fc.constantFrom(...' \n\0_*-—“"….aA\u0301\u00ad\u200bﬂ½¨🗝', '\ud83d', '\udddd', '. A'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const pieces = fc.array(piece, { maxLength: 30 });
  let found = 0;
  const property = fc.property(pieces, fc.nat(10), fc.nat(10), (all, from, length) => {
    const [text, quote] = [all.join(''), all.slice(from, from + length).join('')];
    const evidence = grounded(text, quote);
    if (!evidence) return;
    found++;
    expect(evidence.quote).not.toBe('');
    expect(text.startsWith(evidence.quote, evidence.start)).toBe(true);
    expect(locateQuote({ number: 1, text: evidence.quote }, quote)).toBeDefined();
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
  expect(found).toBeGreaterThan(200);
});

// Each would retryDuringOutage the test's time limit if some step were quadratic.
it.each([
  ['one letter', 'a', 'a'.repeat(500)],
  ['one letter, nearly matched', 'a', `${'a'.repeat(250)}b${'a'.repeat(249)}`],
  ['full stops', '.', `${'.'.repeat(9_999)}x`],
  ['closing marks', '."', 'x'],
  ['spaces and dashes', ' -', 'x'],
  ['italics marks', '_', '_x_'],
  ['combining marks', '\u0301\u0323', 'x'],
  ['sentences', 'A b. ', 'c '.repeat(4_000)],
])('gets through a chapter of %s', async (_, unit, quote) => {
  const text = unit.repeat(1_000_000 / unit.length);
  expect(grounded(text, quote) !== undefined).toBe(text.includes(quote));
  // The limit is a timer, which needs a turn to go off.
  await sleep(1);
});
