import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const FITTER = fileURLToPath(new URL('fit-trees.py', import.meta.url));

/**
 * Fits boosted trees with LightGBM (`pip install lightgbm`), which `settings` are for. An example
 * is `{ features, isTrue, weight }`.
 */
export function fitTrees(examples, settings) {
  const names = [...new Set(examples.flatMap(({ features }) => Object.keys(features)))];
  const input = JSON.stringify({
    settings,
    rows: examples.map(({ features }) => names.map((name) => features[name] ?? 0)),
    labels: examples.map(({ isTrue }) => Number(isTrue)),
    weights: examples.map(({ weight = 1 }) => weight),
  });
  return { names, trees: JSON.parse(execFileSync('python3', [FITTER], { input })) };
}
