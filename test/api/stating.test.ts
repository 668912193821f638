import { imported } from '../exchange/files.js';
import { newStoryId } from '../support/api.js';
import { describeRules } from '../support/stores.js';

const TEXT = 'Mara pressed the key into his hand. Ode saw it all.';
const NOTE = {
  quote: 'They grew up together. Nobody knows. It is never told. Not once.',
  offPage: true,
};

describeRules((api) => {
  beforeEach(() =>
    api.ingest({ chapters: [{ number: 1, text: TEXT }], characters: [{ name: 'Ode' }] }),
  );

  it('never seeks an off-page note in the text, and marks it in every copy', async () => {
    await api.record({ evidence: NOTE });
    const { warnings } = await api.ingest(
      { chapters: [{ number: 2, text: NOTE.quote }] },
      'warnings { code }',
    );
    const marked = async () =>
      expect(
        await api.read(
          'interactions { nodes { evidence { offPage verified } } } verification { findings { kind } }',
        ),
      ).toEqual({
        interactions: { nodes: [{ evidence: { offPage: true, verified: false } }] },
        verification: { findings: [] },
      });
    expect(warnings).toEqual([]);
    await marked();
    const { csv, jsonl } = await api.read(
      'csv: export(format: CSV) { text } jsonl: export { text }',
    );
    await api.mutate('forkStory', { story: api.story, as: (api.story = newStoryId()) });
    await marked();
    for (const files of [{ 'a.csv': csv.text }, { 'a.jsonl': jsonl.text }]) {
      api.story = newStoryId();
      await imported(api, files);
      await marked();
    }
  });

  it('removes an alias, an attribute and a description, each of which can be undone or given again', async () => {
    const given = {
      aliases: ['The Eye'],
      attributes: [{ name: 'Age', value: '40' }],
      description: 'A spy.',
    };
    const read = async () =>
      (await api.read('character(name: "Ode") { aliases attributes { name value } description }'))
        .character;
    await api.ingest({ characters: [{ name: 'Ode', ...given }] });
    const keys = [];
    for (const detail of [{ alias: 'the eye' }, { attribute: 'age' }, { description: true }])
      keys.push(
        (await api.mutate('removeDetail', { character: 'Ode', ...detail }, 'correction { key }'))
          .correction.key,
      );
    expect(await read()).toEqual({ aliases: [], attributes: [], description: null });
    await api.mutate('undoCorrection', { correction: keys[1] });
    await api.ingest({ characters: [{ name: 'Ode', ...given, attributes: null }] });
    expect(await read()).toEqual(given);
    expect(await api.refusals('removeDetail', { character: 'Ode', alias: 'Ode' })).toEqual([
      'INVALID_INPUT at alias',
    ]);
  });

  it.each([
    [
      { tie: 'COUSIN' },
      'Sister and brother',
      ['Cousin', 'Mara is the cousin of Tobin (“Tobin, my sister”).'],
    ],
    [
      { tie: 'PARENT', tieWord: 'stepmother' },
      'Sisters, by inference',
      ['Stepmother', 'Mara is the stepmother of Tobin (“Tobin, my sister”).'],
    ],
    [
      { tie: 'COUSIN', label: 'Kin' },
      'Sisters',
      ['Kin', 'Mara is the cousin of Tobin (“Tobin, my sister”).'],
    ],
    [
      { target: 'Ode' },
      'Hides her sister Tobin',
      ['Hides her sister Ode', 'Mara is the sister of Ode (“Tobin, my sister”).'],
    ],
    [
      { tie: 'COUSIN' },
      'Hides her sister',
      ['Hides her sister', 'Mara is the cousin of Tobin (“Tobin, my sister”).'],
    ],
  ])('amended by %j, rewords only what %j restated', async (changes, label, expected) => {
    const reasoning = 'Mara is the sister of Tobin (“Tobin, my sister”).';
    const [interaction] = await api.record({ tie: 'SIBLING', label, reasoning });
    const amended = await api.mutate(
      'amendInteraction',
      { interaction, ...changes },
      'interaction { label reasoning }',
    );
    expect(Object.values(amended.interaction)).toEqual(expected);
  });

  it('lists who, where, before and after, and still gives a retracted interaction', async () => {
    const [interaction] = await api.record({ attitude: 5, tie: 'FRIEND' });
    await api.mutate('amendInteraction', { interaction, attitude: 4 });
    await api.mutate('amendInteraction', { interaction, attitude: null, target: 'Ode' });
    await api.mutate('retractInteraction', { interaction });

    const story = await api.read(`plain: interaction(id: "${interaction}") { key }
      interaction(id: "${interaction}", orRetracted: true) { retracted target { name } endedTies }
      corrections { nodes { chapter subjects { name } changes { field before after } interaction { label } } }`);
    expect(story).toMatchObject({
      plain: null,
      interaction: { retracted: true, target: { name: 'Ode' } },
    });
    expect(story.corrections.nodes[1]).toEqual({
      chapter: 1,
      subjects: [{ name: 'Mara' }, { name: 'Tobin' }],
      interaction: { label: 'Secret Alliance' },
      changes: expect.arrayContaining([
        { field: 'target', before: 'Tobin', after: 'Ode' },
        { field: 'attitude', before: '4', after: null },
      ]),
    });
  });

  it('takes back a moment as it was read, and refuses fields that disagree', async () => {
    await api.mutate('configureStory', { epoch: '1900-01-01' });
    await api.record({ at: { day: 2.5 } }, { label: 'Later Pact' });
    const { nodes } = (await api.read('interactions { nodes { at { chapter day date } } }'))
      .interactions;
    for (const { at } of nodes) {
      expect((await api.read('at { chapter day date }', at)).at).toEqual(at);
      await api.record({ at });
    }
    await expect(api.read('key', { chapter: 1, day: 3 })).rejects.toThrow('INVALID_MOMENT');
  });

  it('counts decay in chapters where a story goes by them', async () => {
    await api.record({ attitude: 5 });
    await api.ingest({ chapters: [{ number: 15, text: 'The end.' }] });
    expect(
      (await api.pair('changes { nodes { reason at { chapter } } }')).changes.nodes[0],
    ).toEqual({
      reason: 'Decay over 14 chapters',
      at: { chapter: 15 },
    });
  });

  it('gives the ties with their words and inverses', async () => {
    const { vocabulary } = await api.ask('{ vocabulary { ties { tie inverse words } } }');
    expect(vocabulary.flatMap(({ ties }) => ties)).toHaveLength(26);
    expect(vocabulary[0].ties[0]).toEqual({
      tie: 'PARENT',
      inverse: 'CHILD',
      words: ['parent', 'father', 'mother'],
    });
  });
});
