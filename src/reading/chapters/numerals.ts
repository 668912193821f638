const words = (list: string) => list.split(' ');

const SMALL = words(
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen ' +
    'fifteen sixteen seventeen eighteen nineteen',
);
const TENS = words('twenty thirty forty fifty sixty seventy eighty ninety');
const IRREGULAR_ORDINALS: Record<string, string> = {
  one: 'first',
  two: 'second',
  three: 'third',
  five: 'fifth',
  eight: 'eighth',
  nine: 'ninth',
  twelve: 'twelfth',
};

const ordinalOf = (word: string) => IRREGULAR_ORDINALS[word] ?? `${word.replace(/y$/, 'ie')}th`;
const withOrdinals = (list: string[]) => list.flatMap((word) => [word, ordinalOf(word)]);
const anyOf = (list: string[]) => `(?:${list.toSorted((a, b) => b.length - a.length).join('|')})`;

const WORD_VALUES = new Map(
  [
    ...SMALL.map((word, index) => [word, index] as const),
    ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ].flatMap(([word, value]) => withOrdinals([word]).map((form) => [form, value] as const)),
);

const BELOW_HUNDRED =
  `(?:${anyOf(TENS)}[-‐‑– ]?${anyOf(withOrdinals(SMALL.slice(1, 10)))}|` +
  `${anyOf([...WORD_VALUES.keys()])})`;
const IN_WORDS =
  `(?:(?:${anyOf(SMALL.slice(1, 10))}[- ])?hundred(?:th|(?:[- ]and)?[- ]${BELOW_HUNDRED})?|` +
  `${BELOW_HUNDRED})`;
const ROMAN = '(?=[clxvi])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,4})(?<=[clxvi])';

/** Source of a pattern, to be used with the `iu` flags: 12, 12th, XII, twelve or twelfth. */
export const NUMERAL = `(?:\\d{1,4}(?:st|nd|rd|th)?|${IN_WORDS}|${ROMAN})(?![\\p{L}\\p{N}]|['’]\\p{L})`;

type NumeralStyle = 'arabic' | 'roman' | 'words';

const ROMAN_VALUES: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };
const NUMBER_WORD = new RegExp(`hundred|${anyOf([...WORD_VALUES.keys()])}`, 'g');

/** Takes what `NUMERAL` matched. */
export function readNumeral(numeral: string): { value: number; style: NumeralStyle } {
  const text = numeral.toLowerCase();
  if (/^\d/.test(text)) return { value: parseInt(text, 10), style: 'arabic' };
  if (/^[clxvi]+$/.test(text)) {
    const digits = [...text].map((letter) => ROMAN_VALUES[letter] ?? 0);
    const signed = digits.map((digit, index) =>
      digit < (digits[index + 1] ?? 0) ? -digit : digit,
    );
    return { value: signed.reduce((sum, digit) => sum + digit), style: 'roman' };
  }
  let value = 0;
  for (const [word] of text.matchAll(NUMBER_WORD)) {
    value = word === 'hundred' ? (value || 1) * 100 : value + (WORD_VALUES.get(word) ?? 0);
  }
  return { value, style: 'words' };
}

const HAN_DIGITS = '〇一二三四五六七八九';
const HAN_POWERS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };

export function readHanNumeral(numeral: string): number {
  let [total, digits] = [0, 0];
  for (const sign of numeral.normalize('NFKC')) {
    const power = HAN_POWERS[sign];
    if (power) [total, digits] = [total + (digits || 1) * power, 0];
    else digits = digits * 10 + (Number(sign) || Math.max(0, HAN_DIGITS.indexOf(sign)));
  }
  return total + digits;
}
