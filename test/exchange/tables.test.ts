import { parse } from 'csv-parse/sync';
import { DirectedGraph } from 'graphology';
import gexf from 'graphology-gexf';
import iconv from 'iconv-lite';
import { loadExample } from '../../src/clients/cli/load-example.js';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { newStoryId } from '../support/api.js';
import { useApi } from '../support/stores.js';
import { exported, imported, importing } from './files.js';

const api = useApi(async () => new EmbeddedStore(':memory:'));
const rows = async (fields) =>
  (await api.read(`interactions(first: 500) { nodes { ${fields} } }`)).interactions.nodes;
const PAIR = 'source { name } target { name }';
const pair = (source, target) => ({ source: { name: source }, target: { name: target } });
const messages = async (files) =>
  (await importing(api, files)).userErrors.map(({ message }) => message);

describe('interactions', () => {
  const CSV = `source,target,label,attitude,confidence,chapter,quote
Zoë,Tobin,Sold Out,hostile,0.5,3,"Ten coins, ""no less""."
Tobin,Zoë,Forgives,4,1,4,He smiled.
`;
  const OBJECTS = [
    { source: 'Zoë', target: 'Tobin', label: 'Sold Out', attitudeWord: 'Hostile', confidence: 0.5 },
    { source: 'Tobin', target: 'Zoë', label: 'Forgives', attitude: 4, tie: null },
  ].map((row, index) => ({
    ...row,
    evidence: { quote: ['Ten coins, "no less".', 'He smiled.'][index], chapter: index + 3 },
  }));
  const parted = (separator) => CSV.replace(/,(?! )/g, separator);

  it.each([
    ['clean CSV', CSV],
    ['semicolons and decimal commas', parted(';').replace('0.5', '0,5')],
    ['tabs and a percentage', parted('\t').replace('0.5', '50%')],
    ["Excel's sep line", `sep=|\n${parted('|')}`],
    ['spaces after the commas', parted(', ')],
    ['bare carriage returns', CSV.replaceAll('\n', '\r')],
    ['capitals', CSV.replace(/^.*|hostile/g, (text) => text.toUpperCase())],
    ['title and blank rows', `Who, and to whom\n\n,,,\n${CSV.replaceAll('\n', '\n,,,\n\n')}`],
    ['Windows-1252', iconv.encode(CSV, 'windows-1252')],
    ['a code fence', `\`\`\`csv\n${CSV}\`\`\`\n`],
    ['UTF-16', iconv.encode(CSV, 'utf-16')],
    ['a JSON list', JSON.stringify(OBJECTS, null, 2)],
    ['the body of an ingest', JSON.stringify({ interactions: OBJECTS })],
    ['JSON Lines', OBJECTS.map((row) => JSON.stringify(row)).join('\r\n')],
  ])('are read from %s', async (_, content) => {
    await imported(api, { file: content });
    const evidence = (quote, number) => ({ quote, verified: false, chapter: { number } });
    expect(
      await rows(
        `${PAIR} label attitude { value } confidence tags evidence { quote verified chapter { number } }`,
      ),
    ).toEqual([
      {
        ...pair('Zoë', 'Tobin'),
        label: 'Sold Out',
        attitude: { value: 1 },
        confidence: 0.5,
        tags: [],
        evidence: evidence('Ten coins, "no less".', 3),
      },
      {
        ...pair('Tobin', 'Zoë'),
        label: 'Forgives',
        attitude: { value: 4 },
        confidence: 1,
        tags: [],
        evidence: evidence('He smiled.', 4),
      },
    ]);
  });

  it('gives rows an origin of their own, which an export keeps', async () => {
    await api.record({});
    await imported(api, { a: 'source,target\nTobin,Ode' });
    const archive = await exported(api);
    api.story = newStoryId();
    await imported(api, { archive });
    expect(
      await api.read('interactions(where: { origins: [IMPORTED] }) { nodes { label origin } }'),
    ).toEqual({ interactions: { nodes: [{ label: 'Linked', origin: 'IMPORTED' }] } });
  });

  it('names every bad row by its line, and imports none', async () => {
    const csv = `My notes\n\nsource,target,attitude,date,weight,quote
Mara,Tobin,close,,,"Two\nlines."
Mara,Tobin,fond

Mara,Mara
Mara,,3
Mara,Tobin,3,01/02/2024
Mara,Tobin,3,,"1,234"
Mara,Tobin,3,,,Well, no.
${'M'.repeat(201)},Tobin`;
    expect(await messages({ 'a.csv': csv })).toEqual(
      [
        /^a.csv:6: Invalid attitude word "fond"/,
        /^a.csv:8: Source and target are both Mara/,
        /^a.csv:9: The row has no target/,
        /^a.csv:10: The date "01\/02\/2024" .* Write it as/,
        /^a.csv:11: The weight "1,234" could mean 1234 or a fraction/,
        /^a.csv:12: The row has 7 cells/,
        /^a.csv:13: source must be shorter/,
      ].map((message) => expect.stringMatching(message)),
    );
    expect(await api.read('key')).toBeNull();
  });

  it.each([
    ['a.csv', 'source,target\nA,B\nA,"B\nC,D', /^a.csv:3: A double quote is never closed/],
    ['a.csv', 'id,sorce,target\n1,A,B', /No header was found/],
    ['a.csv', 'source,target,Source\nA,B,C', /^a.csv:1: There are two columns/],
    ['a.csv', 'source,target\n', /no rows/],
    ['a.json', '[\n{"source": "A", "target": "B"},\n{"source": "A"}]', /^a.json:3: .* no target/],
    ['a.json', '[\n{"source": "A"\n"target": "B"}]', /^a.json:3: This is not JSON: comma/],
    ['a.json', '{"edges": [], "chapters": [{}]}', /cannot take "chapters"/],
    ['a.json', '['.repeat(100_000), /nested too deeply/],
  ])('refuses a broken %s (%#)', async (filename, content, message) => {
    expect(await messages({ [filename]: content })).toEqual([expect.stringMatching(message)]);
  });

  it.each([
    ['date;weight', '15/03/2024;1.250', '01/02/2024;2,5'],
    ['date;weight', '3/15/2024;1,250', '2/1/2024;2.5'],
    ['date;weight', '15 March 2024;1 250', 'Feb 1, 2024;２.５'],
  ])('lets one row settle how another is spelt: %s %s', async (...lines) => {
    await imported(api, {
      a: lines.map((line, at) => `${at ? 'A;B' : 'from;to'};${line}`).join('\n'),
    });
    expect(await rows('at { date } importance')).toEqual([
      { at: { date: '2024-02-01T00:00:00.000Z' }, importance: 0.002 },
      { at: { date: '2024-03-15T00:00:00.000Z' }, importance: 1 },
    ]);
  });

  it('warns of two names that differ only in their marks', async () => {
    const contentBase64 = Buffer.from('source,target\nMara,Tobin\nTobin.,Ode').toString('base64');
    expect(
      await api.mutate(
        'importStory',
        { files: [{ filename: 'a', contentBase64 }] },
        'warnings { message }',
      ),
    ).toEqual({ warnings: [{ message: expect.stringMatching(/^a:3: "Tobin." and "Tobin"/) }] });
  });

  it('checks a quote against the text, and lets a row go without one', async () => {
    await api.ingest({ chapters: [{ number: 1, text: 'It rained. He smiled.' }] });
    const header = 'source,target,quote\n';
    expect(await messages({ a: `${header}A,B,He wept.` })).toEqual([
      expect.stringMatching(/^a:2: The quote is not in/),
    ]);
    await imported(api, { a: `${header}A,B,He smiled.\nA,C,` });
    expect(await rows('evidence { verified }')).toMatchObject(
      [{ evidence: { verified: false } }, { evidence: { verified: true } }].reverse(),
    );
  });

  it('adds the same file once, and nothing on a dry run', async () => {
    expect(await imported(api, { a: CSV }, { dryRun: true })).toMatchObject({
      interactionCount: 2,
    });
    expect(await api.read('key')).toBeNull();
    await imported(api, { a: CSV });
    expect(await imported(api, { b: CSV })).toMatchObject({
      interactionCount: 0,
      notices: [expect.stringContaining('already has')],
    });
  });
});

