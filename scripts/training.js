import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

/** The passage and cue models have learnt much of these by heart, so their verdicts on them would mislead a scorer. */
export const isMemorised = ({ slug }) => existsSync(join(OWN_CORPUS, 'cues/found', `${slug}.txt`));

const pathOf = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const model = new PassageModel();
const digest = (data) => createHash('sha256').update(data).digest('hex').slice(0, 8);

/** Keeps a model's answers for a story under the digest of its weights, which spares minutes. */
function remembering(weights, slug, ask) {
  const keyOf = (one) => (typeof one === 'string' ? one : digest(JSON.stringify(one)));
  let [path, kept] = [];
  return async (questions) => {
    const folder = () => digest(readFileSync(pathOf(`models/passages/${weights}.onnx`)));
    path ??= pathOf(`node_modules/.cache/verdicts/${folder()}/${slug}.json`);
    kept ??= new Map(existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : []);
    const unknown = questions.filter((one) => !kept.has(keyOf(one)));
    if (unknown.length > 0) {
      (await ask(unknown)).forEach((answer, at) => kept.set(keyOf(unknown[at]), answer));
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, JSON.stringify([...kept]));
    }
    return questions.map((one) => kept.get(keyOf(one)));
  };
}

const stagesBefore = (stage) =>
  STAGES.slice(
    0,
    STAGES.findIndex(({ name }) => name === stage),
  );

/** Reads on until just before a stage. */
export const readOn = (stage, doc, slug) =>
  runStages(stagesBefore(stage), doc, {
    findReferents: (stretches) => model.findReferents(stretches),
    judge: remembering('verdicts', slug, (passages) => model.judge(passages)),
    findCues: remembering('cues', slug, (scenes) => model.findCues(scenes)),
  });

/** The story as the reader has it just before a stage. */
export async function readUpTo(stage, { slug, file }) {
  return readOn(stage, newDoc((await openBook(file, {})).chapters), slug);
}

export function saveModel(name, weights) {
  const json = JSON.stringify(weights).replace(/(?<=[\]\d],)(?=")/g, '\n');
  writeFileSync(new URL(`../models/${name}.json`, import.meta.url), `${json}\n`);
}
