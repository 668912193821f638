import { Ledgers } from '../../src/stories/ledgers.js';
import { describeApi } from '../support/stores.js';

const advance = (day) => (draft) => draft.add([{ type: 'advance', at: { day } }]);
const daysOf = (ledger) => ledger.entries.from(0).map(({ at }) => at.day);

describeApi((api) => {
  let ledgers, otherInstance;
  beforeEach(async () => {
    ledgers = api.service.ledgers;
    otherInstance = new Ledgers(api.service.store, Date.now);
    await ledgers.write(api.story, advance(1), { createsStory: true });
  });
  afterEach(() => jest.restoreAllMocks());

  /** Runs `during` in place of the store's next write, which it may commit or only plan. */
  function interceptWrite(during) {
    const { store } = api.service;
    const write = store.write.bind(store);
    jest.spyOn(store, 'write').mockImplementationOnce((story, known, decide) =>
      during({
        commit: () => write(story, known, decide),
        plan: () => decide({ ...known, from: known.revision, entries: [] }, false),
      }),
    );
  }

  it('gives a read that overlaps a write the ledger that the write derived', async () => {
    let read;
    interceptWrite(async ({ commit }) => {
      await commit();
      read = await ledgers.read(api.story);
    });
    const { written } = await ledgers.write(api.story, advance(2));
    expect(daysOf(read)).toEqual([1, 2]);
    expect(read).toBe(written.after);
  });

  it('adds what another instance wrote after that write', async () => {
    let read;
    interceptWrite(async ({ commit }) => {
      await commit();
      await otherInstance.write(api.story, advance(3));
      read = await ledgers.read(api.story);
    });
    await ledgers.write(api.story, advance(2));
    expect(daysOf(read)).toEqual([1, 2, 3]);
  });

  it('never shows a write that was only planned, though another of its size is stored', async () => {
    const reads = [];
    interceptWrite(async ({ plan }) => {
      await plan();
      reads.push(await ledgers.read(api.story));
      await otherInstance.write(api.story, advance(7));
      reads.push(await ledgers.read(api.story));
      throw new Error('Lost');
    });
    await expect(ledgers.write(api.story, advance(2))).rejects.toThrow('Lost');
    expect(reads.map(daysOf)).toEqual([[1], [1, 7]]);
  });
});