describe('an edge list', () => {
  const edges =
    'Source,Target,Type,Id,Label,Weight,book\nMV,TB,Undirected,1,1.1.1,8,1\nTB,OD,Directed,2,,2,1';
  const nodes = 'Id,Label,Description\nMV,Mara Vale,A miller\nTB,Tobin,\nOD,Ode,';

  it.each([
    ['with its nodes', [{ edges, nodes }]],
    ['after its nodes', [{ nodes }, { edges }]],
    ['before its nodes', [{ edges }, { nodes }]],
  ])('imports %s, with no feeling made up', async (_, requests) => {
    for (const files of requests) await imported(api, files);
    const common = { attitude: null, tags: [], evidence: { verified: false } };
    expect(
      await rows(
        `${PAIR} label context mutual importance attitude { value } tags evidence { verified }`,
      ),
    ).toEqual([
      {
        ...pair('Mara Vale', 'Tobin'),
        ...common,
        label: 'Linked (1.1.1)',
        context: 'weight: 8; book: 1',
        mutual: true,
        importance: 1,
      },
      {
        ...pair('Tobin', 'Ode'),
        ...common,
        label: 'Linked',
        context: 'weight: 2; book: 1',
        mutual: false,
        importance: 0.25,
      },
    ]);
    expect(
      await api.read(
        'characters { totalCount } character(name: "MV") { attributes { name value } }',
      ),
    ).toEqual({
      characters: { totalCount: 3 },
      character: { attributes: [{ name: 'Description', value: 'A miller' }] },
    });
  });

  it('never replaces the label of a pair', async () => {
    await api.record({});
    await imported(api, { edges: 'Source,Target\nMara,Tobin' });
    expect(await api.pair('label')).toEqual({ label: 'Secret Alliance' });
  });

  it("reads D3's links, which name nodes by their place", async () => {
    const graph = { directed: false, nodes: [{ name: 'Mara' }, { name: 'Tobin' }] };
    await imported(api, { a: JSON.stringify({ ...graph, links: [{ source: 1, target: 0 }] }) });
    expect(await rows(`${PAIR} mutual`)).toEqual([{ ...pair('Tobin', 'Mara'), mutual: true }]);
  });

  it("refuses an id that is another's", async () => {
    await imported(api, { nodes });
    expect(await messages({ more: 'Id,Label\nMV,Maud Vane\nW,Wren\nw,Wyn' })).toEqual([
      expect.stringMatching(/^more:2: .* already that of Mara Vale/),
      expect.stringMatching(/^more:4: .* given twice/),
    ]);
  });
});

