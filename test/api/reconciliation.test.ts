import { foldTies } from '../../src/domain/ties.js';
import { exported } from '../exchange/files.js';
import { describeApi } from '../support/stores.js';

const stated = (tie, attitude, chapter, more = {}) => ({
  tie,
  attitude,
  proximity: 4,
  label: `Scene ${chapter}`,
  at: { chapter },
  ...more,
});
const ARC = [stated('FRIEND', 4, 3), stated('ENEMY', 1, 10), stated('FRIEND', 5, 25)];
const STANDING = 'ties formerTies strength';

describeApi((api) => {
  it('follows allies through a betrayal to a reconciliation', async () => {
    await api.record(...ARC);
    expect(await api.pair(STANDING, { chapter: 9 })).toMatchObject({
      ties: ['FRIEND'],
      formerTies: [],
    });
    expect(await api.pair(STANDING, { chapter: 10 })).toEqual({
      ties: ['ENEMY'],
      formerTies: ['FRIEND'],
      strength: -0.8,
    });
    expect(await api.pair(STANDING)).toEqual({
      ties: ['FRIEND'],
      formerTies: ['ENEMY'],
      strength: 0.8,
    });
  });

  it('comes to the same when read after each write, or written out of order', async () => {
    for (const index of [2, 0, 1]) {
      await api.record(ARC[index]);
      await api.pair(STANDING);
    }
    expect((await api.pair(STANDING)).strength).toBe(0.8);
    await api.record(stated('ENEMY', 1, 26));
    expect((await api.pair(STANDING)).strength).toBe(-0.8);
  });

  it('shows each ending in the history, the changes and the series, as one turn', async () => {
    await api.record(...ARC);
    const pair = await api.pair(`history { nodes { endedTies } } series { strength }
      endings { tie at { chapter } interaction { label } }
      changes(dimension: RIVAL) { nodes { reason newValue } }
      turningPoints { nodes { after change { reason } } }`);
    expect(pair.history.nodes.map(({ endedTies }) => endedTies)).toEqual([
      [],
      ['FRIEND'],
      ['ENEMY'],
    ]);
    expect(pair.endings).toEqual([
      { tie: 'FRIEND', at: { chapter: 10 }, interaction: { label: 'Scene 10' } },
      { tie: 'ENEMY', at: { chapter: 25 }, interaction: { label: 'Scene 25' } },
    ]);
    expect(pair.changes.nodes[0]).toEqual({ reason: 'Scene 25: no longer an enemy', newValue: 0 });
    expect([pair.series[9].strength, pair.series[24].strength]).toEqual([-0.8, 0.8]);
    expect(pair.turningPoints.nodes).toEqual([
      { after: -0.8, change: { reason: 'Scene 10' } },
      { after: 0.8, change: { reason: 'Scene 25' } },
    ]);
  });

  it('clears the kindnesses of a friendship, and keeps what another tie fed', async () => {
    await api.record(
      stated('FRIEND', 4, 1),
      stated(null, 5, 1),
      stated('ENEMY', 1, 1),
      stated('RIVAL', 2, 1, { proximity: 1 }),
    );
    expect((await api.pair('dimensions { personal }')).dimensions.personal).toBe(0);
    await api.record(stated('FRIEND', null, 1));
    const { ties, dimensions } = await api.pair('ties dimensions { rival }');
    expect(ties).toEqual(['FRIEND', 'RIVAL']);
    expect(dimensions.rival).toBeCloseTo(-0.1);
  });

  it('leaves the feeling of a friend who does not know of the enmity', async () => {
    await api.record(stated('FRIEND', 5, 1, { mutual: true }), stated('ENEMY', 1, 1));
    expect(await api.pair('strength reverse { strength }')).toEqual({
      strength: -0.8,
      reverse: { strength: 0.8 },
    });
  });

  it.each([
    ['kin', stated('SIBLING', 4, 1), stated('ENEMY', 1, 2)],
    [
      'political opponents',
      stated('FRIEND', 5, 1),
      stated('ENEMY', 1, 2, { dimension: 'POLITICAL' }),
    ],
    ['rivals', stated('FRIEND', 5, 1), stated('RIVAL', 2, 2)],
  ])('lets %s hold both ties', async (_, first, second) => {
    await api.record(first, second);
    expect(await api.pair('ties formerTies')).toEqual({
      ties: [second.tie, first.tie],
      formerTies: [],
    });
  });

  it('keeps a tie that was ended in sight, and words it as a former one', async () => {
    await api.record(stated('LOVER', 5, 1));
    await api.mutate('endTie', {
      source: 'Mara',
      target: 'Tobin',
      tie: 'LOVER',
      at: { chapter: 2 },
    });
    const bond = await api.pair(
      'ties formerTies endings { tie at { chapter } interaction { key } }',
    );
    expect(bond).toEqual({
      ties: [],
      formerTies: ['LOVER'],
      endings: [{ tie: 'LOVER', at: { chapter: 2 }, interaction: null }],
    });
    expect((await api.pair('formerTies', { chapter: 1 })).formerTies).toEqual([]);
    expect(await exported(api, 'GEXF')).toContain('formerTie');
  });

  it('ends a political alliance with a political enmity', async () => {
    const political = { dimension: 'POLITICAL' };
    await api.record(stated('FRIEND', 5, 1, political), stated('ENEMY', 1, 2, political));
    expect(await api.pair(STANDING)).toEqual({
      ties: ['ENEMY'],
      formerTies: ['FRIEND'],
      strength: -0.8,
    });
  });
});

it('does not call a lover former for having married', () => {
  const testimony = [{ tie: 'LOVER' }, { tie: 'SPOUSE', ends: ['LOVER'] }];
  expect(foldTies(testimony.map((said) => ({ ...said, confidence: 1 })))).toMatchObject({
    ties: ['SPOUSE'],
    formerTies: [],
  });
});
