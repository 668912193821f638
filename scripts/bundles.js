import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);

/** Whether `output` is newer than its inputs, the build's scripts and the list of packages. */
export function isCurrent(output, inputs) {
  if (!existsSync(output)) return false;
  const built = statSync(output).mtimeMs;
  return [...inputs, ...filesIn('scripts'), 'package.json', 'package-lock.json'].every(
    (input) => !existsSync(input) || statSync(input).mtimeMs < built,
  );
}

/** The licence of each package that one of these files belongs to. */
export function licensesOf(files) {
  const packages = new Map(
    files.flatMap((file) => {
      const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file) ?? [];
      return name ? [[name, folder]] : [];
    }),
  );
  return [...packages]
    .map(([name, folder]) => {
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
    })
    .join('\n\n');
}
