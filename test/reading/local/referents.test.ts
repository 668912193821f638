import { PassageModel } from '../../../src/reading/models/passage-model.js';
import { chanceIn } from '../../../src/reading/models/trees.js';
import { runStages } from '../../../src/reading/readers/local/pipeline.js';
import { newDoc, STAGES } from '../../../src/reading/readers/local/read-locally.js';
import { partsOf } from '../../../src/reading/stages/referents/stretches.js';

const model = new PassageModel();
const UP_TO_REFERENTS = STAGES.slice(0, STAGES.findIndex(({ name }) => name === 'referents') + 1);

async function resolved(lines, findReferents = (stretches) => model.findReferents(stretches)) {
  const doc = newDoc([{ number: 1, title: '', text: lines.join('\n\n') }]);
  const { text } = await runStages(UP_TO_REFERENTS, doc, { findReferents });
  const nameOf = (person) => person?.names[0].name;
  const tokens = text.sentences.flatMap((sentence) => sentence.tokens);
  return {
    words: (word) => tokens.filter((token) => token.word === word),
    meant: (word) => tokens.filter((one) => one.word === word).map(({ person }) => nameOf(person)),
    turns: text.paragraphs.flatMap(({ speeches }) =>
      speeches.map(({ speaker, addressee }) => `${nameOf(speaker)} to ${nameOf(addressee)}`),
    ),
  };
}

const TALK = [
  'Nora shut the door, and she turned on Edwin.',
  '"You took the money," said Nora.',
  '"I borrowed it."',
  '"Then give it back, Edwin."',
  'He shook his head. "I cannot."',
];

it('follows who speaks to whom where no tag says', async () => {
  const { turns, meant } = await resolved(TALK);
  expect(turns).toEqual(['Nora to Edwin', 'Edwin to Nora', 'Nora to Edwin', 'Edwin to Nora']);
  expect([meant('she'), meant('he'), meant('i')]).toEqual([
    ['Nora'],
    ['Edwin'],
    ['Edwin', 'Edwin'],
  ]);
});

it('decides every pronoun of a text that takes several stretches', async () => {
  const { words, meant } = await resolved(Array(150).fill(TALK).flat());
  expect(words('she').filter(({ chance }) => chance > 0.5)).toHaveLength(150);
  expect(new Set(meant('she'))).toEqual(new Set(['Nora']));
});

it('shows the model no name', async () => {
  const shown = [];
  await resolved(TALK, async (stretches) => void shown.push(...stretches));
  expect(shown).toHaveLength(1);
  expect(JSON.stringify(shown)).not.toMatch(/nora|edwin/i);
});

it("keeps the rules' guesses where the model does not run", async () => {
  const { words, meant } = await resolved(TALK, async () => undefined);
  expect([meant('she'), words('she')[0].chance]).toEqual([['Nora'], undefined]);
});

it.each([0, 1, 2_400, 2_401, 100_003])(
  'cuts %i tokens into parts that hold each once',
  (length) => {
    const parts = partsOf(0, length);
    expect([...parts.map(([start]) => start), length]).toEqual([0, ...parts.map(([, end]) => end)]);
    expect(parts.filter(([start, end]) => end - start > 2_400)).toEqual([]);
  },
);

it("adds up a forest's leaves, and counts a missing feature as 0", () => {
  const forest = { names: ['uses'], trees: [[0, 0.5, -1, 2], 1] };
  expect(chanceIn(forest, {})).toBe(0.5);
  expect(chanceIn(forest, { uses: 1 })).toBeCloseTo(1 / (1 + Math.exp(-3)));
});
