import { DirectedGraph } from 'graphology';
import gexf from 'graphology-gexf';
import { interaction, newStoryId } from '../support/api.js';
import { readText } from '../support/reading.js';
import { describeApi } from '../support/stores.js';
import { archiveOf, exported, imported } from './files.js';

const WRITABLE = [
  `x'}) DETACH DELETE n //`,
  'a`b $story {param} \\u0027 MODEL_LABEL',
  `Robert'); DROP TABLE entries;-- %_`,
  'name:(a OR b)~2 && !c* /d/ [1 TO 2] "e\\',
  '<script>alert("x")</script> &amp; ]]> ../',
  '=cmd|"/c calc"!A1',
  '$& $1 ${x} (?<a>[',
  '🗝️ 👩‍👩‍👧 \u202eevil',
  'line\nbreak\tand\u2028more',
  '__proto__',
  'constructor',
];
/** XML or UTF-8 has no way to write these. */
const UNWRITABLE = ['nul\0inside', 'high\ud83d half', 'low\udc00 half', 'bell\x07\x1b[2J'];
const TEXTS = [...WRITABLE, ...UNWRITABLE];

const told = (text) => ({
  source: text,
  label: text,
  reasoning: text,
  context: text,
  tags: [text],
  evidence: { quote: text },
});
const TOLD = 'source { name } label reasoning context tags evidence { quote }';
const back = (text) => ({ ...told(text), source: { name: text } });

