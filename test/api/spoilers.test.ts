import { interaction } from '../support/api.js';
import { describeEachStore, useApi } from '../support/stores.js';

const [AUTHOR, READER] = ['author-0123456789abcdef', 'reader-0123456789abcdef'];
const keys = [
  { name: 'author', key: AUTHOR, canWrite: true },
  { name: 'reader', key: READER, lastChapter: 2 },
];
const QUOTE = 'Jekyll dined with Utterson, as he will.';
const TEXTS = { 1: `${QUOTE} Hyde ran past.`, 2: 'The Doctor rang for Poole.', 7: 'Carew fell.' };
const EVERYTHING = `
  characters { nodes { name aliases attributes { name value } roles
    relationships { nodes { target { name } ties strength } } } }
  concepts { nodes { name } }
  actions { nodes { verb motive } }
  events { nodes { reason } }
  interactions { nodes { label } }`;

describeEachStore((open) => {
  const api = useApi(open, () => ({ access: { keys } }));

  async function as(key, selection = EVERYTHING, asOf = null) {
    api.key = key;
    return api.read(selection, asOf).finally(() => (api.key = AUTHOR));
  }
  const castAt = async (chapter) =>
    (await as(AUTHOR, 'characters { nodes { name aliases } }', { chapter })).characters.nodes
      .map(({ name, aliases }) => [name, ...aliases].join(' / '))
      .sort();

  beforeEach(async () => {
    api.key = AUTHOR;
    await api.ingest({
      chapters: Array.from({ length: 10 }, (_, index) => ({
        number: index + 1,
        text: TEXTS[index + 1] ?? 'Fog.',
      })),
      characters: [{ name: 'Hyde' }],
      interactions: [
        interaction({
          source: 'Jekyll',
          target: 'Utterson',
          tie: 'FRIEND',
          evidence: { quote: QUOTE },
        }),
      ],
    });
  });

  const jekyll = (fields) => ({ characters: [{ name: 'Jekyll', ...fields }] });
  const killing = { actor: 'Hyde', verb: 'KILLED', target: 'Utterson', motive: 'Rage' };
  const quarrel = { source: 'Jekyll', target: 'Utterson', dimension: 'PERSONAL', change: -0.5 };

  it.each([
    ['a merge', 'mergeCharacters', { character: 'Hyde', into: 'Jekyll' }],
    ['a rename', 'renameCharacter', { character: 'Jekyll', name: 'The Late Jekyll' }],
    ['an alias', 'ingest', jekyll({ aliases: ['The Murderer'] })],
    ['an alias that another bears', 'ingest', jekyll({ aliases: ['Hyde'] })],
    ['an attribute', 'ingest', jekyll({ attributes: [{ name: 'status', value: 'dead' }] })],
    ['a role', 'ingest', jekyll({ roles: ['killer'] })],
    ['a new character', 'ingest', { characters: [{ name: 'The Heir' }] }],
    ['a character whose name is a common word', 'ingest', { characters: [{ name: 'Will' }] }],
    ['a character of a later chapter', 'ingest', { characters: [{ name: 'Carew' }] }],
    ['a new concept', 'ingest', { concepts: [{ name: 'The Potion' }] }],
    ['an action on an early day', 'ingest', { actions: [{ ...killing, at: { day: 1 } }] }],
    ['an event', 'recordEvents', { events: [{ adjustment: { ...quarrel, reason: 'The truth' } }] }],
    ['the end of a tie', 'endTie', { source: 'Jekyll', target: 'Utterson', tie: 'FRIEND' }],
  ])('hides %s that names no chapter, however long chapters become', async (_, mutation, input) => {
    const [told, known] = [await as(AUTHOR), await as(READER)];
    await api.mutate(mutation, input);
    expect(await as(AUTHOR)).not.toEqual(told);
    expect(await as(READER)).toEqual(known);
    await api.mutate('configureStory', { daysPerChapter: 100 });
    expect(await as(READER)).toEqual(known);
  });

  it('fixes the chapter when it is written', async () => {
    await api.mutate('mergeCharacters', { character: 'Hyde', into: 'Jekyll' });
    await api.ingest({ chapters: [{ number: 11, text: 'Dawn.' }] });
    expect(await castAt(9)).toEqual(['Hyde', 'Jekyll', 'Utterson']);
    expect(await castAt(10)).toEqual(['Jekyll / Hyde', 'Utterson']);
  });

  it('shows a name from where the text has it, but not what is said of its bearer', async () => {
    const attributes = [{ name: 'status', value: 'dead' }];
    await api.ingest({
      characters: [
        { name: 'Poole', attributes },
        { name: 'Jekyll', aliases: ['The Doctor'] },
      ],
    });
    expect(await castAt(1)).toEqual(['Hyde', 'Jekyll', 'Utterson']);
    expect(await castAt(2)).toEqual(['Hyde', 'Jekyll / The Doctor', 'Poole', 'Utterson']);
    expect(JSON.stringify(await as(READER))).not.toContain('dead');
    await api.ingest({ characters: [{ name: 'Poole', attributes, revealedIn: 0 }] });
    expect(JSON.stringify(await as(READER))).toContain('dead');
  });

  it('does not reveal a held-back character by naming it again', async () => {
    await api.ingest({ characters: [{ name: 'Poole', revealedIn: 5 }] });
    await api.ingest({ characters: [{ name: 'Poole', aliases: ['Poole'] }] });
    expect(await castAt(4)).not.toContain('Poole');
  });

  it('counts the chapters that the same request cites', async () => {
    api.story += '-without-text';
    await api.ingest({
      characters: [{ name: 'Mara', aliases: ['The Traitor'] }],
      interactions: [
        interaction({ label: 'Poisoned Cup', at: { day: 1 } }),
        interaction({ at: { chapter: 1 } }),
        interaction({ at: { chapter: 9 } }),
      ],
    });
    expect(JSON.stringify(await as(READER))).not.toMatch(/Traitor|Poisoned/);
    expect(await castAt(2)).toEqual(['Mara', 'Tobin']);
    expect(await castAt(9)).toEqual(['Mara / The Traitor', 'Tobin']);
  });
});
