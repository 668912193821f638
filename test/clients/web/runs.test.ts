import { paragraphsOf } from '../../../src/clients/web/shared/runs.js';

it('marks quotes that overlap, cross a paragraph or cut through italics', () => {
  const text = 'One _two three_ snake_case_name.\r\n\r\nFour five.';
  const spanOf = (quote) => ({
    start: text.indexOf(quote),
    end: text.indexOf(quote) + quote.length,
  });
  const spans = [spanOf('One _two'), spanOf('two three_ snake_case_name.\r\n\r\nFour')];
  expect(
    paragraphsOf(text, spans).map((runs) =>
      runs.map(({ text, isItalic, within }) => [text, isItalic, within.length]),
    ),
  ).toEqual([
    [
      ['One ', false, 1],
      ['two', true, 2],
      [' three', true, 1],
      [' snake_case_name.', false, 1],
    ],
    [
      ['Four', false, 1],
      [' five.', false, 0],
    ],
  ]);
});