describe('exports for other programs', () => {
  const table = async (format, asOf = null) =>
    parse(await exported(api, format, asOf), { bom: true, columns: true });

  it('writes interactions that import as they were', async () => {
    await loadExample(api.send, api.story);
    const fields = `${PAIR} type label reasoning context tie dimension mutual attitude { value } proximity { value }
      at { day } revealedIn confidence importance emotionalImpact evidence { quote chapter { number } }`;
    const [csv, before] = [await exported(api, 'CSV'), await rows(fields)];
    api.story = newStoryId();
    await imported(api, { 'a.csv': csv });
    expect(await rows(fields)).toEqual(before);
  });

  it('keeps a formula as text, and a negative number as a number', async () => {
    const labels = ['=1+1', '+cmd', '-x', '@SUM(A1)', "'=quoted", 'a;=1+1'];
    await api.record(...labels.map((label) => ({ label, source: '=A1', emotionalImpact: -0.5 })));
    const csv = await exported(api, 'CSV');
    expect(csv).toContain('"a;=1+1"');
    expect(await table('CSV')).toMatchObject(
      ["'=1+1", "'+cmd", "'-x", "'@SUM(A1)", "''=quoted", 'a;=1+1'].map((label) => ({
        label,
        source: "'=A1",
        emotionalImpact: '-0.5',
      })),
    );
    expect((await table('CSV_NODES')).map(({ label }) => label)).toEqual(["'=A1", 'Tobin']);
    api.story = newStoryId();
    await imported(api, { 'a.csv': csv });
    expect(await rows('label')).toEqual(labels.map((label) => ({ label })));
  });

  it("writes GEXF and Gephi's tables with the API's strengths", async () => {
    await loadExample(api.send, api.story);
    const { graph } = await api.read(
      'graph { nodes { key name } edges { source { key } target { key } strength } }',
    );
    const drawn = gexf.parse(DirectedGraph, await exported(api, 'GEXF'));
    const edges = await table('CSV_EDGES');
    expect(drawn.mapNodes((key, { label }) => ({ key, name: label }))).toEqual(graph.nodes);
    expect([drawn.size, edges.length]).toEqual([graph.edges.length, graph.edges.length]);
    for (const { source, target, strength } of graph.edges) {
      const row = edges.find((edge) => edge.source === source.key && edge.target === target.key);
      expect(Number(row.strength)).toBeCloseTo(strength, 5);
      expect(drawn.getEdgeAttribute(source.key, target.key, 'strength')).toBeCloseTo(strength, 5);
    }
  });

  it.each(['GEXF', 'CSV', 'CSV_NODES', 'CSV_EDGES'])(
    'hides later chapters from %s',
    async (format) => {
      await api.record(
        { at: { chapter: 1 } },
        { source: 'Latecomer', label: 'Latecomer', at: { chapter: 2 } },
      );
      expect(await exported(api, format)).toContain('Latecomer');
      expect(await exported(api, format, { chapter: 1 })).not.toContain('Latecomer');
    },
  );
});

