import { passageOf } from '../../support/chat-server.js';
import { jobEnded, readText } from '../../support/reading.js';
import { useSandbox } from '../../support/sandbox.js';
import { claim, FILLER, settingUp } from './set-up.js';

const setUp = settingUp(useSandbox());

const person = (name, aliases = [], description = '') => ({ name, aliases, description });
const tie = (quote, source, kind, target, more = {}) => ({
  ...{ quote, source, tie: kind, target, reasoning: 'It says so.', confidence: 'high' },
  ...more,
});

/** Each chapter is its text and the model's answer to it. */
async function story(chapters) {
  const parts = await setUp((prompt) =>
    prompt.includes('# Repair')
      ? {}
      : (chapters.find(([text]) => passageOf(prompt).includes(text))?.[1] ?? {}),
  );
  const { api } = parts;
  const text = chapters
    .map(([told], index) => `Chapter ${index + 1}\n\n${told} ${FILLER}`)
    .join('\n\n');
  const cast = async (chapter) =>
    (
      await api.read('characters { nodes { name aliases } }', chapter && { chapter })
    ).characters.nodes
      .map(({ name, aliases }) => [name, ...aliases].join('/'))
      .sort();
  const readAgain = async () =>
    jobEnded(api, (await api.mutate('readAgain', {}, 'job { id }')).job.id);
  return { ...parts, text, cast, readAgain };
}

const UNMASKING = [
  [
    'Teo wrote again. Mateo Álvarez owed me rent.',
    { characters: [person('Teo', [], 'Writes.'), person('Mateo Álvarez')] },
  ],
  ['Nobody came that day.', {}],
  ['So Teo was Mateo Álvarez.', { characters: [person('Mateo Álvarez', ['Teo'], 'The debtor.')] }],
];

it('joins two, and describes them, from the chapter that reveals it', async () => {
  const { api, read, text, cast } = await story(UNMASKING);
  await read(text);
  expect([await cast(2), await cast(3)]).toEqual([['Mateo Álvarez', 'Teo'], ['Mateo Álvarez/Teo']]);
  const described = async (chapter) =>
    (await api.read('character(name: "Teo") { description }', { chapter })).character.description;
  expect([await described(2), await described(3)]).toEqual(['Writes.', 'The debtor.']);
});

it('does not join those whom the user listed apart, and says so', async () => {
  const { read, text, cast, reasons } = await story(UNMASKING);
  await read(text, {}, { cast: [{ name: 'Teo' }, { name: 'Mateo Álvarez' }] });
  expect(await cast()).toEqual(['Mateo Álvarez', 'Teo']);
  expect(await reasons()).toEqual([expect.stringContaining('The user keeps')]);
});

it('does not join them again once the user has undone it', async () => {
  const { api, read, text, cast } = await story(UNMASKING);
  await read(text);
  const [{ id }] = (await api.read('corrections { nodes { id } }')).corrections.nodes;
  await api.mutate('undoCorrection', { correction: id });
  await read(text, { model: 'another' });
  expect(await cast()).toEqual(['Mateo Álvarez', 'Teo']);
});

it('names the narrator from the chapter that does', async () => {
  const quote = 'I have always trusted Jun.';
  const { api, server, read, text, cast, reasons } = await story([
    [
      quote,
      {
        narrator: 'The narrator',
        interactions: [claim({ quote, source: 'The narrator', target: 'Jun' })],
      },
    ],
    [
      '"Noor!" they called.',
      { narrator: 'Noor', characters: [person('Noor', ['The narrator']), person('Noor')] },
    ],
  ]);
  await read(text);
  expect([await cast(1), await cast(2)]).toEqual([
    ['Jun', 'The narrator'],
    ['Jun', 'Noor/The narrator'],
  ]);
  expect(await reasons()).toEqual([]);
  expect(server.requests[1].prompt).toContain('The last narrator: "The narrator"');
  expect(await api.pair('label', null, 'Noor', 'Jun')).toEqual({ label: 'Sworn Allies' });
});

it('moves a wrong alias, and drops a firm', async () => {
  const { read, text, cast } = await story([
    [
      'Ada Pell and Miss Pell went to Marlow Finch.',
      { characters: [person('Ada Pell', ['Miss Pell']), person('Marlow Finch')] },
    ],
    [
      'Miss Pell was Bea, a clerk at the firm.',
      {
        wrongAliases: ['Miss Pell'],
        notPeople: ['Marlow Finch'],
        characters: [person('Bea', ['Miss Pell'])],
      },
    ],
  ]);
  await read(text);
  expect(await cast()).toEqual(['Ada Pell', 'Bea/Miss Pell']);
});

it('has a line for everything that it does not take', async () => {
  const { read, text, cast, reasons } = await story([
    [
      'Ada met Bea, and called her Bee.',
      {
        characters: [
          person('Bea', ['Bee', 'Beatrix', 'her friend', 7]),
          person('Ada Lovell', ['Ada', 'Bee']),
          person('Zed'),
        ],
        mood: 'sombre',
      },
    ],
  ]);
  await read(text);
  expect(await cast()).toEqual(['Ada', 'Bea/Bee']);
  expect(await reasons()).toEqual(
    [
      '"Beatrix" is not in',
      'not a name',
      'short text',
      '"Ada Lovell" is not in',
      'already means Bea',
      '"Zed" is not in',
      'no field "mood"',
    ].map((words) => expect.stringContaining(words)),
  );
});

