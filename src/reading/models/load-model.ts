import { readFileSync } from 'node:fs';
import { packagePath } from '../../platform/package-path.js';

/** The weights in `models/NAME.json`, which `scripts/train-NAME.js` fits. */
export function loadModel<Weights>(name: string): Weights {
  return JSON.parse(readFileSync(packagePath(`models/${name}.json`), 'utf8')) as Weights;
}
