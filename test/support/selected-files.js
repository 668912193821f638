import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';

const RELATIVE_IMPORT = /(?:from|import)\s*\(?['"](\.{1,2}\/[^'"]+)\.js['"]/g;

/** The test files that this run selects, and every file under `test/` that they import. */
export function selectedFiles({ rootDir, testPathPatterns, runTestsByPath, findRelatedTests }) {
  const tests = join(rootDir, 'test');
  const patterns = testPathPatterns.toExecutor({ rootDir });
  const files = new Set(
    readdirSync(tests, { recursive: true })
      .map((name) => join(tests, name))
      .filter((file) => file.endsWith('.test.ts'))
      .filter((file) => runTestsByPath || findRelatedTests || patterns.isMatch(file)),
  );
  for (const file of files) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)) {
      const stem = resolve(dirname(file), path);
      const imported = [`${stem}.ts`, `${stem}.js`].find(existsSync);
      if (imported?.startsWith(tests + sep)) files.add(imported);
    }
  }
  return files;
}
