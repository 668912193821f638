import { describeRules } from '../support/stores.js';

describeRules((api) => {
  const correct = async (mutation, input) =>
    (await api.mutate(mutation, input, 'correction { id }')).correction.id;
  const undo = (correction) => api.mutate('undoCorrection', { correction });
  const cast = async (asOf = null) =>
    (await api.read('characters { nodes { name aliases } }', asOf)).characters.nodes
      .map(({ name, aliases }) => [name, ...aliases].join('/'))
      .sort();

  it('merges from the chapter that reveals it, with one history and strength, until undone', async () => {
    await api.record(
      { attitude: 5, at: { chapter: 1 } },
      { source: 'The Stranger', attitude: 1, proximity: 5, at: { chapter: 2 } },
      { source: 'The Stranger', target: 'Mara', at: { chapter: 2 } },
    );
    const merge = await correct('mergeCharacters', {
      character: 'The Stranger',
      into: 'Mara',
      revealedIn: 3,
    });
    expect([await cast({ chapter: 2 }), await cast()]).toEqual([
      ['Mara', 'The Stranger', 'Tobin'],
      ['Mara/The Stranger', 'Tobin'],
    ]);
    expect(await api.pair('attitude { value } history { totalCount }')).toEqual({
      attitude: { value: 1 },
      history: { totalCount: 2 },
    });
    expect(await api.read('interactions { totalCount }')).toEqual({
      interactions: { totalCount: 2 },
    });
    expect(
      await api.refusals('mergeCharacters', { character: 'Mara', into: 'The Stranger' }),
    ).toEqual(['INVALID_INPUT at into']);
    await undo(merge);
    expect(await cast()).toHaveLength(3);
  });

  it('renames, keeping the key and the old name, and without showing a name early', async () => {
    await api.record({ at: { chapter: 1 } });
    await api.ingest({ characters: [{ name: 'Mara', aliases: ['Queen Mara'], revealedIn: 4 }] });
    const { character: before } = await api.read('character(name: "Mara") { key }');
    expect(
      await api.mutate(
        'renameCharacter',
        { character: 'Mara', name: 'Queen Mara' },
        'character { key }',
      ),
    ).toEqual({ character: before });
    expect([await cast({ chapter: 3 }), await cast()]).toEqual([
      ['Mara', 'Tobin'],
      ['Queen Mara/Mara', 'Tobin'],
    ]);
    expect(await api.refusals('renameCharacter', { character: 'Mara', name: 'tobin' })).toEqual([
      'AMBIGUOUS_NAME at name',
    ]);
  });

  it('splits off names with the interactions that use them, and rejoins on undo', async () => {
    await api.ingest({ characters: [{ name: 'Mara Vale', aliases: ['Mara', 'Mrs. Vale'] }] });
    await api.record({}, { label: 'Scolding', evidence: { quote: 'Mrs. Vale scolded him.' } });
    const split = await correct('splitCharacter', { character: 'Mara', names: ['Mrs. Vale'] });
    expect(await cast()).toEqual(['Mara Vale/Mara', 'Mrs. Vale', 'Tobin']);
    expect([await api.pair('label'), await api.pair('label', null, 'Mrs. Vale')]).toEqual([
      { label: 'Secret Alliance' },
      { label: 'Scolding' },
    ]);
    await api.record({ source: 'Mrs. Vale' });
    await undo(split);
    expect(await cast()).toEqual(['Mara Vale/Mara/Mrs. Vale', 'Tobin']);
    expect(await api.pair('history { totalCount }')).toEqual({ history: { totalCount: 3 } });
    expect(await api.refusals('splitCharacter', { character: 'Tobin', names: ['Tobin'] })).toEqual([
      'INVALID_INPUT at names',
    ]);
  });

  it('removes a character with all that they take part in, until undone', async () => {
    await api.ingest({ characters: [{ name: 'Tuesday' }] });
    await api.record({}, { target: 'Tuesday' });
    const removal = await correct('removeCharacter', { character: 'Tuesday' });
    expect([
      await cast(),
      await api.read('interactions { totalCount } subject(name: "Tuesday") { key }'),
    ]).toEqual([['Mara', 'Tobin'], { interactions: { totalCount: 1 }, subject: null }]);
    await undo(removal);
    expect(await api.pair('label', null, 'Mara', 'Tuesday')).toEqual({ label: 'Secret Alliance' });
  });

  it('suggests like names as duplicates, but not a couple, two who meet, or someone not yet seen', async () => {
    await api.ingest({
      characters: ['Mr. Quill', 'Mrs. Quill', 'Tobin Reed', 'Katherine', 'Katharine'].map(
        (name) => ({ name }),
      ),
    });
    await api.record({ at: { chapter: 2 } }, { target: 'Marat', at: { chapter: 2 } });
    const suggested = async (asOf) =>
      (
        await api.read('likelyDuplicates { nodes { character { name } into { name } } }', asOf)
      ).likelyDuplicates.nodes.map(({ character, into }) => `${character.name} = ${into.name}`);
    expect(await suggested(null)).toEqual(['Katherine = Katharine', 'Tobin Reed = Tobin']);
    expect(await suggested({ chapter: 1 })).toEqual(['Katherine = Katharine']);
  });
});
