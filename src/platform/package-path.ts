import { fileURLToPath } from 'node:url';

/** The absolute path of a file that ships in the package. `src/` and `dist/` lie equally deep. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
