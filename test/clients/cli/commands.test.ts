import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { eventually, newStoryId } from '../../support/api.js';
import { useCli } from '../../support/cli.js';
import { describeWithModel } from '../../support/model.js';
import { describeWithNeo4j, neo4jConnection } from '../../support/neo4j.js';

const BOOK = resolve('examples/mystery/book.txt');
const TITLES = '{ stories { nodes { key title } } }';

describe('on a data folder', () => {
  const cli = useCli();

  it('reads a book, says what it found and where it is, and suggests a command that works', async () => {
    const { code, stdout, stderr } = await cli.run('read', BOOK, '--no-wait');
    expect([code, stderr]).toEqual([0, expect.stringContaining('6/6 chapters')]);
    expect(stdout).toMatch(/6 chapters[^]*Ida[^]*the story "book" to the embedded store/);
    const suggested = await cli.query(/storygraph query '(.*)'/.exec(stdout)[1]);
    expect(suggested.story.character.relationships.nodes[0].latest.evidence.quote).toEqual(
      expect.any(String),
    );
  });

  it('previews a folder, reads it with a cast list, and takes one more chapter', async () => {
    const write = (name, text) => writeFileSync(join(cli.folder, name), text);
    mkdirSync(join(cli.folder, 'draft'));
    write('draft/10.md', '# Home\n\n"Come in," said Bunny. "Thank you," said Tobin.');
    write('draft/2.md', '# Away\n\nMara left at dawn. "Wait," said Tobin.');
    write('cast.txt', Buffer.from('\ufeffMara Vale: Mara, Bunny\r\n', 'utf16le'));
    write('more.txt', 'Tobin loved Mara. "Stay," said Tobin.');
    expect((await cli.run('read', 'draft', '--dry-run')).stdout).toMatch(
      /2 chapters[^]*1 +Away[^]*2 +Home/,
    );
    expect(await cli.query(TITLES)).toEqual({ stories: { nodes: [] } });

    await cli.run('read', 'draft', '--cast', 'cast.txt', '--no-wait');
    expect(await cli.query('{ story(id: "draft") { character(name: "Bunny") { name } } }')).toEqual(
      { story: { character: { name: 'Mara Vale' } } },
    );
    const { stdout } = await cli.run(
      'read',
      'more.txt',
      '--story',
      'draft',
      '--chapter',
      '3',
      '--no-wait',
    );
    expect(stdout).toMatch(/3 chapters[^]*Mara Vale and Tobin +\d new/);
  });

  it('talks to the process that owns the folder, and takes over when that is killed', async () => {
    const server = await cli.serve('--example');
    const titles = { stories: { nodes: [{ key: 'example', title: 'A Matter of Proof' }] } };
    expect(await cli.query(TITLES)).toEqual(titles);
    expect(await cli.query(TITLES, '--data', 'elsewhere', '--url', server.url)).toEqual(titles);
    expect((await cli.run('serve', '--port', '0')).stderr).toContain(
      `in use by process ${server.child.pid}`,
    );
    server.child.kill('SIGKILL');
    await server.exited;
    expect(await cli.query(TITLES)).toEqual(titles);
  });

  it('stops cleanly on SIGTERM', async () => {
    const server = await cli.serve();
    server.child.kill('SIGTERM');
    expect([await server.exited, server.stderr]).toEqual([0, '']);
  });

  it('still reads when the model cannot be had, and says so', async () => {
    mkdirSync(join(cli.folder, 'no-model'));
    const { code, stdout } = await cli.run('read', BOOK, '--model-folder', 'no-model');
    expect([code, stdout]).toEqual([0, expect.stringContaining('Search goes by words alone')]);
  });

  it.each([
    [['read', 'absent.txt'], 'Cannot read absent.txt: there is no such file'],
    [['read', 'empty.txt'], '"empty.txt" is empty'],
    [['query', '{ a }', '--variables', '{'], '--variables is not JSON'],
    [['query', '{ a }', '--data', 'empty.txt'], 'as the data folder'],
    [['serve', '--host', '0.0.0.0'], 'Add --allow-unauthenticated'],
    [['serve', '--cors', 'example.com'], 'is not an origin'],
    [['serve', '--port', 'http'], 'Give a whole number'],
  ])('explains %j', async (args, message) => {
    writeFileSync(join(cli.folder, 'empty.txt'), '');
    expect(await cli.run(...args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
  });

  it('exits with 1 when an operation fails or is refused', async () => {
    const refused = 'mutation { deleteStory(input: { story: "none" }) { userErrors { code } } }';
    expect([
      (await cli.run('query', '{ nothing }')).code,
      (await cli.run('query', refused)).code,
    ]).toEqual([1, 1]);
  });

  describeWithModel('with the model', () => {
    it('loses nothing when the embedding is interrupted, and embeds again on request', async () => {
      const reading = cli.start('read', BOOK);
      await eventually(() => expect(reading.stdout).toContain('Ctrl-C'));
      reading.child.kill('SIGINT');
      await reading.exited;
      const status =
        '{ story(id: "book") { chapterCount search(query: "a quarrel") { byMeaning notice } } }';
      expect((await cli.query(status)).story).toMatchObject({
        chapterCount: 6,
        search: { byMeaning: true, notice: null },
      });
      expect(await cli.run('reembed')).toMatchObject({
        code: 0,
        stdout: '"book" is embedded with Xenova/all-MiniLM-L6-v2.\n',
      });
    });
  });
});

describeWithNeo4j('with NEO4J_URI', () => {
  const { uri, username, password } = neo4jConnection ?? {};
  const cli = useCli({ NEO4J_URI: uri, NEO4J_USERNAME: username, NEO4J_PASSWORD: password });

  it('uses that server unless told otherwise', async () => {
    const story = newStoryId();
    await cli.query(`mutation { configureStory(input: { story: "${story}" }) { story { key } } }`);
    const lookUp = `{ service { store } story(id: "${story}") { key } }`;
    expect(await cli.query(lookUp)).toEqual({ service: { store: 'NEO4J' }, story: { key: story } });
    expect(await cli.query(lookUp, '--store', 'embedded')).toEqual({
      service: { store: 'EMBEDDED' },
      story: null,
    });
  });
});
