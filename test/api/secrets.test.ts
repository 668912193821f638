import fc from 'fast-check';
import { interaction, newStoryId } from '../support/api.js';
import { everyField } from '../support/every-field.js';
import { describeApi, describeRules } from '../support/stores.js';

const NAMES = ['Mara', 'Tobin', 'Ode'];
const THEFT = {
  source: 'Tobin',
  target: 'Mara',
  label: 'Theft',
  attitude: 1,
  tie: 'ENEMY',
  knownTo: ['Tobin'],
};
const deed = (source, target, change, reason, more = {}) => ({
  adjustment: { source, target, change, reason, dimension: 'PERSONAL' },
  ...more,
});

const readerOf =
  (api) =>
  async (knownBy, selection, asOf = null) =>
    (
      await api.ask(
        `query ($id: ID!, $asOf: MomentInput, $knownBy: String) { story(id: $id, asOf: $asOf, knownBy: $knownBy) { ${selection} } }`,
        { id: api.story, asOf, knownBy },
      )
    ).story;

describeApi((api) => {
  const read = readerOf(api);
  const chapter = fc.integer({ min: 1, max: 3 });
  const fact = fc.record({
    isEvent: fc.boolean(),
    chapter,
    people: fc.shuffledSubarray(NAMES, { minLength: 3 }),
    knownTo: fc.option(fc.subarray(NAMES), { freq: 3 }),
    sharedIn: fc.option(chapter, { freq: 2 }),
  });
  const selections = everyField(
    {
      ...Object.fromEntries(['name', 'source', 'from'].map((name) => [name, '"Mara"'])),
      ...Object.fromEntries(['target', 'to'].map((name) => [name, '"Tobin"'])),
      ...Object.fromEntries(['query', 'about', 'topic'].map((name) => [name, '"otter zebra"'])),
      ...{ number: 2, id: '"none"', format: 'CSV' },
    },
    // These differ between any two stories, or are refused under a lens.
    /^(?:id|key|title|recordedAt|endCursor|verification|readingEstimate)$/,
  );

  /** `twist` changes all that there is to a fact which Mara should not know by then. */
  async function tell(facts, upTo, twist) {
    api.story = newStoryId();
    const told = facts.map(({ chapter, knownTo, sharedIn, people, isEvent }, index) => {
      const isKnown = !knownTo || knownTo.includes('Mara') || (sharedIn ?? Infinity) <= upTo;
      const isTwisted = twist && !(isKnown && chapter <= upTo);
      const [source, target] = isTwisted ? people.toReversed() : people;
      const word = isTwisted ? 'zebra' : 'otter';
      const quote = `Somebody saw ${word} number ${index}.`;
      return { isEvent, chapter, knownTo, sharedIn, source, target, isTwisted, word, quote };
    });
    const textOf = (number) =>
      [
        `The ${twist && number > upTo ? 'zebra' : 'otter'} swam past Ode.`,
        ...told.filter((one) => one.chapter === number && !one.isEvent).map(({ quote }) => quote),
      ].join(` ${'It rained on. '.repeat(40)}\n\n`);
    await api.ingest({
      chapters: [1, 2, 3].map((number) => ({ number, text: textOf(number) })),
      characters: NAMES.map((name) => ({ name, key: name, revealedIn: 0 })),
    });
    for (const { isEvent, chapter, knownTo, sharedIn, isTwisted, word, quote, ...pair } of told) {
      const event = deed(pair.source, pair.target, isTwisted ? -0.5 : 0.5, `An ${word}.`);
      const feeling = isTwisted ? { attitude: 1, tie: 'ENEMY' } : { attitude: 5, tie: 'FRIEND' };
      const [secret] = isEvent
        ? (
            await api.mutate(
              'recordEvents',
              { events: [{ ...event, knownTo, at: { chapter } }] },
              'events { key }',
            )
          ).events.map(({ key }) => key)
        : await api.record({ ...pair, ...feeling, knownTo, label: word, evidence: { quote } });
      if (knownTo && sharedIn)
        await api.mutate('shareSecret', { secret, with: ['Mara'], at: { chapter: sharedIn } });
    }
    await api.embedded();
    const answers = [];
    for (const selection of selections)
      answers.push(await read('Mara', selection, upTo === 3 ? null : { chapter: upTo }));
    return answers;
  }

  it('lets nothing past asOf or knownBy make any difference to any field', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fact, { minLength: 4, maxLength: 6 }),
        chapter,
        async (facts, upTo) => {
          const plain = await tell(facts, upTo, false);
          expect(JSON.stringify(plain)).toContain('The otter swam');
          expect(await tell(facts, upTo, true)).toEqual(plain);
        },
      ),
      { seed: 7, numRuns: 6, endOnFailure: true },
    );
  });
});

