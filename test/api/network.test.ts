import { loadExample } from '../../src/clients/cli/load-example.js';
import { describeRules } from '../support/stores.js';

describeRules((api) => {
  const bond = (source, target, attitude, confidence = 1) => ({
    source,
    target,
    attitude,
    confidence,
    proximity: 5,
    mutual: true,
  });
  const twoCamps = () =>
    api.record(
      bond('A', 'B', 5),
      bond('B', 'C', 5),
      bond('A', 'C', 4),
      bond('X', 'Y', 5),
      bond('Y', 'Z', 5),
      bond('X', 'Z', 5),
      bond('C', 'X', 4, 0.2),
      bond('A', 'Z', 1),
    );
  const names = (nodes, field) => nodes.map((node) => node[field].name).join('');

  it('finds the strongest path of good feeling, or of any', async () => {
    await twoCamps();
    const path = '{ strength steps { target { name } latest { evidence { quote } } } }';
    const { friendly, any, none } = await api.read(
      `friendly: strongestPath(from: "A", to: "Z") ${path} any: strongestPath(from: "A", to: "Z", anyFeeling: true) ${path} none: strongestPath(from: "A", to: "Q") ${path}`,
    );
    expect([
      names(friendly.steps, 'target'),
      friendly.strength,
      names(any.steps, 'target'),
      none,
    ]).toEqual(['BCXZ', 0.1, 'Z', null]);
  });

  it('finds factions, the centre, allies and enemies', async () => {
    await twoCamps();
    const found = await api.read(`
      factions { members { name } } degree: centrality(by: DEGREE, first: 1) { nodes { character { name } score } }
      between: centrality(by: BETWEENNESS, first: 2) { nodes { character { name } } } rank: centrality(first: 1) { nodes { character { name } } }
      character(name: "A") { allies { nodes { target { name } } } enemies { nodes { target { name } } } }`);
    expect(
      found.factions
        .map(({ members }) =>
          members
            .map(({ name }) => name)
            .sort()
            .join(''),
        )
        .sort(),
    ).toEqual(['ABC', 'XYZ']);
    expect(found.degree.nodes).toEqual([{ character: { name: 'Z' }, score: 3 }]);
    expect([names(found.between.nodes, 'character'), names(found.rank.nodes, 'character')]).toEqual(
      ['AZ', 'Z'],
    );
    expect([
      names(found.character.allies.nodes, 'target'),
      names(found.character.enemies.nodes, 'target'),
    ]).toEqual(['BC', 'Z']);
  });

  it('finds turning points and one-sided bonds, as of a moment', async () => {
    await api.record(
      { attitude: 5, proximity: 5, mutual: true, at: { chapter: 1 } },
      { label: 'Sold Out', attitude: 1, proximity: 5, at: { chapter: 2 } },
    );
    const fields =
      'turningPoints { nodes { after change { interaction { label } } } } oneSidedBonds { nodes { source { name } } }';
    expect(await api.read(fields)).toEqual({
      turningPoints: { nodes: [{ after: -1, change: { interaction: { label: 'Sold Out' } } }] },
      oneSidedBonds: { nodes: [{ source: { name: 'Mara' } }] },
    });
    expect(await api.read(fields, { chapter: 1 })).toEqual({
      turningPoints: { nodes: [] },
      oneSidedBonds: { nodes: [] },
    });
  });

  it.each([{ chapter: 3 }, { day: 16 }])(
    'forks at %j into a story that answers alike, and then goes its own way',
    async (at) => {
      await loadExample(api.send, api.story);
      await api.mutate('recordEvents', {
        events: [1, 5].map((chapter) => ({
          id: `v${chapter}`,
          at: { chapter },
          vote: { topic: 'Bail', support: ['Ida', 'Maud'], oppose: ['Marsh'] },
        })),
      });
      await api.mutate('endTie', {
        source: 'Jory',
        target: 'Davy',
        tie: 'FRIEND',
        at: { chapter: 2 },
      });
      const fields =
        'at { day } graph { nodes { name aliases } edges { label ties strength } } characters { nodes { roles } } actions { totalCount } events { totalCount }';
      const [original, expected] = [api.story, await api.read(fields, at)];
      await api.mutate('forkStory', { as: `${original}-fork`, at });
      expect(await api.refusals('forkStory', { as: `${original}-fork` })).toEqual([
        'STORY_EXISTS at as',
      ]);

      api.story = `${original}-fork`;
      expect(await api.read(fields)).toEqual(expected);
      expect(await api.read('chapter(number: 4) { text }')).toEqual({ chapter: null });
      await api.mutate('removeCharacter', { character: 'Ida' });
      api.story = original;
      expect(await api.read(fields, at)).toEqual(expected);
    },
  );
});
