import { newStoryId } from '../support/api.js';
import { describeApi } from '../support/stores.js';

const EVERY_ID = `id characters { nodes { id } } relationships { nodes { id } }
  interactions { nodes { id } } events { nodes { id } } actions { nodes { id } }
  corrections { nodes { id } }`;

const idsIn = (data) => [...JSON.stringify(data).matchAll(/"id":"([^"]+)"/g)].map(([, id]) => id);

describeApi((api) => {
  beforeEach(async () => {
    api.story = `${newStoryId()} @day:1 ü`;
    await api.ingest({
      characters: ['Mara', 'Tobin', 'Tob'].map((name) => ({ name, key: name.toLowerCase() })),
      actions: [{ actor: 'Mara', verb: 'BETRAYED', target: 'Tobin', at: { day: 0 } }],
    });
    await api.record({});
    await api.mutate('recordEvents', {
      events: [{ manoeuvre: { actor: 'Mara', target: 'Tobin', effect: 'HELPFUL' } }],
    });
    await api.mutate('mergeCharacters', { character: 'Tob', into: 'Tobin' });
  });

  it('gives a fork the same keys, and no id of its original', async () => {
    const [original, fork] = [idsIn(await api.read(EVERY_ID)), newStoryId()];
    await api.mutate('forkStory', { as: fork });
    api.story = fork;
    const forked = idsIn(await api.read(EVERY_ID));
    expect(forked).toHaveLength(original.length);
    expect(forked.filter((id) => original.includes(id))).toEqual([]);
    expect(await api.pair('key source { key }')).toEqual({
      key: 'mara>tobin',
      source: { key: 'mara' },
    });
  });

  it.each([null, { day: 9 }])('takes an id read as of %j wherever it takes a key', async (asOf) => {
    const { characters, interactions, events, actions } = await api.read(EVERY_ID, asOf);
    const [source, target] = characters.nodes.map(({ id }) => id);
    await api.record({ source, target });
    expect(await api.pair('history { totalCount }', null, source, target)).toBeTruthy();
    await api.mutate('retractInteraction', { interaction: interactions.nodes[0].id });
    await api.mutate('retractEvent', { event: events.nodes[0].id });
    await api.mutate('retractAction', { action: actions.nodes[0].id });
    const { corrections } = await api.read('corrections { nodes { id kind } }');
    await api.mutate('undoCorrection', {
      correction: corrections.nodes.find(({ kind }) => kind === 'MERGE').id,
    });
    expect(await api.read('characters { totalCount } interactions { totalCount }')).toEqual({
      characters: { totalCount: 3 },
      interactions: { totalCount: 1 },
    });
  });
});
