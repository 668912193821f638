import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cacheFolder } from '../../../src/platform/cache-folder.js';
import { packagePath } from '../../../src/platform/package-path.js';
import {
  createEmbedder,
  DEFAULT_LOCAL_MODEL,
} from '../../../src/search/embedding/create-embedder.js';
import { LocalEmbedder } from '../../../src/search/embedding/local/local-embedder.js';
import { eventually } from '../../support/api.js';
import { describeWithModel } from '../../support/model.js';
import { untilGone } from '../../support/processes.js';
import { useSandbox } from '../../support/sandbox.js';

const sandbox = useSandbox();
const CACHED = 'models/Xenova--all-MiniLM-L6-v2';
const realModel = join(cacheFolder(), CACHED);

const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
const failure = (pattern) => ({
  code: 'EMBEDDER_UNAVAILABLE',
  message: expect.stringMatching(pattern),
});

function closing(embedder) {
  sandbox.defer(() => embedder.close());
  return embedder;
}

async function useHub(listener) {
  process.env.HF_ENDPOINT = (await sandbox.serve(listener)).url;
  return (process.env.STORYGRAPH_CACHE = sandbox.folder());
}

describe('without a model', () => {
  it('touches nothing until there is a text, then says what the hub answered', async () => {
    const cache = await useHub((_request, response) => response.writeHead(404).end());
    const embedder = closing(createEmbedder({ model: 'nobody/nothing' }));
    expect(await embedder.embed([])).toEqual([]);
    expect([embedder.pid, readdirSync(cache)]).toEqual([undefined, []]);
    await expect(embedder.embed(['a'])).rejects.toMatchObject(failure(/answered 404.*HF_ENDPOINT/));
  });

  it.each([
    ['never answers', () => {}],
    ['stops halfway', (_, response) => response.writeHead(200, { 'content-length': 9 }).write('a')],
  ])('gives up on a hub that %s', async (_, listener) => {
    const hub = { url: (await sandbox.serve(listener)).url, stallMs: 200 };
    const folder = join(sandbox.folder(), 'model');
    const embedder = closing(new LocalEmbedder({ model: 'a/b', folder, hub }));
    await expect(embedder.embed(['a'])).rejects.toMatchObject(failure(/sent nothing/));
    expect(existsSync(folder)).toBe(false);
  });

  it('does not keep an empty file as the model', async () => {
    const cache = await useHub((_request, response) => response.end());
    await expect(closing(createEmbedder({})).embed(['a'])).rejects.toMatchObject(
      failure(/config\.json arrived cut short, with 0 bytes/),
    );
    expect(readdirSync(join(cache, 'models'))).toEqual([]);
  });

  it('does not keep a login page as the model', async () => {
    const cache = await useHub((_request, response) => response.end('<html>Log in</html>'));
    await expect(closing(createEmbedder({})).embed(['a'])).rejects.toMatchObject(failure(/again/));
    expect(readdirSync(join(cache, 'models'))).toEqual([]);
  });

  it("says what a model folder must hold, and leaves the user's files alone", async () => {
    const modelFolder = sandbox.folder();
    writeFileSync(join(modelFolder, 'notes.txt'), 'mine');
    const embedder = closing(createEmbedder({ modelFolder }));
    await expect(embedder.embed(['a'])).rejects.toMatchObject(failure(/must hold config\.json/));
    expect(readdirSync(modelFolder)).toEqual(['notes.txt']);
    expect(embedder.model).not.toBe(DEFAULT_LOCAL_MODEL);
  });

  it('refuses a path as the name of a model', async () => {
    await useHub(() => {});
    const embedder = closing(createEmbedder({ model: '..' }));
    await expect(embedder.embed(['a'])).rejects.toMatchObject(failure(/not a model's name/));
  });

  it('rejects waiting and later calls when closed', async () => {
    await useHub(() => {});
    const embedder = createEmbedder({});
    const waiting = expect(embedder.embed(['a'])).rejects.toMatchObject(failure(/closed/));
    await embedder.close();
    await waiting;
    await expect(embedder.embed(['a'])).rejects.toMatchObject(failure(/closed/));
  });
});

describeWithModel('with the real model', () => {
  it('ranks by meaning, and gives a text the same unit vector in any company', async () => {
    const embedder = closing(createEmbedder({}));
    const question = 'Who betrayed a friend?';
    const [[alone], [treachery, lunch, again, ...odd]] = await Promise.all([
      embedder.embed([question]),
      embedder.embed([
        'Ilse sold out her oldest companion to the police.',
        'Ilse ate soup beside the harbour.',
        question,
        ...['', '\0\ud800', 'word '.repeat(50_000)],
      ]),
    ]);
    expect(dot(alone, treachery)).toBeGreaterThan(dot(alone, lunch));
    expect(again).toEqual(alone);
    for (const vector of [alone, ...odd]) {
      expect(vector).toHaveLength(384);
      expect(dot(vector, vector)).toBeCloseTo(1, 4);
    }
  });

  it('heals an interrupted download and a damaged cache, and otherwise asks no hub', async () => {
    let interrupt = true;
    const cache = await useHub((request, response) => {
      const file = readFileSync(join(realModel, request.url.split('/resolve/main/')[1]));
      response.writeHead(200, { 'content-length': file.length });
      if (interrupt) response.write(file.subarray(0, 100), () => response.destroy());
      else response.end(file);
    });
    const progress = [];
    const open = () => closing(createEmbedder({ onDownload: (step) => progress.push(step) }));

    const first = open();
    await expect(first.embed(['a'])).rejects.toMatchObject(failure(/could not be downloaded/));
    interrupt = false;
    const vectors = await first.embed(['a']);
    expect(progress.at(-1).loadedBytes).toBe(progress.at(-1).totalBytes);

    progress.length = 0;
    expect(await open().embed(['a'])).toEqual(vectors);
    expect(progress).toEqual([]);

    const weights = join(cache, CACHED, 'onnx/model_quantized.onnx');
    writeFileSync(weights, readFileSync(weights).fill(0, 1_000_000, 1_001_000));
    expect(await open().embed(['a'])).toEqual(vectors);
    expect(progress).not.toEqual([]);
  });

  it('reads a copy in a folder, and starts again after a crash', async () => {
    const modelFolder = join(sandbox.folder(), 'all-MiniLM-L6-v2');
    cpSync(realModel, modelFolder, { recursive: true });
    const embedder = closing(createEmbedder({ modelFolder }));
    expect(embedder.model).toBe(DEFAULT_LOCAL_MODEL);
    const vectors = await embedder.embed(['a']);

    process.kill(embedder.pid, 'SIGKILL');
    await expect(embedder.embed(['a'])).rejects.toMatchObject(failure(/stopped \(SIGKILL\)/));
    expect(await embedder.embed(['a'])).toEqual(vectors);
  });

  const itOnTwoCores = availableParallelism() > 1 ? it : it.skip;
  itOnTwoCores('embeds a backlog alone, and says so, when a second process fails', async () => {
    const modelFolder = join(sandbox.folder(), 'model');
    cpSync(realModel, modelFolder, { recursive: true });
    const warnings = [];
    const log = { warn: (_, message) => warnings.push(message) };
    const embedder = closing(createEmbedder({ modelFolder }, log));
    const texts = Array.from({ length: 20 }, (_, index) => `Errand ${index}`);
    const vectors = await embedder.embed(texts);

    rmSync(modelFolder, { recursive: true });
    expect(await embedder.embed(texts)).toEqual(vectors);
    await eventually(() =>
      expect(warnings).toEqual([expect.stringMatching(/second.*did not load/)]),
    );
    expect(await embedder.embed(texts)).toEqual(vectors);
  });

  it.each([
    ['has nothing left to do', '', [0, null]],
    ['is killed', `e.embed(Array(1e5).fill('b')); process.kill(process.pid, 9)`, [null, 'SIGKILL']],
    [
      'drains after Ctrl-C',
      `process.on('SIGINT', () => {}); process.kill(-process.pid, 'SIGINT'); await e.embed(['b'])`,
      [0, null],
    ],
  ])('ends with a parent that %s', async (_, ending, exit) => {
    const module = pathToFileURL(packagePath('dist/search/embedding/create-embedder.js'));
    const script = `const e = (await import('${module}')).createEmbedder({});
      await e.embed(['a']); console.log(String(e.pid)); ${ending}`;
    const parent = spawn(process.execPath, ['--input-type=module', '-e', script], {
      detached: true,
    });
    const [[pid], exited] = await Promise.all([once(parent.stdout, 'data'), once(parent, 'exit')]);
    expect([...exited]).toEqual(exit);
    await untilGone(Number(pid));
  });
});
