const SENTIMENTS = new Set(
  'positive negative neutral mixed good bad favorable favourable unfavorable unfavourable'.split(
    ' ',
  ),
);
const FILLERS = new Set(
  'a very mostly slightly somewhat strongly relationship relation feeling feelings sentiment attitude interaction'.split(
    ' ',
  ),
);

/** True for a label that gives a sign and nothing else, which the attitude already does. */
export function isOnlySentiment(label: string): boolean {
  const words = (label.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter(
    (word) => !FILLERS.has(word),
  );
  return words.length > 0 && words.every((word) => SENTIMENTS.has(word));
}
