// The program that runs the passage model. platform/transformers.ts says why it is a process.
import onnx from 'onnxruntime-node';
import { packagePath } from '../../platform/package-path.js';
import { BertTokenizer } from '../../platform/transformers.js';
import type { Verdict } from '../doc/passage.js';
import { loadModel } from './load-model.js';
import { MARK, verdictOf, type PassageLabels } from './passage-verdict.js';

const labels = loadModel<PassageLabels>('passages/labels');
const tokenizer = new BertTokenizer(loadModel('passages/tokenizer'), {});
const session = onnx.InferenceSession.create(packagePath('models/passages/model.onnx'), {
  intraOpNumThreads: 1,
});

async function judge(passage: string): Promise<Verdict> {
  const text = passage
    .replace(MARK, (mark) => ` ${labels.marks[mark] ?? labels.marks['(X>X)']} `)
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'");
  const ids = tokenizer.encode(text);
  ids.splice(labels.longest - 1, ids.length - labels.longest);
  const input = new onnx.Tensor('int64', BigInt64Array.from(ids, BigInt), [1, ids.length]);
  const { logits } = await (await session).run({ ids: input });
  return verdictOf([...(logits!.data as Float32Array)], labels);
}

async function answer(passages: readonly string[]): Promise<void> {
  const verdicts: Verdict[] = [];
  // One at a time: in a batch, a quantized model's answer shifts with its neighbours.
  for (const passage of passages) verdicts.push(await judge(passage));
  process.send?.(verdicts);
}

process.on('message', (passages: string[]) => void answer(passages));
// A signal, because an ordinary exit during inference aborts with a core dump.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
