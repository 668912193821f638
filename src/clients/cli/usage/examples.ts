export const examples = (...lines: string[]) =>
  `\nExamples:\n${lines.map((line) => `  storygraph ${line}`).join('\n')}`;
