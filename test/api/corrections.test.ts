import { interaction } from '../support/api.js';
import { describeApi } from '../support/stores.js';

describeApi((api) => {
  const correct = async (mutation, input) =>
    (await api.mutate(mutation, input, 'correction { id }')).correction.id;
  const undo = (correction) => api.mutate('undoCorrection', { correction });
  const found = async (query) =>
    (
      await api.read(`search(query: "${query}") { nodes { interaction { label } } }`)
    ).search.nodes.map((hit) => hit.interaction.label);

  it('amends what is given, removes what is null, and keeps the rest', async () => {
    const [key] = await api.record({ attitude: 5, proximity: 5, tie: 'FRIEND', tags: ['oath'] });
    const { interaction } = await api.mutate(
      'amendInteraction',
      { interaction: key, label: 'Open Feud', attitudeWord: 'hostile', tie: null },
      'interaction { key label attitude { value } tie tags }',
    );
    expect(interaction).toEqual({
      key,
      label: 'Open Feud',
      attitude: { value: 1 },
      tie: null,
      tags: ['oath'],
    });
    expect(await api.pair('strength ties')).toEqual({ strength: -1, ties: [] });
    expect(await found('feud')).toEqual(['Open Feud']);
  });

  it('holds an amendment to the rules of ingestion', async () => {
    await api.ingest({
      chapters: [
        { number: 1, text: 'Mara pressed the key into his hand.' },
        { number: 2, text: 'He kept it.' },
      ],
    });
    const [key] = await api.record({});
    expect(
      await api.refusals('amendInteraction', {
        interaction: key,
        label: 'Negative',
        context: null,
        target: 'Nobody',
        evidence: { quote: 'Never said.' },
      }),
    ).toEqual([
      'REQUIRED at context',
      'SUBJECT_NOT_FOUND at target',
      'VAGUE_LABEL at label',
      'QUOTE_NOT_FOUND at evidence.quote',
    ]);
    expect(
      await api.mutate(
        'amendInteraction',
        { interaction: key, evidence: { quote: 'He kept it.' } },
        'interaction { at { chapter } }',
      ),
    ).toEqual({ interaction: { at: { chapter: 2 } } });
  });

  it('undoes one correction and leaves the later ones', async () => {
    const [key] = await api.record({ attitude: 5 });
    const first = await correct('amendInteraction', {
      interaction: key,
      label: 'Open Feud',
      reason: 'Misread',
    });
    await correct('amendInteraction', { interaction: key, attitude: 2 });
    await undo(first);
    expect(await api.pair('label attitude { value }')).toEqual({
      label: 'Secret Alliance',
      attitude: { value: 2 },
    });
    expect(
      (await api.read('corrections { nodes { kind summary reason undone } }')).corrections.nodes,
    ).toEqual([
      {
        kind: 'AMENDMENT',
        summary: 'Amended the attitude of "Secret Alliance".',
        reason: null,
        undone: false,
      },
      {
        kind: 'AMENDMENT',
        summary: 'Amended the label of "Secret Alliance".',
        reason: 'Misread',
        undone: true,
      },
    ]);
  });

  it('retracts an interaction from everything derived, until that is undone', async () => {
    const [key] = await api.record({ attitude: 5 });
    await api.embedded();
    const retraction = await correct('retractInteraction', { interaction: key });
    expect([
      await api.pair('label'),
      await found('alliance'),
      await api.read('characters { totalCount }'),
    ]).toEqual([null, [], { characters: { totalCount: 0 } }]);
    expect(await api.refusals('retractInteraction', { interaction: key })).toEqual([
      'INTERACTION_NOT_FOUND at interaction',
    ]);
    await undo(retraction);
    expect(await found('alliance')).toEqual(['Secret Alliance']);
  });

  it('purges for good, so that a retried request brings nothing back', async () => {
    const request = {
      requestId: 'r',
      interactions: [interaction({ label: 'Hidden Shame' }), interaction()],
    };
    const {
      interactions: [{ key }],
    } = await api.ingest(request, 'interactions { key }');
    const amendment = await correct('amendInteraction', {
      interaction: key,
      context: 'Shame deepens.',
    });
    await api.mutate('purgeInteraction', { interaction: key });

    expect(await api.ingest(request, 'interactions { label }')).toEqual({
      interactions: [{ label: 'Secret Alliance' }],
    });
    expect(await api.refusals('undoCorrection', { correction: amendment })).toEqual([
      'CORRECTION_NOT_FOUND at correction',
    ]);
    const stored = JSON.stringify(await api.service.store.read([{ story: api.story }]));
    expect(stored).toContain('Secret Alliance');
    expect(stored).not.toContain('Shame');
  });

  it('ends a tie from both sides without erasing its past', async () => {
    await api.record(
      { tie: 'EMPLOYER', at: { chapter: 1 } },
      { tie: 'FRIEND', at: { chapter: 1 } },
      { tie: 'EMPLOYER', at: { chapter: 2 } },
    );
    const ending = await correct('endTie', {
      source: 'Tobin',
      target: 'Mara',
      tie: 'EMPLOYEE',
      at: { chapter: 3 },
    });
    expect([await api.pair('ties', { chapter: 2 }), await api.pair('ties')]).toEqual([
      { ties: ['EMPLOYER', 'FRIEND'] },
      { ties: ['FRIEND'] },
    ]);
    expect(
      await api.refusals('endTie', { source: 'Mara', target: 'Tobin', tie: 'SPOUSE' }),
    ).toEqual(['TIE_NOT_FOUND at tie']);
    await undo(ending);
    expect(await api.pair('ties')).toEqual({ ties: ['EMPLOYER', 'FRIEND'] });
  });

  it('does not create a story to correct', async () => {
    expect(await api.refusals('retractInteraction', { interaction: 'i_0' })).toEqual([
      'STORY_NOT_FOUND at story',
    ]);
    expect(await api.read('key')).toBeNull();
  });
});
