// Node's module hooks for TypeScript. tsx would also name every closure, which slows hot code.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';

const tsconfigRaw = readFileSync(new URL('../../tsconfig.json', import.meta.url), 'utf8');

export function resolve(specifier, context, next) {
  if (!/^\..*\.js$/.test(specifier) || context.parentURL.includes('/node_modules/'))
    return next(specifier, context);
  const source = specifier.replace(/js$/, 'ts');
  return next(existsSync(new URL(source, context.parentURL)) ? source : specifier, context);
}

export async function load(url, context, next) {
  if (!/^file:.*\.ts(\?|$)/.test(url)) return next(url, context);
  const sourcefile = fileURLToPath(url);
  const { code } = await transform(readFileSync(sourcefile, 'utf8'), {
    loader: 'ts',
    target: 'node20',
    sourcemap: 'inline',
    sourcesContent: false,
    sourcefile,
    tsconfigRaw,
  });
  return { format: 'module', source: code, shortCircuit: true };
}
