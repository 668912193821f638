// The program that runs the referent, passage and cue models. platform/transformers.ts says why it is a process.
import onnx from 'onnxruntime-node';
import { chunksOf } from '../../platform/collections.js';
import { packagePath } from '../../platform/package-path.js';
import { BertTokenizer } from '../../platform/transformers.js';
import type { CueVerdict, MarkedScene } from '../doc/cue.js';
import type { Verdict } from '../doc/passage.js';
import type { MarkedStretch, StretchVerdict } from '../doc/stretch.js';
import { loadModel } from './load-model.js';
import type { Question } from './passage-model.js';
import { cueVerdictsOf, MARK, verdictOf, type PassageLabels } from './passage-verdict.js';
import { referentInputs } from './referent-inputs.js';

const LONGEST_SCENE = 320;
/** A word's person, speaker and listener are each a chance for every one of a scene's people. */
const [ROLES, PEOPLE] = [3, 10];

const labels = loadModel<PassageLabels>('passages/labels');
const tokenizer = new BertTokenizer(loadModel('passages/tokenizer'), {});
const [START, END] = tokenizer.encode('') as [number, number];
const open = (name: string) =>
  onnx.InferenceSession.create(packagePath(`models/passages/${name}.onnx`), {
    intraOpNumThreads: 1,
  });
const [trunk, verdicts, cues] = [open('trunk'), open('verdicts'), open('cues')];
const referents = open('referents');
const vocabulary = new Map(
  loadModel<string[]>('passages/referent-signs').map((one, id) => [one, id]),
);

const tensorOf = (numbers: readonly number[], shape: number[]) =>
  new onnx.Tensor('int64', BigInt64Array.from(numbers, BigInt), shape);

/** The lower layers, which both models share. */
async function encode(pieces: readonly number[]) {
  const ids = tensorOf([START, ...pieces, END], [1, pieces.length + 2]);
  const { states } = await (await trunk).run({ ids });
  return { ids, states: states! };
}

const piecesOf = (text: string) => tokenizer.encode(text).slice(1, -1);

async function judge(passage: string): Promise<Verdict> {
  const text = passage
    .replace(MARK, (mark) => ` ${labels.marks[mark] ?? labels.marks['(X>X)']} `)
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'");
  const encoded = await encode(piecesOf(text).slice(0, labels.longest - 2));
  const { logits } = await (await verdicts).run(encoded);
  return verdictOf([...(logits!.data as Float32Array)], labels);
}

async function findCues(scene: MarkedScene): Promise<CueVerdict[]> {
  const pieces = scene.words
    .flatMap((word, at) => piecesOf(word).map((id, index) => ({ id, at, isFirst: index === 0 })))
    .slice(0, LONGEST_SCENE - 2);
  const { states } = await encode(pieces.map(({ id }) => id));
  const roles = [[], ...pieces.map(({ at }) => scene.people[at]!), []];
  const chances = new Float32Array(roles.length * ROLES * PEOPLE);
  for (const [piece, own] of roles.entries())
    for (const [role, candidates] of own.entries())
      for (const [number, chance] of candidates)
        chances[(piece * ROLES + role) * PEOPLE + number - 1] = chance;
  const people = new onnx.Tensor('float32', chances, [roles.length, ROLES, PEOPLE]);
  const { kinds, pointed } = await (await cues).run({ states, people });
  const rowOf = ({ data, size }: onnx.Tensor, row: number) => {
    const width = size / roles.length;
    return [...(data as Float32Array).subarray(row * width, (row + 1) * width)];
  };
  return pieces.flatMap(({ at, isFirst }, index) =>
    isFirst ? cueVerdictsOf(at, rowOf(kinds!, index + 1), rowOf(pointed!, index + 1), labels) : [],
  );
}

async function findReferents(stretch: MarkedStretch): Promise<StretchVerdict> {
  const inputs = Object.entries(referentInputs(stretch, vocabulary)).map(
    ([name, { data, shape }]) => [name, new onnx.Tensor('int64', data, shape)] as const,
  );
  const { chances } = await (await referents).run(Object.fromEntries(inputs));
  return [...chunksOf([...(chances!.data as Float32Array)], stretch.people.length)];
}

function answerTo(question: Question) {
  if (typeof question === 'string') return judge(question);
  return 'mentions' in question ? findReferents(question) : findCues(question);
}

async function answer(questions: readonly Question[]): Promise<void> {
  const answers: unknown[] = [];
  // One at a time: in a batch, a quantized model's answer shifts with its neighbours.
  for (const one of questions) answers.push(await answerTo(one));
  process.send?.(answers);
}

process.on('message', (questions: Question[]) => void answer(questions));
// A signal, because an ordinary exit during inference aborts with a core dump.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