describe('networks as other programs write them', () => {
  const NODES = [
    { id: 7, name: 'Zoë' },
    { id: 1, name: 'Tobin' },
    { id: 9, name: 'Ode' },
  ];
  const graph = (...ends) => ({
    'g.json': JSON.stringify({
      nodes: NODES,
      links: ends.map(([source, target]) => ({ source, target })),
    }),
  });

  it.each([
    ['links by id', graph([7, 1], [1, 9])],
    ['links by place', graph([0, 1], [1, 2])],
    ['a matrix', { 'm.csv': ';Zoë;Tobin;Ode\nZoë;9;2;0\nTobin;2;9;5\nOde;0;5;9\n' }],
    ['half a matrix, as R writes it', { 'm.csv': 'Zoë,Tobin,Ode\nZoë,,2,\nTobin,,,5\nOde,,,\n' }],
    [
      'names under another heading',
      {
        'n.csv': 'id,text\na1,Zoë\na2,Tobin\na3,Ode',
        'e.csv': 'source,target\nZoë,Tobin\nTobin,Ode',
      },
    ],
  ])('reads %s', async (_, files) => {
    expect(await imported(api, files)).toMatchObject({ subjectCount: 3 });
    expect(await rows(PAIR)).toEqual([pair('Zoë', 'Tobin'), pair('Tobin', 'Ode')]);
  });

  it('reports an end that is no node', async () => {
    const contentBase64 = Buffer.from(graph([7, 12])['g.json']).toString('base64');
    const files = [{ filename: 'g.json', contentBase64 }];
    expect(await api.mutate('importStory', { files }, 'warnings { message }')).toEqual({
      warnings: [{ message: expect.stringContaining('No node is called "12"') }],
    });
  });
});
