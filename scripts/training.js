import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { novelsIn, OWN_CORPUS, storiesIn } from '../bench/reading/corpus.js';
import { PassageModel } from '../dist/reading/models/passage-model.js';
import { openBook } from '../dist/reading/open/open-book.js';
import { runStages } from '../dist/reading/readers/local/pipeline.js';
import { newDoc, STAGES } from '../dist/reading/readers/local/read-locally.js';

/** The manuscripts, and the novels in the folder that the command line names, less those held out. */
export function trainingStories() {
  const [folder] = process.argv.slice(2);
  if (!folder) throw new Error('Name the folder that holds the novels, as SLUG.txt.');
  const novels = novelsIn(folder).map((novel) => ({ ...novel, isNovel: true }));
  return [...storiesIn(), ...novels].filter(({ isHeldOut }) => !isHeldOut);
}

/** The passage model has learnt these by heart, so its verdicts on them would mislead a scorer. */
export const isMemorised = ({ slug, isNovel }) =>
  !isNovel && existsSync(join(OWN_CORPUS, 'marked/found', `${slug}.txt`));

const pathOf = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const model = new PassageModel();
const weights = createHash('sha256').update(readFileSync(pathOf('models/passages/model.onnx')));
const CACHE = pathOf(`node_modules/.cache/verdicts/${weights.digest('hex').slice(0, 8)}`);

/** The story as the reader has it just before a stage. Verdicts are kept, which spares minutes. */
export async function readUpTo(stage, { slug, file }) {
  const path = join(CACHE, `${slug}.json`);
  const kept = new Map(existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : []);
  const before = kept.size;
  async function judge(passages) {
    const unknown = passages.filter((passage) => !kept.has(passage));
    if (unknown.length > 0)
      (await model.judge(unknown)).forEach((verdict, at) => kept.set(unknown[at], verdict));
    return passages.map((passage) => kept.get(passage));
  }
  const stages = STAGES.slice(
    0,
    STAGES.findIndex(({ name }) => name === stage),
  );
  const doc = await runStages(stages, newDoc((await openBook(file, {})).chapters), { judge });
  mkdirSync(CACHE, { recursive: true });
  if (kept.size > before) writeFileSync(path, JSON.stringify([...kept]));
  return doc;
}

export function saveModel(name, weights) {
  const json = JSON.stringify(weights).replace(/(?<=[\]\d],)(?=")/g, '\n');
  writeFileSync(new URL(`../models/${name}.json`, import.meta.url), `${json}\n`);
}
