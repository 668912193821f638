import { describeApi } from '../support/stores.js';

const adjust = (source, target, change, more = {}) => ({
  adjustment: { source, target, dimension: 'POLITICAL', change, reason: 'A favour' },
  ...more,
});
const speech = (speaker, stance, more = {}) => ({
  speech: { speaker, topic: 'Land', stance, ...more },
});
const vote = (support, oppose, more = {}) => ({
  vote: { topic: 'land', support, oppose, ...more },
});

describeApi((api) => {
  const record = (events, selection = '', more = {}) =>
    api.mutate('recordEvents', { events, ...more }, selection);
  const effectsOf = async (events, more = {}) => {
    const { changes } = await record(
      events,
      'changes { nodes { source { name } target { name } dimension difference } }',
      more,
    );
    return changes.nodes
      .map(
        ({ source, target, dimension, difference }) =>
          `${source.name}>${target.name} ${dimension} ${difference.toFixed(2)}`,
      )
      .sort();
  };

  it.each([
    [
      vote(['A', 'B'], ['C'], { abstain: ['D'] }),
      [
        'A>B POLITICAL 0.10',
        'A>C POLITICAL -0.08',
        'B>A POLITICAL 0.10',
        'B>C POLITICAL -0.08',
        'C>A POLITICAL -0.08',
        'C>B POLITICAL -0.08',
      ],
    ],
    [{ reaction: { speaker: 'A', reactor: 'B', type: 'INTEREST' } }, ['A>B PERSONAL 0.05']],
    [{ reaction: { speaker: 'A', reactor: 'B', type: 'SKEPTICISM' } }, ['A>B PERSONAL -0.03']],
    [
      { interjection: { speaker: 'A', interjector: 'B', type: 'SUPPORT' } },
      ['A>B PERSONAL 0.05', 'A>B POLITICAL 0.08'],
    ],
    [
      { interjection: { speaker: 'A', interjector: 'B', type: 'CHALLENGE' } },
      ['A>B POLITICAL -0.08'],
    ],
    [
      { interjection: { speaker: 'A', interjector: 'B', type: 'EMOTIONAL' } },
      ['A>B PERSONAL -0.10'],
    ],
    [{ manoeuvre: { actor: 'A', target: 'B', effect: 'HARMFUL' } }, ['B>A POLITICAL -0.15']],
    [{ social: { actor: 'A', target: 'B', effect: 'HELPFUL' } }, ['B>A PERSONAL 0.08']],
    [adjust('A', 'B', 7), ['A>B POLITICAL 1.00']],
  ])('gives %j its default effects', async (event, effects) => {
    expect(await effectsOf([event])).toEqual(effects);
  });

  it('lets a speech move those with an earlier position, or only its audience', async () => {
    await record([speech('A', 'SUPPORT'), speech('N', 'NEUTRAL'), vote([], ['B'])]);
    expect(await effectsOf([speech('C', 'SUPPORT')])).toEqual([
      'A>C POLITICAL 0.05',
      'B>C POLITICAL -0.05',
    ]);
    expect(await effectsOf([speech('D', 'OPPOSE', { audience: ['B', 'N'] })])).toEqual([
      'B>D POLITICAL 0.05',
    ]);
    expect(await effectsOf([speech('E', 'NEUTRAL')])).toEqual([]);
    expect(
      (
        await api.read(
          'character(name: "C") { relationships { nodes { label strength target { name } } } }',
        )
      ).character.relationships.nodes,
    ).toEqual([
      { label: null, strength: 0, target: { name: 'A' } },
      { label: null, strength: 0, target: { name: 'B' } },
    ]);
  });

  it('shows a change with its cause, importance, impact and tags', async () => {
    await record([
      adjust('Mara', 'Tobin', 0.5),
      adjust('Mara', 'Tobin', -0.25, {
        id: 'e2',
        importance: 0.1,
        emotionalImpact: -1,
        tags: ['debt'],
      }),
    ]);
    expect(
      (
        await api.pair(
          'changes { nodes { oldValue newValue reason importance emotionalImpact tags event { givenId } } }',
        )
      ).changes.nodes,
    ).toEqual([
      {
        oldValue: 0.5,
        newValue: 0.25,
        reason: 'A favour',
        importance: 0.1,
        emotionalImpact: -1,
        tags: ['debt'],
        event: { givenId: 'e2' },
      },
      {
        oldValue: 0,
        newValue: 0.5,
        reason: 'A favour',
        importance: 0.8,
        emotionalImpact: null,
        tags: [],
        event: { givenId: null },
      },
    ]);
  });

  it('records an id once, even after it is retracted', async () => {
    const once = adjust('Mara', 'Tobin', 0.25, { id: 'e1' });
    expect(await record([once, once], 'skipped created { name }')).toEqual({
      skipped: ['e1'],
      created: [{ name: 'Mara' }, { name: 'Tobin' }],
    });
    expect(await api.pair('strength')).toEqual({ strength: 0.25 });
    await api.mutate('retractEvent', { event: 'e1' });
    expect(await record([once], 'skipped')).toEqual({ skipped: ['e1'] });
    expect(await api.pair('strength')).toBeNull();
  });

  it('refuses every bad event at once, and unknown names when strict', async () => {
    await api.ingest({ characters: [{ name: 'Cato' }], concepts: [{ name: 'Land' }] });
    const events = [
      {},
      vote(['Cato'], ['cato']),
      adjust('Cato', 'Land', 1),
      speech('Kato', 'SUPPORT'),
      { custom: { kind: 'duel', participants: [] } },
    ];
    expect((await api.refusals('recordEvents', { events, strict: true })).sort()).toEqual([
      'INVALID_INPUT at events.0',
      'KIND_CONFLICT at events.2.adjustment.target',
      'SELF_RELATIONSHIP at events.1.vote.oppose.0',
      'SUBJECT_NOT_FOUND at events.3.speech.speaker',
      'UNKNOWN_EVENT_KIND at events.4.custom.kind',
    ]);
  });

  it("plays a story's own kind, in a dry run and for real", async () => {
    const effects = [
      { of: 'taker', towards: 'briber', dimension: 'POLITICAL', change: 0.3 },
      { of: 'witnesses', towards: 'taker', dimension: 'PERSONAL', change: -0.2 },
    ];
    await api.mutate('configureStory', { eventKinds: [{ name: 'Bribe', effects }] });
    const participants = Object.entries({ briber: ['A'], taker: ['B'], witnesses: ['C', 'D'] }).map(
      ([part, names]) => ({ part, names }),
    );
    const bribe = [{ custom: { kind: 'bribe', participants } }];
    const expected = ['B>A POLITICAL 0.30', 'C>B PERSONAL -0.20', 'D>B PERSONAL -0.20'];
    expect(await effectsOf(bribe, { dryRun: true })).toEqual(expected);
    expect(await api.read('events { totalCount } characters { totalCount }')).toEqual({
      events: { totalCount: 0 },
      characters: { totalCount: 0 },
    });
    expect(await effectsOf(bribe)).toEqual(expected);
  });

  it('derives past votes anew when they are made to pull, by how divided they were', async () => {
    await record([vote(['Mara', 'Tobin', 'C'], ['D']), vote(['Mara', 'Tobin'], ['C', 'D'])]);
    await api.mutate('configureStory', {
      eventKinds: [
        {
          name: 'vote',
          effects: [
            {
              of: 'support',
              towards: 'support',
              dimension: 'POLITICAL',
              change: 0.5,
              pulls: true,
              byDivision: true,
            },
          ],
        },
      ],
    });
    expect(await api.pair('strength')).toEqual({ strength: 0.25 + 0.5 * 0.75 });
  });

  it('advances time with no event, and never back', async () => {
    await record([adjust('Mara', 'Tobin', 1)]);
    await api.mutate('advanceTime', { days: 90 });
    expect((await api.pair('strength')).strength).toBeCloseTo(0.76, 10);
    expect(await api.refusals('advanceTime', { to: { day: 5 } })).toEqual(['INVALID_MOMENT at to']);
  });

  it('searches speeches and reasons, apart from interactions', async () => {
    await record([
      speech('A', 'SUPPORT', { content: 'The veterans need farms.' }),
      adjust('A', 'B', 0.1),
      vote(['A'], ['B']),
    ]);
    const { searchEvents, search } = await api.read(
      'searchEvents(query: "veteran farm") { nodes { event { kind } } } search(query: "veteran") { nodes { score } }',
    );
    expect([searchEvents.nodes.map(({ event }) => event.kind), search.nodes]).toEqual([
      ['speech', 'adjustment'],
      [],
    ]);
  });

  it("takes keys of the caller's own, and filters by attributes", async () => {
    const smith = (key, value) => ({
      key,
      name: 'John Smith',
      attributes: [{ name: 'party', value }],
    });
    await api.ingest({ characters: [smith('NPC-1', 'Whig'), smith('NPC-2', 'Whig')] });
    await api.ingest({ characters: [smith('npc-2', 'Tory')] });
    await record([adjust('npc-1', 'NPC-2', 0.5)], '', { strict: true });
    expect(
      await api.read(
        'characters(attributes: [{ name: "Party", value: "tory" }]) { nodes { key attributes { value } } }',
      ),
    ).toEqual({
      characters: { nodes: [{ key: 'NPC-2', attributes: [{ value: 'Tory' }] }] },
    });
  });

  it('keeps a vote when one of its voters is removed', async () => {
    await record([vote(['Mara', 'Tobin', 'Ghost'], [])]);
    await api.mutate('removeCharacter', { character: 'Ghost' });
    expect([await api.pair('strength'), await api.read('characters { totalCount }')]).toEqual([
      { strength: 0.1 },
      { characters: { totalCount: 2 } },
    ]);
  });

  describe('stance', () => {
    const bondsTo = (strengths) =>
      record(
        strengths.flatMap(([strength, stance], index) => [
          speech(`P${index}`, stance),
          ...[strength].flat().map((change) => adjust('Me', `P${index}`, change)),
        ]),
      );

    it.each([
      ['a bond of just 0.3, however it was summed', [[[0.1, 0.1, 0.1], 'SUPPORT']], 'NEUTRAL', 0],
      [
        'a pull of just 0.2',
        [
          [0.6, 'SUPPORT'],
          [0.4, 'SUPPORT'],
        ],
        'NEUTRAL',
        0.2,
      ],
      [
        'a pull above 0.2',
        [
          [0.6, 'OPPOSE'],
          [0.5, 'OPPOSE'],
          [0.9, 'NEUTRAL'],
        ],
        'OPPOSE',
        -0.22,
      ],
      ['one close ally', [[0.8, 'SUPPORT']], 'SUPPORT', 0.16],
      ['one bitter enemy', [[-0.8, 'SUPPORT']], 'OPPOSE', -0.16],
      [
        'a close ally against the sum',
        [
          [0.8, 'SUPPORT'],
          [0.5, 'OPPOSE'],
          [0.5, 'OPPOSE'],
        ],
        'NEUTRAL',
        -0.04,
      ],
    ])('with %s', async (_, bonds, stance, influence) => {
      await bondsTo(bonds);
      const { character } = await api.read(
        'character(name: "Me") { stance(topic: "LAND") { stance influence } }',
      );
      expect(character.stance).toEqual({ stance, influence: expect.closeTo(influence, 10) });
    });

    it('leaves a conviction alone, and keeps a decision as it was made', async () => {
      await bondsTo([[0.8, 'SUPPORT']]);
      expect(
        await api.read('character(name: "Me") { stance(topic: "land", base: OPPOSE) { stance } }'),
      ).toEqual({ character: { stance: { stance: 'OPPOSE' } } });
      await api.mutate('recordDecision', { character: 'Me', topic: 'land' });
      await record([vote([], ['P0'])]);
      const { events, character } = await api.read(
        'character(name: "P0") { position(topic: "land") } events(where: { kinds: ["decision"] }) { nodes { decision { reasoning factors { position } } } }',
      );
      expect([character.position, events.nodes]).toEqual([
        'OPPOSE',
        [
          {
            decision: {
              reasoning: 'Me supports land, swayed by their ally P0 (0.80), who supports it.',
              factors: [{ position: 'SUPPORT' }],
            },
          },
        ],
      ]);
    });
  });
});