it("gives ties in the story's word, and those that have ended", async () => {
  const quotes = ['Linda is the stepmother of Noor.', 'Teo and Noor broke up in March.'];
  const { api, read, text } = await story([
    [
      quotes.join(' '),
      {
        ties: [
          tie(quotes[0], 'Linda', 'PARENT', 'Noor', { word: 'stepmother' }),
          tie(quotes[1], 'Teo', 'LOVER', 'Noor', { word: 'ex', ended: true }),
        ],
      },
    ],
  ]);
  await read(text);
  const pair = (source, target) => api.pair('ties formerTies tieWord', null, source, target);
  expect([
    await pair('Linda', 'Noor'),
    await pair('Noor', 'Linda'),
    await pair('Noor', 'Teo'),
  ]).toEqual([
    { ties: ['PARENT'], formerTies: [], tieWord: 'stepmother' },
    { ties: ['CHILD'], formerTies: [], tieWord: 'stepchild' },
    { ties: [], formerTies: ['LOVER'], tieWord: null },
  ]);
});

it.each([
  ['sister', ['AUNT_OR_UNCLE']],
  ['stepsister', undefined],
])('infers the family tree from a %s, once both passages are read', async (word, inferred) => {
  const quotes = ['Ada is the mother of Cy.', `Bea is the ${word} of Ada.`];
  const { api, read, text } = await story([
    [quotes[0], { ties: [tie(quotes[0], 'Ada', 'PARENT', 'Cy')], characters: [] }],
    [quotes[1], { ties: [tie(quotes[1], 'Bea', 'SIBLING', 'Ada', { word })] }],
    ['Nobody came that day.', {}],
  ]);
  await read(text);
  const pair = await api.pair(
    'ties history { nodes { basis chain { evidence { quote } } } }',
    { chapter: 2 },
    'Bea',
    'Cy',
  );
  expect(pair?.ties).toEqual(inferred);
  expect(
    (await api.pair('history { nodes { basis chain { evidence { quote } } } }', null, 'Bea', 'Cy'))
      ?.history.nodes,
  ).toEqual(
    inferred && [{ basis: 'INFERRED', chain: quotes.map((quote) => ({ evidence: { quote } })) }],
  );
});

it("reads a locally read story again, and keeps the user's corrections", async () => {
  const quotes = ['Anna loved Tom with all her heart.', 'Mr. Finch, the shop, hated Tom.'];
  const said = '"Good day," said Anna. "Good day," said Tom. "Shut," said Mr. Finch. ';
  const { api, text, cast, readAgain, reasons } = await story([
    [
      `${said.repeat(3)}${quotes.join(' ')}`,
      {
        notPeople: ['Tom'],
        interactions: [claim({ quote: quotes[0], source: 'Anna', target: 'Tom' })],
      },
    ],
  ]);
  await readText(api, text);
  expect(await cast()).toEqual(['Anna', 'Mr. Finch', 'Tom']);
  const { history } = await api.pair(
    'history { nodes { key evidence { quote } } }',
    null,
    'Anna',
    'Tom',
  );
  const { key } = history.nodes.find(({ evidence }) => evidence.quote === quotes[0]);
  await api.mutate('amendInteraction', { interaction: key, label: 'Mine' });
  await api.mutate('renameCharacter', { character: 'Tom', name: 'Thomas' });

  expect(await readAgain()).toMatchObject({ status: 'DONE', chaptersDone: 1 });
  expect(await cast()).toEqual(['Anna', 'Thomas/Tom']);
  expect((await api.read('interactions { nodes { label } }')).interactions.nodes).toEqual([
    { label: 'Mine' },
  ]);
  expect(await reasons()).toEqual([
    expect.stringContaining('an alias of Thomas'),
    'The user has corrected it.',
  ]);
  expect(await api.read('readingEstimate { calls }')).toEqual({ readingEstimate: { calls: 0 } });
});

it("widens a few words to their sentence, and takes a name for the narrator's father", async () => {
  const sentence = 'In those days my father kept the inn.';
  const { api, read, text } = await story([
    [
      `It was long ago. ${sentence}`,
      { ties: [tie('my father kept', "The narrator's father", 'PARENT', 'The narrator')] },
    ],
  ]);
  await read(text);
  expect(
    (await api.read('interactions { nodes { evidence { quote verified } } }')).interactions.nodes,
  ).toEqual([{ evidence: { quote: sentence, verified: true } }]);
});

it.each([
  [
    ['Ann Vale (senior)', 'Annie'],
    ['Ann Vale (senior)/Ann Vale', 'Annie'],
  ],
  [
    ['Ann Vale (senior)', 'Ann Vale (junior)'],
    ['Ann Vale (junior)', 'Ann Vale (senior)'],
  ],
])('finds one of %j by the bare name only if no namesake has it too', async (names, expected) => {
  const { read, text, cast } = await story([
    ['Ann Vale called her daughter Annie.', { characters: names.map((name) => person(name)) }],
  ]);
  await read(text);
  expect(await cast()).toEqual(expected);
});
