import { describeRules } from '../support/stores.js';

const devoted = { attitude: 5, proximity: 5, at: { day: 0 } };

describeRules((api) => {
  const strengthOn = async (day) => (await api.pair('strength', { day })).strength;

  it.each([
    ['POLITICAL', [0.76, 0.58, 0.34, 0.11]],
    ['PERSONAL', [0.88, 0.77, 0.59, 0.35]],
    ['RIVAL', [0.85, 0.72, 0.52, 0.27]],
    ['MENTOR', [0.94, 0.88, 0.78, 0.61]],
    ['FAMILY', [0.97, 0.94, 0.88, 0.78]],
  ])('decays %s to %j after 3, 6, 12 and 24 months', async (dimension, figures) => {
    await api.record({ ...devoted, dimension });
    for (const [index, months] of [3, 6, 12, 24].entries()) {
      const { strength } = await api.pair(`strength(dimension: ${dimension})`, {
        day: months * 30,
      });
      expect(Math.abs(strength - figures[index])).toBeLessThanOrEqual(0.01);
    }
  });

  it('pulls the decayed value towards the attitude, by proximity and confidence', async () => {
    await api.record(devoted, { attitude: 1, confidence: 0.5, at: { day: 90 } });
    expect(await strengthOn(90)).toBeCloseTo(0.88 + 0.5 * 0.6 * (-1 - 0.88), 10);
  });

  it('counts a feeling for its own direction unless it is mutual, and shows the inverse tie', async () => {
    await api.record({ ...devoted, tie: 'MENTOR' });
    const fields = 'ties attitude { value } dimensions { mentor personal } history { totalCount }';
    expect(await api.pair(`${fields} reverse { ${fields} }`)).toEqual({
      ties: ['MENTOR'],
      attitude: { value: 5 },
      dimensions: { mentor: 1, personal: 0 },
      history: { totalCount: 1 },
      reverse: {
        ties: ['STUDENT'],
        attitude: null,
        dimensions: { mentor: 0, personal: 0 },
        history: { totalCount: 1 },
      },
    });
    await api.record({ ...devoted, mutual: true });
    expect(await api.pair('strength', null, 'Tobin', 'Mara')).toEqual({ strength: 1 });
  });

  it('leaves strength and attitude alone where no feeling is shown', async () => {
    await api.record(devoted, { label: 'Share a Cab', at: { day: 0 } });
    expect(await api.pair('label strength attitude { word }')).toEqual({
      label: 'Share a Cab',
      strength: 1,
      attitude: { word: 'close' },
    });
  });

  it('takes the good feeling less the bad overall, and the weights for the weighted sum', async () => {
    await api.record(
      { ...devoted, attitude: 4 },
      { ...devoted, attitude: 4, dimension: 'FAMILY' },
      { ...devoted, attitude: 2, dimension: 'RIVAL' },
    );
    const { strength, weightedStrength } = await api.pair('strength weightedStrength');
    expect(strength).toBeCloseTo(0.5 - 0.25, 10);
    expect(weightedStrength).toBeCloseTo(0.15 + 0.025 - 0.1, 10);
  });

  it('reads attitude as importance for `involves`', async () => {
    await api.ingest({ concepts: [{ name: 'Debt' }], entities: [{ name: 'Mill' }] });
    await api.record({ ...devoted, source: 'Debt', target: 'Mill', attitude: 2 });
    expect(await api.pair('strength', null, 'Debt', 'Mill')).toEqual({ strength: 0.25 });
  });

  it('explains a strength in steps that add up to it, newest first', async () => {
    await api.record({ label: 'Quarrel', attitude: 2, at: { day: 30 } }, devoted);
    const { strength, changes } = await api.pair(
      'strength changes { nodes { reason difference interaction { label } } }',
      { day: 31 },
    );
    expect(changes.nodes.map(({ reason }) => reason)).toEqual([
      'Decay over 1 day',
      'Quarrel',
      'Decay over 30 days',
      'Secret Alliance',
    ]);
    expect(changes.nodes.reduce((sum, { difference }) => sum + difference, 0)).toBeCloseTo(
      strength,
      12,
    );
  });

  it('gives a series whose points equal the strength at their moments', async () => {
    await api.record(
      { attitude: 5, at: { chapter: 2 } },
      { attitude: 1, at: { chapter: 1 }, revealedIn: 4 },
    );
    const { chapters, days } = await api.pair(
      'chapters: series { at { chapter } strength } days: series(by: DAY, points: 3) { at { day } strength }',
    );
    expect(chapters.map(({ at }) => at.chapter)).toEqual([1, 2, 3, 4]);
    expect(days.map(({ at }) => at.day)).toEqual([7, 17.5, 28]);
    for (const { at, strength } of [...chapters, ...days])
      expect(strength).toBe((await api.pair('strength', at))?.strength ?? 0);
  });

  it('derives the past anew when a setting changes', async () => {
    await api.record(devoted);
    await api.mutate('configureStory', {
      dimensions: [{ dimension: 'PERSONAL', halfLifeDays: 1 }],
    });
    expect(await strengthOn(2)).toBeCloseTo(0.25, 12);
    await api.mutate('configureStory', {
      pairs: [{ source: 'Tobin', target: 'Mara', monthlyRate: 0.1 }],
    });
    expect(await strengthOn(90)).toBeCloseTo(0.7, 12);
    await api.mutate('configureStory', { pairs: [{ source: 'Mara', target: 'Tobin' }] });
    expect(await strengthOn(1)).toBeCloseTo(0.5, 12);
    await api.mutate('configureStory', { decays: false });
    expect(await strengthOn(900)).toBe(1);
    expect(
      await api.refusals('configureStory', {
        daysPerChapter: 0,
        dimensions: [{ dimension: 'RIVAL', monthlyRate: 0.5 }],
      }),
    ).toEqual(['INVALID_INPUT at daysPerChapter', 'INVALID_INPUT at dimensions.0.monthlyRate']);
  });
});
