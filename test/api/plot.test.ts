import { describeRules } from '../support/stores.js';

const MURDER = {
  killer: 'James Butler',
  victim: 'Victor Ashford',
  framedSuspect: 'Margaret Ashford',
  at: { date: '1926-10-01T21:30' },
  location: 'Study',
};

describeRules((api) => {
  const killers = async (asOf = null) =>
    (await api.read('characters(role: KILLER) { nodes { name } }', asOf)).characters.nodes.map(
      ({ name }) => name,
    );

  it('forgives the spelling of a role, and keeps an unknown one with a warning', async () => {
    const spellings = [
      'framed suspect',
      'Framed-Suspect',
      'red herring',
      'framed',
      'betrayal',
      'The Murderer',
      'witnesses',
      'key witnes',
      'constructor',
    ];
    const { warnings, story } = await api.ingest(
      { characters: [{ name: 'Tom', roles: spellings }] },
      'warnings { code message path } story { character(name: "Tom") { roles primaryRole isGuilty isImplicated roleDetails { word } } }',
    );
    expect(story.character).toMatchObject({
      roles: ['FRAMED_SUSPECT', 'BETRAYER', 'KILLER', 'WITNESS', 'OTHER'],
      primaryRole: 'FRAMED_SUSPECT',
      isGuilty: true,
      isImplicated: true,
    });
    expect(story.character.roleDetails.flatMap(({ word }) => word ?? [])).toEqual([
      'key witnes',
      'constructor',
    ]);
    expect(warnings[0]).toEqual({
      code: 'UNKNOWN_ROLE',
      message: expect.stringContaining('nearest is WITNESS'),
      path: ['characters', '0', 'roles', '7'],
    });
  });

  it('holds a role back until its chapter, by default the last so far', async () => {
    await api.ingest({ characters: [{ name: 'Tom', roles: ['witness'], revealedIn: 1 }] });
    await api.ingest({
      chapters: [{ number: 5, text: 'The end.' }],
      characters: [{ name: 'Tom', roles: ['killer'], apparentMotive: 'Debt' }],
    });
    const tom = async (chapter) =>
      (await api.read('character(name: "Tom") { roles isGuilty apparentMotive }', { chapter }))
        .character;
    expect([await tom(4), await tom(5)]).toEqual([
      { roles: ['WITNESS'], isGuilty: false, apparentMotive: null },
      { roles: ['KILLER', 'WITNESS'], isGuilty: true, apparentMotive: 'Debt' },
    ]);
    await api.mutate('removeRole', { character: 'Tom', role: 'murderer' });
    expect(await killers()).toEqual([]);
  });

  it('tells the killer of chapter 3 only in chapter 30, and no longer once it is retracted', async () => {
    const { actions } = await api.ingest(
      {
        actions: [
          { actor: 'James', verb: 'KILLED', target: 'Victor', at: { chapter: 3 }, revealedIn: 30 },
        ],
      },
      'actions { key }',
    );
    expect([
      await killers({ chapter: 29 }),
      await killers({ chapter: 30 }),
      await killers({ day: 21 }),
    ]).toEqual([[], ['James'], ['James']]);
    expect(
      await api.read('actions { totalCount } characters { totalCount }', { chapter: 29 }),
    ).toEqual({ actions: { totalCount: 0 }, characters: { totalCount: 0 } });
    await api.mutate('retractAction', { action: actions[0].key });
    expect(await killers()).toEqual([]);
  });

  it("grounds an action's quote, when it is written or when its text arrives", async () => {
    const seen = (quote) => ({
      actor: 'Tom',
      verb: 'WITNESSED',
      at: { day: 1 },
      evidence: { quote, chapter: 1 },
    });
    await api.ingest({ actions: [seen('Tom saw it.')] });
    await api.ingest({ chapters: [{ number: 1, text: 'Alas. Tom saw it.' }] });
    expect((await api.read('actions { nodes { evidence { start } } }')).actions.nodes).toEqual([
      { evidence: { start: 6 } },
    ]);
    expect(
      await api.refusals('ingest', {
        actions: [seen('Tom slept.'), { actor: 'Tom', verb: 'KILLED', at: { day: 1 } }],
      }),
    ).toEqual(['QUOTE_NOT_FOUND at actions.0.evidence.quote', 'REQUIRED at actions.1.target']);
  });

  it('writes a murder from its constraints, as a timeline that passes the check', async () => {
    await api.mutate('plotMurder', {
      ...MURDER,
      accomplices: ['Rose'],
      witnesses: ['Tom'],
      detective: 'Ida',
    });
    const { actions, plotCheck, character, framings } = await api.read(`
      actions { nodes { actor { name } verb target { name } at { date } } } plotCheck { problems { code } } character(name: "Rose") { roles }
      framings: actions(involving: "Margaret Ashford", location: "the STUDY") { nodes { motive } }`);
    expect(
      actions.nodes.map(
        ({ at, actor, verb, target }) =>
          `${at.date.slice(11, 16)} ${actor.name} ${verb} ${target.name}`,
      ),
    ).toEqual([
      '20:30 James Butler ALLIED_WITH Rose',
      '21:30 James Butler KILLED Victor Ashford',
      '21:30 Tom WITNESSED Victor Ashford',
      '21:31 James Butler FRAMED Margaret Ashford',
      '22:00 Ida DISCOVERED Victor Ashford',
    ]);
    expect([plotCheck.problems, character.roles, framings.nodes]).toEqual([
      [],
      ['ACCOMPLICE', 'ALLY'],
      [{ motive: 'deflect suspicion' }],
    ]);
  });

  it('refuses constraints that contradict themselves', async () => {
    const { userErrors } = await api.attempt('plotMurder', {
      ...MURDER,
      framedSuspect: 'James Butler',
    });
    expect(userErrors).toEqual([
      {
        code: 'PLOT_CONTRADICTION',
        path: ['framedSuspect'],
        message: expect.stringContaining('James Butler is both the killer and the framed suspect'),
      },
    ]);
    expect(await api.read('key')).toBeNull();
  });
});
