import { stemmer } from 'stemmer';

const STOP_WORDS = new Set(
  `a about an and are as at be been but by did do does for from had has have he her him his how i in
  is it its me my of on or s she so t that the their them they this to was we were what when where
  which who whom whose why with you your`.split(/\s+/),
);

// Scripts that are written without spaces are matched by the character.
const WORD =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Extended_Pictographic}]|(?:(?![\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])[\p{L}\p{N}\p{M}])+/gu;

/** The stemmed words of a text, without case, accents or stop words. */
export function termsOf(text: string): string[] {
  const words =
    text
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      .toLowerCase()
      .match(WORD) ?? [];
  return words.filter((word) => !STOP_WORDS.has(word)).map((word) => stemmer(word));
}
