const WIDTHS_IN_EMS: readonly [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ .,'’:;!]/, 0.28],
  [/[ijlftrI-]/, 0.42],
  [/[mwMW@]/, 1],
  [/[a-z\d]/, 0.6],
  [/\p{Lu}/u, 0.76],
  [/[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{P}]/u, 0.68],
];

/** A generous guess, since a report is laid out where there is no browser to measure. */
export function textWidth(text: string, fontSize: number): number {
  const ems = [...text].map(
    (letter) => WIDTHS_IN_EMS.find(([kind]) => kind.test(letter))?.[1] ?? 1.2,
  );
  return fontSize * ems.reduce((sum, width) => sum + width, 0);
}
