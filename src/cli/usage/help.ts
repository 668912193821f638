/** For a repeatable option, whose values may also be parted by commas. */
export const collect = (text: string, earlier: string[] = []) => [
  ...earlier,
  ...text.split(',').map((item) => item.trim()),
];

export const examples = (...lines: string[]) =>
  `\nExamples:\n${lines.map((line) => `  storygraph ${line}`).join('\n')}`;
