import { interaction } from '../support/api.js';
import { describeApi } from '../support/stores.js';

describeApi((api) => {
  it('writes all six types, each with its own words', async () => {
    const pairs = [
      ['Mara', 'Tobin'],
      ['Mara', 'Honour'],
      ['Mara', 'The Mill'],
      ['Honour', 'Debt'],
      ['Debt', 'The Mill'],
      ['The Mill', 'The Guild'],
    ];
    const { interactions, created } = await api.ingest(
      {
        concepts: [{ name: 'Honour' }, { name: 'Debt' }],
        entities: [{ name: 'The Mill' }, { name: 'The Guild' }],
        interactions: pairs.map(([source, target]) =>
          interaction({ source, target, attitude: 5, proximity: 1 }),
        ),
      },
      'interactions { type attitude { word } proximity { word } } created { __typename }',
    );
    expect(
      interactions.map(
        ({ type, attitude, proximity }) => `${type} ${attitude.word} ${proximity.word}`,
      ),
    ).toEqual([
      'HAS_RELATIONSHIP_WITH close stranger',
      'ENGAGES_WITH passionate unfamiliar',
      'ASSOCIATED_WITH strongly-positive distant',
      'RELATES_TO integral loosely-related',
      'INVOLVES central tangential',
      'CONNECTED_TO integrated distantly-connected',
    ]);
    expect(created.map(({ __typename }) => __typename)).toEqual([
      'Concept',
      'Concept',
      'Entity',
      'Entity',
      'Character',
      'Character',
    ]);
  });

  it('reports every problem at once, and writes nothing', async () => {
    const refusals = await api.refusals('ingest', {
      concepts: [{ name: 'Honour' }, { name: ' ' }],
      interactions: [
        interaction(),
        interaction({ reasoning: '', label: 'Very positive', attitude: 6, confidence: 2 }),
        interaction({ source: 'Honour', evidence: { quote: 'One. Two. Three. Four.' } }),
        interaction({ target: 'mara', proximityWord: 'cosy', at: { day: 1, chapter: 1 } }),
        interaction({ attitude: 1, attitudeWord: 'close', evidence: { quote: '', chapter: -1 } }),
        interaction({ target: 'Honour', tie: 'FRIEND', mutual: true }),
      ],
    });
    expect(refusals.sort()).toEqual([
      'INVALID_INPUT at interactions.1.confidence',
      'INVALID_INPUT at interactions.4.evidence.chapter',
      'INVALID_INPUT at interactions.5.mutual',
      'INVALID_INPUT at interactions.5.tie',
      'INVALID_MOMENT at interactions.3.at',
      'INVALID_WORD at interactions.3.proximityWord',
      'LEVEL_MISMATCH at interactions.4.attitudeWord',
      'LEVEL_OUT_OF_RANGE at interactions.1.attitude',
      'QUOTE_TOO_LONG at interactions.2.evidence.quote',
      'REQUIRED at concepts.1.name',
      'REQUIRED at interactions.1.reasoning',
      'REQUIRED at interactions.4.evidence.quote',
      'SELF_RELATIONSHIP at interactions.3.target',
      'UNSUPPORTED_PAIRING at interactions.2.target',
      'VAGUE_LABEL at interactions.1.label',
    ]);
    expect(await api.read('key')).toBeNull();
  });

  it('keeps provenance, and filters by it', async () => {
    const before = Date.now();
    await api.record(
      { confidence: 0.5, importance: 0.9, emotionalImpact: -0.2, tags: ['Oath', 'night'] },
      { label: 'Small Talk' },
    );
    const { tagged, important } = await api.read(`
      tagged: interactions(where: { tags: ["oath"] }) { nodes { confidence importance emotionalImpact tags origin recordedAt } }
      important: interactions(where: { importance: { min: 0.95 } }) { totalCount }`);
    expect(tagged.nodes).toEqual([
      {
        confidence: 0.5,
        importance: 0.9,
        emotionalImpact: -0.2,
        tags: ['Oath', 'night'],
        origin: 'DIRECT',
        recordedAt: expect.any(String),
      },
    ]);
    expect(Date.parse(tagged.nodes[0].recordedAt)).toBeGreaterThanOrEqual(before);
    expect(important.totalCount).toBe(0);
  });

  it('answers a repeated request without writing, and refuses its id for another', async () => {
    const request = { requestId: 'r1', interactions: [interaction()] };
    const first = await api.ingest(request, 'interactions { key }');
    expect(
      await api.ingest({ ...request, chapters: null }, 'interactions { key } created { name }'),
    ).toEqual({ ...first, created: [] });
    expect(await api.refusals('ingest', { ...request, characters: [{ name: 'Ode' }] })).toEqual([
      'REQUEST_ID_REUSED at requestId',
    ]);
    expect((await api.pair('history { totalCount }')).history.totalCount).toBe(1);
  });

  it('finds a subject by key, id, name or alias, and lists those that an alias fits', async () => {
    await api.ingest({
      characters: [
        { name: 'Mara Vale', aliases: ['Mara', 'Miss Vale'] },
        { name: 'Ode Vale', aliases: ['Miss Vale'] },
      ],
    });
    const { character } = await api.read('character(name: "MARA") { id key }', { chapter: 1 });
    for (const name of [character.key, character.id, 'mara  vale']) {
      expect(await api.read(`character(name: "${name}") { name }`)).toEqual({
        character: { name: 'Mara Vale' },
      });
    }
    expect(await api.read('character(name: "Nobody") { name }')).toEqual({ character: null });
    await expect(api.read('character(name: "Miss Vale") { name }')).rejects.toThrow(
      /AMBIGUOUS_NAME.*Mara Vale.*Ode Vale/,
    );
    expect(
      await api.refusals('ingest', { interactions: [interaction({ source: 'Miss Vale' })] }),
    ).toEqual(['AMBIGUOUS_NAME at interactions.0.source']);
  });

  it('warns of a new name that is one slip from a known one', async () => {
    await api.record({});
    expect(
      await api.ingest(
        { interactions: [interaction({ target: 'Tobyn' })] },
        'warnings { code message } created { name }',
      ),
    ).toEqual({
      created: [{ name: 'Tobyn' }],
      warnings: [
        { code: 'SIMILAR_NAME', message: '"Tobyn" is a new character. Did you mean "Tobin"?' },
      ],
    });
  });

  it('corrects the kind of a name that was only assumed to be a character', async () => {
    await api.record({ target: 'Honour', attitude: 5 });
    await api.ingest({ concepts: [{ name: 'honour' }] });
    expect(await api.pair('type attitude { word }', null, 'Mara', 'Honour')).toEqual({
      type: 'ENGAGES_WITH',
      attitude: { word: 'passionate' },
    });
    expect(await api.refusals('ingest', { entities: [{ name: 'Honour' }] })).toEqual([
      'KIND_CONFLICT at entities.0.name',
    ]);
    expect(await api.refusals('changeSubjectKind', { subject: 'Mara', kind: 'ENTITY' })).toEqual([
      'UNSUPPORTED_PAIRING at kind',
    ]);
  });

  it('gives text back as it went in', async () => {
    const text = `'}) DETACH DELETE n // "; DROP TABLE entries; <b>\u0000 🗝️ \ud83d $x`;
    await api.record({ source: text, label: text, evidence: { quote: text } });
    expect(
      (await api.read('interactions { nodes { source { name } label evidence { quote } } }'))
        .interactions.nodes,
    ).toEqual([{ source: { name: text }, label: text, evidence: { quote: text } }]);
    expect(await api.refusals('ingest', { story: 'a\u0000b' })).toEqual(['INVALID_INPUT at story']);
  });
});
