import { interaction } from '../support/api.js';
import { describeEachStore, useApi } from '../support/stores.js';

const DAY = 86_400_000;

describeEachStore((open) => {
  let now = Date.UTC(2030, 0, 1);
  const api = useApi(open, () => ({ now: () => now }));
  const labels = async (asOf) =>
    (await api.read('interactions { nodes { label } }', asOf)).interactions.nodes.map(
      ({ label }) => label,
    );

  it('orders by day, chapter, place in the text, then arrival', async () => {
    await api.ingest({ chapters: [{ number: 1, text: 'First words. Second words.' }] });
    const elsewhere = { quote: 'Unwritten yet.', chapter: 2 };
    await api.record(
      { label: 'E', evidence: elsewhere },
      { label: 'D', evidence: elsewhere, at: { day: 7 } },
      { label: 'C', evidence: { quote: 'Second words.' } },
      { label: 'B', evidence: { quote: 'First words.' } },
      { label: 'A', evidence: elsewhere, at: { day: -3 } },
      { label: 'F', evidence: elsewhere },
    );
    expect((await labels(null)).join('')).toBe('ABCDEF');
  });

  it("tells the reader's view from the author's", async () => {
    await api.record(
      { label: 'Met', at: { chapter: 1 } },
      { label: 'Robbed', at: { chapter: 2 }, evidence: { quote: 'I took it.', chapter: 9 } },
      { label: 'Unchaptered', at: { day: 20 } },
    );
    expect(await labels({ chapter: 2 })).toEqual(['Met']);
    expect(await labels({ chapter: 8 })).toEqual(['Met']);
    expect(await labels({ chapter: 9 })).toEqual(['Met', 'Robbed', 'Unchaptered']);
    expect(await labels({ day: 14 })).toEqual(['Met', 'Robbed']);
    expect(await api.read('at { day }')).toEqual({ at: { day: 63 } });
  });

  it('shows nothing of a later chapter but the number of chapters', async () => {
    await api.ingest({
      chapters: [1, 2, 3].map((number) => ({
        number,
        text: `Mara pressed the key into his hand. ${number}`,
      })),
      characters: [
        { name: 'Tobin', aliases: ['The Thief'], revealedIn: 3 },
        { name: 'Ghost', revealedIn: 3 },
      ],
      interactions: [
        interaction({ at: { chapter: 1 } }),
        interaction({ target: 'Ode', label: 'Late Theft', at: { chapter: 3 } }),
      ],
    });
    const early = await api.read(
      `chapterCount chapters { totalCount } chapter(number: 3) { text } thief: character(name: "The Thief") { name } ode: subject(name: "Ode") { name }
       characters { nodes { name aliases prominence } } graph { edges { label } } search(query: "late theft thief") { nodes { interaction { description } } }`,
      { chapter: 2 },
    );
    expect(early).toMatchObject({
      chapterCount: 3,
      chapters: { totalCount: 2 },
      chapter: null,
      thief: null,
      ode: null,
    });
    expect(early.characters.nodes).toEqual([
      { name: 'Mara', aliases: [], prominence: 1 },
      { name: 'Tobin', aliases: [], prominence: 1 },
    ]);
    expect(JSON.stringify(early)).not.toMatch(/Late|Thief|Ghost|Ode/);
  });

  it('gives each moment ids of its own, and the same keys', async () => {
    await api.record({ at: { chapter: 1 } });
    const idsAt = async (asOf) => {
      const { id, key, relationship } = await api.read(
        'id key relationship(source: "Mara", target: "Tobin") { id source { id key } latest { id key } }',
        asOf,
      );
      return {
        ids: [id, relationship.source.id, relationship.latest.id, relationship.id],
        keys: [key, relationship.source.key, relationship.latest.key],
      };
    };
    const views = [await idsAt(null), await idsAt({ chapter: 7 }), await idsAt({ day: 7 })];
    expect(views[0].keys).toEqual(views[1].keys);
    expect(new Set(views.flatMap(({ ids }) => ids)).size).toBe(12);
  });

  it('takes the first date as the epoch, years BC included', async () => {
    await api.record(
      { attitude: 5, proximity: 5, at: { date: '-0062-11-08' } },
      { at: { day: 2 } },
      {},
    );
    expect(
      (await api.pair('history { nodes { at { day date } } }')).history.nodes.map(({ at }) => at),
    ).toEqual([
      { day: 0, date: '-0062-11-08T00:00:00.000Z' },
      { day: 2, date: '-0062-11-10T00:00:00.000Z' },
      { day: 2, date: '-0062-11-10T00:00:00.000Z' },
    ]);
    expect((await api.pair('strength', { date: '-0061-02-06' })).strength).toBeCloseTo(0.88, 10);
  });

  it('decays a dated story to the latest entry that a chapter shows', async () => {
    const dated = (chapter, date) => ({
      evidence: { quote: 'So it went.', chapter },
      at: { date },
    });
    await api.record(dated(1, '1900-01-01'), dated(2, '1900-01-03'), dated(30, '1900-01-02'));
    expect([
      await api.read('at { day }', { chapter: 1 }),
      await api.read('at { day }', { chapter: 20 }),
      await api.read('at { day }'),
    ]).toEqual([0, 2, 2].map((day) => ({ at: { day } })));
  });

  it('refuses a date in a story of chapters until it has an epoch', async () => {
    await api.record({ at: { chapter: 1 } });
    const dated = { interactions: [interaction({ at: { date: '1900-01-11' } })] };
    expect(await api.refusals('ingest', dated)).toEqual(['NO_EPOCH at interactions.0.at']);
    await expect(api.read('key', { date: '1900-01-01' })).rejects.toThrow('NO_EPOCH');
    await api.mutate('configureStory', { epoch: '1900-01-01' });
    expect(await api.ingest(dated, 'interactions { at { day } }')).toEqual({
      interactions: [{ at: { day: 10 } }],
    });
  });

  it("follows a chapter's own day, and never turns back for a flashback", async () => {
    await api.ingest({
      chapters: [
        { number: 1, text: 'Now.', day: 100 },
        { number: 2, text: 'Long ago.', day: 3 },
      ],
    });
    expect(
      await api.read('at { day } chapter(number: 2) { endsAt { day } }', { chapter: 2 }),
    ).toEqual({ at: { day: 100 }, chapter: { endsAt: { day: 3 } } });
  });

  it('can run on the wall clock', async () => {
    await api.mutate('configureStory', { wallClock: true });
    await api.record({ attitude: 5, proximity: 5 });
    now += 90 * DAY;
    expect((await api.pair('strength')).strength).toBeCloseTo(0.88, 10);
  });
});