describeRules((api) => {
  const read = readerOf(api);
  const PAIR = 'relationship(source: "Tobin", target: "Mara") { ties strength }';
  const labels = async (knownBy, asOf = null) =>
    (await read(knownBy, 'interactions { nodes { label } }', asOf)).interactions.nodes.map(
      ({ label }) => label,
    );

  it('keeps a secret from all whom it does not list, the victim included', async () => {
    await api.record(THEFT);
    expect((await read('Tobin', PAIR)).relationship).toMatchObject({ ties: ['ENEMY'] });
    expect(await read('Mara', `${PAIR} characters { nodes { name } }`)).toEqual({
      relationship: null,
      characters: { nodes: [{ name: 'Mara' }] },
    });
    expect(await labels(null)).toEqual(['Theft']);
  });

  it('lets someone learn it later, and takes that back on undo', async () => {
    const [secret] = await api.record({ ...THEFT, at: { day: 1 } });
    const { correction } = await api.mutate(
      'shareSecret',
      { secret, with: ['Mara'], at: { day: 5 } },
      'correction { key summary }',
    );
    expect(correction.summary).toBe('Shared "Theft" with Mara.');
    expect([await labels('Mara', { day: 4 }), await labels('Mara')]).toEqual([[], ['Theft']]);
    const knowers = async (asOf) =>
      (await api.read('interactions { nodes { knownTo { name } } }', asOf)).interactions.nodes[0]
        .knownTo;
    expect(await knowers({ day: 4 })).toEqual([{ name: 'Tobin' }]);
    expect(await knowers(null)).toEqual([{ name: 'Tobin' }, { name: 'Mara' }]);
    await api.mutate('undoCorrection', { correction: correction.key });
    expect(await labels('Mara')).toEqual([]);
  });

  it('keeps who knows through an amendment, a merge, a fork and each export', async () => {
    const [secret] = await api.record(THEFT, { label: 'Told Nobody', knownTo: [] });
    await api.ingest({ characters: [{ name: 'Ode' }, { name: 'The stranger' }] });
    await api.mutate('shareSecret', { secret, with: ['The stranger'] });
    await api.mutate('amendInteraction', { interaction: secret, label: 'Robbery' });
    await api.mutate('mergeCharacters', { character: 'The stranger', into: 'Ode' });
    const original = api.story;
    const exported = async (format) =>
      (await api.read(`export(format: ${format}) { text }`)).export;
    const files = { 'a.jsonl': await exported('JSONL'), 'a.csv': await exported('CSV') };
    const expected = async () =>
      expect([await labels('Mara'), await labels('Ode')]).toEqual([[], ['Robbery']]);
    await expected();
    await api.mutate('forkStory', { story: original, as: (api.story = newStoryId()) });
    await expected();
    for (const [filename, { text }] of Object.entries(files)) {
      api.story = newStoryId();
      await api.mutate('importStory', {
        files: [{ filename, contentBase64: Buffer.from(text).toString('base64') }],
      });
      await expected();
    }
  });

  it('gives other ids under knownBy, which arguments still take', async () => {
    await api.record(THEFT);
    const idBy = async (name) => (await read(name, 'character(name: "Mara") { id }')).character.id;
    expect(new Set([await idBy(null), await idBy('Mara'), await idBy('Tobin')]).size).toBe(3);
    expect(await api.read(`character(name: "${await idBy('Tobin')}") { name }`)).toEqual({
      character: { name: 'Mara' },
    });
  });

  it('refuses what would show all, an unknown knower, and sharing what is no secret', async () => {
    const [open] = await api.record({});
    for (const selection of ['export { text }', 'verification { findings { message } }'])
      await expect(read('Mara', selection)).rejects.toThrow('as known by someone');
    await expect(read('Nobody', 'key')).rejects.toThrow('SUBJECT_NOT_FOUND');
    expect(await api.refusals('shareSecret', { secret: open, with: ['Tobbin'] })).toEqual([
      'INVALID_INPUT at secret',
      'SUBJECT_NOT_FOUND at with.0',
    ]);
    expect(
      await api.refusals('ingest', {
        strict: true,
        interactions: [interaction({ knownTo: ['Tobbin'] })],
      }),
    ).toEqual(['SUBJECT_NOT_FOUND at interactions.0.knownTo.0']);
  });

  describe('a briefing', () => {
    const brief = async (name, args, knownBy = null) =>
      (await read(knownBy, `character(name: "${name}") { briefing(${args}) }`)).character.briefing;
    beforeEach(async () => {
      api.embedder.isDown = true;
      await api.ingest({ characters: [{ name: 'Mara', description: 'Keeps the <b>inn</b>.' }] });
      await api.record({ attitude: 5, tie: 'SIBLING', tieWord: 'twin' }, THEFT);
      await api.mutate('recordEvents', {
        events: [deed('Mara', 'Ode', -0.3, 'Ode breaks a jug.', { knownTo: ['Mara'] })],
      });
    });

    it('says who they are, how they stand and why, from what they know', async () => {
      expect(await brief('Mara', 'present: ["Tobin", "A pedlar"], about: "jug theft"')).toBe(
        [
          '# Mara',
          'Keeps the \\<b>inn\\</b>.',
          '',
          '## Those present',
          '- **Tobin**: Mara is their twin, and is very warm towards them (0.60).',
          '  - Day 0, Mara → Tobin: Secret Alliance. “Mara pressed the key into his hand.”',
          '- **A pedlar**: nothing has passed between them, as far as Mara knows.',
          '',
          '## What they recall about “jug theft”',
          '- Day 0, Ode breaks a jug. (source: Mara; target: Ode) A secret, known to Mara.',
        ].join('\n'),
      );
      expect(await brief('Tobin', 'about: "jug"')).toMatch(/^(?![^]*breaks)[^]*Theft/);
      expect(await brief('Tobin', 'about: "theft"', 'Mara')).not.toContain('Theft');
    });

    it.each([10, 40, 80])('stays within %i tokens, and still says who it is of', async (most) => {
      const text = await brief('Mara', `present: ["Tobin", "Ode"], maxTokens: ${most}`);
      expect(text).toMatch(/^# Mara/);
      expect(text.length).toBeLessThanOrEqual(most * 3.3);
      expect(text).not.toMatch(/## .*$/);
    });
  });
});
