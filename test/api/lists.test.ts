import { describeRules } from '../support/stores.js';

describeRules((api) => {
  const circle = async () => {
    await api.ingest({ concepts: [{ name: 'Honour' }] });
    await api.record(
      { target: 'Tobin', attitude: 4, proximity: 5, tie: 'FRIEND' },
      { target: 'Ode', attitude: 1, proximity: 4, tie: 'ENEMY' },
      { target: 'Honour', attitude: 5, proximity: 1 },
      { source: 'Wren', target: 'Mara', attitude: 5, tie: 'PARENT' },
    );
  };

  it.each([
    ['first: 9', ['Ode', 'Tobin', 'Honour', 'Wren']],
    ['orderBy: WARMEST', ['Tobin', 'Honour', 'Wren', 'Ode']],
    ['orderBy: PROXIMITY, first: 2', ['Tobin', 'Ode']],
    ['where: { types: [ENGAGES_WITH] }', ['Honour']],
    ['where: { ties: [CHILD, ENEMY] }', ['Ode', 'Wren']],
    ['where: { attitude: { min: 4 }, proximity: { min: 2 } }', ['Tobin']],
    ['where: { dimension: RIVAL, strength: { max: -0.5 } }', ['Ode']],
  ])('selects relationships by %s', async (args, names) => {
    await circle();
    const { character } = await api.read(
      `character(name: "Mara") { relationships(${args}) { nodes { target { name } } } }`,
    );
    expect(character.relationships.nodes.map(({ target }) => target.name)).toEqual(names);
  });

  it('gives the whole graph, or its most prominent part', async () => {
    await circle();
    const { whole, top } = await api.read(
      'whole: graph { nodes { name } edges { source { name } } } top: graph(top: 2, kinds: [CHARACTER]) { edges { target { name } } }',
    );
    expect(whole.nodes.map(({ name }) => name)).toEqual(['Mara', 'Honour', 'Ode', 'Tobin', 'Wren']);
    expect(whole.edges.map(({ source }) => source.name)).toEqual(['Mara', 'Wren', 'Mara', 'Mara']);
    expect(top.edges).toEqual([{ target: { name: 'Ode' } }]);
  });

  it('pages without repeats when an earlier entry arrives in between', async () => {
    await api.record(...[1, 2, 3].map((day) => ({ label: `Day ${day}`, at: { day } })));
    const page = async (args) =>
      (
        await api.pair(
          `history(${args}) { nodes { label } totalCount pageInfo { hasNextPage endCursor } }`,
        )
      ).history;
    const first = await page('first: 2');
    await api.record({ label: 'Day 0', at: { day: 0 } });
    expect(first.pageInfo.hasNextPage).toBe(true);
    expect(await page(`after: "${first.pageInfo.endCursor}"`)).toMatchObject({
      nodes: [{ label: 'Day 3' }],
      totalCount: 4,
      pageInfo: { hasNextPage: false },
    });
    await expect(page('first: 501')).rejects.toThrow('first must not be greater than 500');
    await expect(page('after: "nonsense"')).rejects.toThrow('INVALID_CURSOR');
  });

  it('reads the store once, however large and deep the page', async () => {
    await api.record(
      ...Array.from({ length: 30 }, (_, index) => ({ target: `Guest ${index}`, attitude: 4 })),
    );
    await api.embedded();
    const read = jest.spyOn(api.service.store, 'read');
    await api.read(
      'characters { nodes { relationships { nodes { strength target { name } history { nodes { evidence { chapter { text } } } } } } } }',
    );
    await api.ask('{ stories { nodes { title characters { totalCount } } } }');
    expect(read).toHaveBeenCalledTimes(2);
    read.mockRestore();
  });

  it('lists, configures and deletes a story, and keeps stories apart', async () => {
    const listed = async () =>
      (await api.ask('{ stories(first: 500) { nodes { key title } } }')).stories.nodes.filter(
        ({ key }) => key === api.story,
      );
    api.story = `0-${api.story}`;
    await api.mutate('configureStory', { title: 'The Key' });
    await api.record({});
    await api.ingest({ story: `${api.story}-other`, characters: [{ name: 'Stranger' }] });
    expect(await listed()).toEqual([{ key: api.story, title: 'The Key' }]);
    expect(await api.read('character(name: "Stranger") { name }')).toEqual({ character: null });

    expect(await api.mutate('deleteStory', {}, 'deleted')).toEqual({ deleted: true });
    expect(await listed()).toEqual([]);
    expect(await api.refusals('deleteStory', {})).toEqual(['STORY_NOT_FOUND at story']);
    await api.record({ label: 'Fresh Start' });
    expect(
      await api.read('search(query: "alliance start") { nodes { interaction { label } } }'),
    ).toEqual({ search: { nodes: [{ interaction: { label: 'Fresh Start' } }] } });
  });

  it('gives the vocabulary', async () => {
    const { vocabulary } = await api.ask(
      '{ vocabulary(type: RELATES_TO) { sourceKind attitude { value word } } }',
    );
    expect(vocabulary).toMatchObject([
      {
        sourceKind: 'CONCEPT',
        attitude: expect.arrayContaining([{ value: 1, word: 'contradicts' }]),
      },
    ]);
  });
});
