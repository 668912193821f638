import { readFileSync } from 'node:fs';
import { loadDoc, saveDoc } from '../../../src/reading/doc/save.js';
import { PassageModel } from '../../../src/reading/models/passage-model.js';
import { openBook } from '../../../src/reading/open/open-book.js';
import { runStages } from '../../../src/reading/readers/local/pipeline.js';
import {
  newDoc,
  readingOf,
  readLocally,
  STAGES,
} from '../../../src/reading/readers/local/read-locally.js';

let chapters, reading;
beforeAll(async () => {
  ({ chapters } = await openBook(
    { filename: 'book.txt', bytes: readFileSync('examples/mystery/book.txt') },
    {},
  ));
  reading = await readLocally(chapters);
});

it('reads the same when the doc is saved and loaded after every stage', async () => {
  const model = new PassageModel();
  const tools = {
    judge: (passages) => model.judge(passages),
    findReferents: (stretches) => model.findReferents(stretches),
    findCues: (scenes) => model.findCues(scenes),
  };
  let doc = newDoc(chapters);
  for (const [index, { assigns }] of STAGES.entries()) {
    doc = loadDoc(saveDoc(await runStages(STAGES.slice(0, index + 1), doc, tools)));
    expect(assigns.filter((layer) => doc[layer] === undefined)).toEqual([]);
  }
  expect(JSON.stringify(readingOf(doc))).toBe(JSON.stringify(reading));
});

it('says which rule proposed each claim', () => {
  const { claims } = reading;
  expect(claims.length).toBeGreaterThan(20);
  expect(claims.filter(({ rule }) => !rule)).toEqual([]);
});

it('waits for a stage that is async', async () => {
  const later = {
    name: 'later',
    requires: ['chapters'],
    assigns: ['claims'],
    run: async () => ({ claims: ['one'] }),
  };
  expect((await runStages([later], newDoc([]))).claims).toEqual(['one']);
});

it('names a stage that comes before what it needs', async () => {
  await expect(runStages(STAGES.slice(1), newDoc([]))).rejects.toThrow('"cast" needs text');
});

it('refuses to save what is not plain data', () => {
  expect(() => saveDoc({ ...newDoc([]), text: new Date() })).toThrow('holds a Date');
});
