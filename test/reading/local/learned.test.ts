import { readFileSync } from 'node:fs';
import { read, readWithModel } from './read.js';

const MEETING = '"Good morning," said Nora Pell.\n"Good morning," said Edwin Garland.';

it('reads a feeling that no listed word tells, in the right direction', async () => {
  const text = [MEETING, 'Nora dived in after Edwin and dragged him out of the freezing water.'];
  const feelingsIn = ({ from }, a, b) => from(a, b).filter(({ rule }) => rule === 'passage');
  const reading = await readWithModel(text);
  expect(feelingsIn(reading, 'Nora', 'Edwin')).toMatchObject([{ label: 'A rescue' }]);
  expect(feelingsIn(reading, 'Edwin', 'Nora')).toEqual([]);
  expect(read(text).claims.map(({ label }) => label)).not.toContain('A rescue');
});

it('takes a killing for a deed, and not the dream of one', async () => {
  const labelsAfter = async (line) =>
    (await readWithModel([MEETING, line])).claims.map(({ label }) => label);
  expect(await labelsAfter('Edwin killed Nora.')).toContain('A killing');
  expect(await labelsAfter('Edwin dreamed that he killed Nora.')).not.toContain('A killing');
});

it('keeps what the book says in so many words', async () => {
  const { from, ties } = await readWithModel([
    "Edwin is Nora's brother. Edwin hated Nora.",
    'Nora trusted Edwin.',
  ]);
  expect(ties('Edwin', 'Nora')).toContain('SIBLING');
  expect(from('Nora', 'Edwin').filter(({ passage }) => passage.chapter === 2)).toMatchObject([
    { attitude: 4 },
  ]);
});

it('gives a sharp word less weight between old friends', async () => {
  const weightAfter = async (...chapters) => {
    const { from } = await readWithModel([MEETING, ...chapters, 'Nora scolded Edwin.']);
    return from('Nora', 'Edwin').find(({ attitude }) => attitude < 3).confidence;
  };
  const fond = Array(4).fill('Nora embraced Edwin. Edwin rescued Nora.');
  expect(await weightAfter(...fond)).toBeLessThan((await weightAfter()) / 2);
});

it('says what it left out where the passage model does not run', async () => {
  expect(read(MEETING).notices).toEqual([expect.stringContaining('passage model did not run')]);
  expect((await readWithModel(MEETING)).notices).toEqual([]);
});

it('keeps one family\'s "Mum" apart from another\'s "Mam"', async () => {
  const { ties } = await readWithModel(`"Mum, where are my keys?" said Noor.
    "On the hook, Noor," said Mum. Mum hugged her.
    Across town, Declan got home late. "Mam, I am sorry," said Declan.
    "Bed, Declan," said Mam. Mam turned off the light.`);
  expect([ties('Mum', 'Noor'), ties('Mam', 'Declan')]).toEqual([['PARENT'], ['PARENT']]);
  expect(ties('Noor', 'Declan')).not.toContain('SIBLING');
});

it('keeps a man apart from the wife who goes by his name, though no list has it', () => {
  const { member } =
    read(`${'Corlear Pell rose, and he took his hat. Corlear smiled at his host.\n'.repeat(6)}
    "Good night," said Mrs. Corlear Pell.`);
  expect(member('Mrs. Corlear Pell').id).not.toBe(member('Corlear Pell').id);
});

it('finds places and organisations, and no days or languages', () => {
  const { entities, names } = read(`"I was in Emberfall in April," said Ysolde, in Latin.
    "I work for the Tarn Shipping Company," said Edwin.`);
  expect(entities.map((entity) => entity.names[0].name).sort()).toEqual([
    'Emberfall',
    'Tarn Shipping Company',
  ]);
  expect(names).toEqual(['Edwin', 'Ysolde']);
});

it('finds a tie that only the scene tells', async () => {
  const text = [
    MEETING,
    'Nora had taught Edwin the cello since he was six. His lesson was on Tuesdays, and she never let him skip his scales.',
  ];
  expect((await readWithModel(text)).ties('Nora', 'Edwin')).toContain('MENTOR');
});

describe('a feeling that no passage states', () => {
  const inferredIn = ({ claims }) => claims.filter(({ rule }) => rule === 'scored-attitude');

  it('is inferred with low confidence, from passages that a reader has seen by then', async () => {
    const book = readFileSync('bench/corpus/manuscripts/night-ferry/book.md', 'utf8');
    const reading = await readWithModel(book.split(/^#.*/m).filter((text) => text.trim()));
    expect(inferredIn(reading).length).toBeGreaterThan(0);
    for (const { basis, confidence, chain, revealedIn } of inferredIn(reading)) {
      expect([basis, confidence]).toEqual(['INFERRED', 0.25]);
      expect(chain.length).toBeGreaterThan(0);
      expect(chain.filter(({ passage }) => passage.chapter > revealedIn)).toEqual([]);
    }
  });

  it('is not inferred of strangers who are together once', async () => {
    expect(
      inferredIn(await readWithModel([MEETING, 'Nora and Edwin walked to the mill.'])),
    ).toEqual([]);
  });
});