describeApi((api) => {
  const all = async () => (await api.read(`interactions { nodes { ${TOLD} } }`)).interactions.nodes;
  const record = (texts) =>
    api.ingest({
      chapters: [{ number: 1, title: texts.join(' ').slice(0, 200), text: texts.join('\n\n') }],
      characters: texts.map((name) => ({ name, attributes: [{ name, value: name }] })),
      interactions: texts.map((text) => interaction(told(text))),
    });
  const askWith = async (text, selection) =>
    (
      await api.ask(`query ($id: ID!, $text: String!) { story(id: $id) { ${selection} } }`, {
        id: api.story,
        text,
      })
    ).story;

  it('gives hostile text back as it came: stored, looked up, searched, exported and imported', async () => {
    await record(TEXTS);
    const archive = await exported(api);
    api.story = newStoryId();
    await imported(api, { 'a.jsonl': archive });
    const [{ entries }] = await api.service.store.read([{ story: api.story }]);
    expect(entries.filter(({ type }) => type === 'interaction').map(({ label }) => label)).toEqual(
      TEXTS,
    );
    expect(await all()).toEqual(TEXTS.map(back));
    for (const text of TEXTS) {
      expect(
        await askWith(
          text,
          `character(name: $text) { name attributes { name value } }
           interactions(where: { tags: [$text] }) { totalCount }
           search(query: $text, first: 1) { byMeaning nodes { interaction { ${TOLD} } } }`,
        ),
      ).toEqual({
        character: { name: text, attributes: [{ name: text, value: text }] },
        interactions: { totalCount: 1 },
        search: { byMeaning: true, nodes: [{ interaction: back(text) }] },
      });
    }
    expect(await api.read('verification { findings { message } }')).toEqual({
      verification: { findings: [] },
    });
  });

  it('carries it through events, actions and settings', async () => {
    await api.mutate('configureStory', {
      eventKinds: TEXTS.map((name) => ({
        name,
        effects: [{ of: name, towards: 'other', dimension: 'RIVAL', change: 0.5 }],
      })),
    });
    await api.mutate('recordEvents', {
      events: TEXTS.flatMap((text) => [
        {
          id: text.replace(/[\p{Cc}\p{Cs}]/gu, ''),
          speech: { speaker: text, topic: text, stance: 'SUPPORT', content: text },
        },
        {
          custom: {
            kind: text,
            participants: [
              { part: text, names: [text] },
              { part: 'other', names: ['Tobin'] },
            ],
          },
        },
      ]),
    });
    await api.ingest({
      actions: TEXTS.map((text) => ({
        actor: text,
        verb: 'PRESENT',
        location: text,
        at: { day: 0 },
      })),
    });
    const archive = await exported(api);
    api.story = newStoryId();
    await imported(api, { 'a.jsonl': archive });
    expect(
      await api.read(
        'events(where: { kinds: ["speech"] }) { nodes { topic content } } actions { nodes { location } } verification { findings { message } }',
      ),
    ).toEqual({
      events: { nodes: TEXTS.map((text) => ({ topic: text, content: text })) },
      actions: { nodes: TEXTS.map((location) => ({ location })) },
      verification: { findings: [] },
    });
    for (const text of TEXTS) {
      expect(
        await askWith(text, 'relationship(source: $text, target: "Tobin") { strength }'),
      ).toEqual({
        relationship: { strength: 0.5 },
      });
    }
  });

  it('carries it through JSON, CSV and GEXF, which say what they cannot hold', async () => {
    await imported(api, { 'a.json': JSON.stringify(TEXTS.map((text) => interaction(told(text)))) });
    const tagged = (text) => ({ ...back(text), tags: [text] });
    expect(await all()).toEqual(TEXTS.map(tagged));
    for (const format of ['CSV', 'GEXF']) {
      const { export: page } = await api.read(`export(format: ${format}) { text notice }`);
      expect(page.notice).toContain('cannot hold');
      expect(page.text).not.toMatch(/[\0\p{Cs}]/u);
    }

    api.story = newStoryId();
    await record(WRITABLE);
    const drawn = gexf.parse(DirectedGraph, await exported(api, 'GEXF'));
    expect(drawn.mapEdges((_, { label }) => label).sort()).toEqual(WRITABLE.toSorted());
    const [nodes, rows] = [await exported(api, 'CSV_NODES'), await exported(api, 'CSV')];
    api.story = newStoryId();
    await imported(api, { nodes, rows });
    expect(await all()).toEqual(WRITABLE.map(tagged));
  });

  it.each(TEXTS)(
    'takes %j for a key, a request id and a job id, or refuses it clearly',
    async (text) => {
      const story = `${api.story}${text}`;
      const { userErrors } = await api.attempt('ingest', { story, requestId: text });
      const isRefused = /[\p{Cc}\p{Cs}]/u.test(text);
      expect(userErrors).toMatchObject(
        isRefused ? [{ code: 'INVALID_INPUT', path: ['story'] }] : [],
      );
      // A store that cuts or mends the key would take it for one of these.
      for (const twin of [story.split('\0')[0], story.toWellFormed()])
        if (twin !== story) await api.ingest({ story: twin });
      const { data, errors = [] } = await api.send({
        query: 'query ($story: ID!) { story(id: $story) { key } job(id: $story) { id } }',
        variables: { story },
      });
      expect(data).toEqual({ story: isRefused ? null : { key: story }, job: null });
      expect(errors.map(({ extensions }) => extensions.code)).toEqual(
        isRefused ? ['INVALID_INPUT', 'INVALID_INPUT'] : [],
      );
    },
  );

  describe.each(['constructor', 'toString', '__proto__'])('the name %s', (key) => {
    it('is a key that shows only where a chapter mentions it, also in a split and a fork', async () => {
      const subject = (own, ...names) => ({
        type: 'subject',
        key: own,
        kind: 'CHARACTER',
        names: names.map((name) => ({ name, revealedIn: 0 })),
      });
      const chapter = (number, text, mentions) => ({ type: 'chapter', number, text, mentions });
      const archive = archiveOf([
        subject('wren', 'Wren'),
        subject(key, 'Ode', 'The Miller'),
        chapter(1, 'Wren waited.', { wren: 1 }),
        chapter(2, 'Ode came. Ode saw the Miller.', { [key]: 3 }),
      ]);
      await imported(api, { archive });
      const cast = async (asOf = null) =>
        (await api.read('characters { nodes { key mentions { chapter count } } }', asOf)).characters
          .nodes;
      const wren = { key: 'wren', mentions: [{ chapter: 1, count: 1 }] };
      expect(await cast({ chapter: 1 })).toEqual([wren]);
      expect(await cast()).toEqual([{ key, mentions: [{ chapter: 2, count: 3 }] }, wren]);

      await api.mutate('splitCharacter', { character: 'Ode', names: ['The Miller'] });
      await api.mutate('forkStory', { as: `${api.story}-fork` });
      api.story += '-fork';
      expect((await cast())[0]).toEqual({ key, mentions: [{ chapter: 2, count: 2 }] });
    });

    it('is a key whose mentions are counted when a book is read', async () => {
      await api.ingest({ characters: [{ key, name: 'Odette' }] });
      const text = 'Chapter 1\n\n"Come in," said Odette. Odette shut the door behind her.';
      expect(await readText(api, text)).toMatchObject({ status: 'DONE' });
      expect(await api.read('character(name: "Odette") { mentions { chapter count } }')).toEqual({
        character: { mentions: [{ chapter: 1, count: 2 }] },
      });
    });

    it('is a key in the network, its export and the settings of a pair', async () => {
      await api.ingest({ characters: [{ key, name: 'Ode' }] });
      await api.record(
        { target: 'Ode', attitude: 5, mutual: true },
        { source: 'Ode', attitude: 5, mutual: true },
      );
      await api.mutate('configureStory', {
        pairs: [{ source: key, target: 'Mara', monthlyRate: 0 }],
      });
      expect(
        await api.read(`strongestPath(from: "Mara", to: "Tobin") { steps { target { name } } }
          centrality(by: BETWEENNESS, first: 1) { nodes { character { key } } }
          factions { members { key } } settings { pairs { between { key } } }`),
      ).toMatchObject({
        strongestPath: { steps: [{ target: { name: 'Ode' } }, { target: { name: 'Tobin' } }] },
        centrality: { nodes: [{ character: { key } }] },
        factions: [{ members: { length: 3, 0: { key } } }],
        settings: {
          pairs: expect.arrayContaining([{ between: expect.arrayContaining([{ key }]) }]),
        },
      });
      const drawn = gexf.parse(DirectedGraph, await exported(api, 'GEXF'));
      expect([drawn.order, drawn.size]).toEqual([3, 4]);
    });

    it("is a node's id in a table", async () => {
      await imported(api, { nodes: `id,label\n${key},Ode`, edges: `source,target\n${key},Wren` });
      expect(await api.pair('label source { key }', null, 'Ode', 'Wren')).toEqual({
        label: 'Linked',
        source: { key },
      });
    });

    it('is a kind of event only once it is declared', async () => {
      const participants = [
        { part: key, names: ['Mara'] },
        { part: 'other', names: ['Tobin'] },
      ];
      const events = [{ custom: { kind: key, participants } }];
      expect(await api.refusals('recordEvents', { events })).toEqual([
        'UNKNOWN_EVENT_KIND at events.0.custom.kind',
      ]);
      const effects = [{ of: key, towards: 'other', dimension: 'PERSONAL', change: 0.5 }];
      await api.mutate('configureStory', { eventKinds: [{ name: key, effects }] });
      await api.mutate('recordEvents', { events });
      expect(await api.pair('strength')).toEqual({ strength: 0.5 });
    });
  });
});
