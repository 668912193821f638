import { setImmediate as nextTurn } from 'node:timers/promises';
import { generateInteractions } from '../../bench/speed/data.js';
import { MEGABYTE, MemoryBudget } from '../../src/platform/memory-budget.js';
import { newStoryId, startApi } from '../support/api.js';
import { useSandbox } from '../support/sandbox.js';
import { describeEachStore } from '../support/stores.js';

const sandbox = useSandbox();
afterEach(() => jest.restoreAllMocks());

describeEachStore((open) => {
  async function start(options = {}, story = newStoryId()) {
    const api = Object.assign(await startApi(await open(), options), { story });
    const close = api.close;
    let closed;
    api.close = () => (closed ??= close());
    sandbox.defer(api.close);
    return api;
  }
  const storiesRead = (spy) =>
    spy.mock.calls.flatMap(([requests]) => requests.map(({ story }) => story));

  it('starts and lists without loading a story that has its vectors', async () => {
    const first = await start();
    await first.mutate('configureStory', { title: 'The Keys' });
    await first.record({ evidence: { quote: 'Take it.', chapter: 4 } });
    await first.embedded();
    await first.close();

    const key = 'reader-0123456789abcdef';
    const api = await start({
      access: { keys: [{ name: 'reader', key, stories: [first.story] }] },
    });
    api.key = key;
    expect(await api.service.store.vectors.unembedded(api.embedder.model)).not.toContain(
      first.story,
    );
    const reads = jest.spyOn(api.service.store, 'read');
    const { stories } = await api.ask(
      '{ stories { totalCount nodes { ...Brief } } } fragment Brief on Story { __typename id name: title chapterCount counts { characters interactions events } }',
    );
    expect(stories).toEqual({
      totalCount: 1,
      nodes: [
        {
          __typename: 'Story',
          id: first.story,
          name: 'The Keys',
          chapterCount: 4,
          counts: { characters: 2, interactions: 1, events: 0 },
        },
      ],
    });
    expect(storiesRead(reads)).toEqual([]);
  });

  it('counts for a capped key only what it may see', async () => {
    const [writer, story] = [await start(), newStoryId()];
    writer.story = story;
    await writer.record({ at: { chapter: 1 } }, { target: 'Ode', at: { chapter: 2 } });
    await writer.close();
    const key = 'reader-0123456789abcdef';
    const api = await start({
      access: { keys: [{ name: 'reader', key, stories: [story], lastChapter: 1 }] },
    });
    api.key = key;
    expect(
      (await api.ask('{ stories { nodes { counts { characters interactions } } } }')).stories.nodes,
    ).toEqual([{ counts: { characters: 2, interactions: 1 } }]);
  });

  it('answers for a small story while a large one loads, and refuses one that passes the budget', async () => {
    const writer = await start({
      embedder: { model: 'none', embed: () => Promise.reject(new Error('No model.')), close() {} },
    });
    await writer.ingest({ interactions: generateInteractions(2_100) });
    await writer.close();

    const api = await start();
    await api.record({});
    await api.embedded();
    const { ledgers } = api.service;
    let [isLoaded, answers] = [false, 0];
    const loading = ledgers.read(writer.story).finally(() => (isLoaded = true));
    for (; !isLoaded; await nextTurn()) answers += Number(!!(await ledgers.read(api.story)));
    expect([(await loading).interactions.length, answers > 3]).toEqual([2_100, true]);
    await api.close();

    const cramped = await start({ memory: new MemoryBudget(2 * MEGABYTE) }, writer.story);
    await expect(cramped.read('title')).rejects.toThrow(/TOO_LARGE.*over 1 MB.*--memory/);
    await cramped.mutate('deleteStory', {});
    expect(await cramped.refusals('ingest', { interactions: generateInteractions(1_000) })).toEqual(
      ['TOO_LARGE at story'],
    );
    expect(await cramped.read('title')).toBeNull();
  });

  it('keeps a large story that is in use while small ones come and go, within the budget', async () => {
    const memory = new MemoryBudget(MEGABYTE);
    const api = await start({ memory });
    const { ledgers } = api.service;
    const fill = (count) => (draft) =>
      draft.add([{ type: 'chapter', number: 1, text: 'a '.repeat(count) }]);
    const { written } = await ledgers.write(api.story, fill(14_000), { createsStory: true });
    const small = [];
    for (let index = 0; index < 12; index++) {
      small.push(
        (await ledgers.write(`${api.story}-${index}`, fill(3_700), { createsStory: true })).written
          .after,
      );
      expect((await ledgers.read(api.story)).load).toBe(written.after.load);
      expect(memory.used).toBeLessThanOrEqual(MEGABYTE);
    }
    expect((await ledgers.read(small[0].story)).load).not.toBe(small[0].load);
  });
});
