import { read } from './read.js';

describe('who is in the cast', () => {
  it('leaves out places, ships, weekdays and whole families', () => {
    const { names } = read(`
      On Tuesday the Merryweather put in at Saltby, and Nora Pell went down to Harbour Street.
      “The Pells have lived in Saltby since Easter,” said Nora.
      “God help Saltby,” said Oswin. Oswin had come to Saltby in the Merryweather.`);
    expect(names).toEqual(['Nora Pell', 'Oswin']);
  });

  it('keeps Mr., Mrs. and Miss of one surname apart', () => {
    const { names } = read(`
      “It will rain,” said Mr. Thorne.
      “It never does,” said Mrs. Thorne.
      “It is raining now,” said Miss Thorne.`);
    expect(names).toEqual(['Miss Thorne', 'Mr. Thorne', 'Mrs. Thorne']);
  });

  it('joins a title, a nickname and a spelling without its accent', () => {
    const { cast, member } = read(`
      Dr. Rebecca Amory locked the surgery. She had promised to meet Zoë Lind.
      “You are late, Becky,” said Zoë.
      “I was kept,” said Rebecca.
      The porter bowed to Dr. Amory. Zoe laughed.`);
    expect(cast).toHaveLength(2);
    expect(member('Becky')).toBe(member('Dr. Amory'));
    expect(member('Zoë Lind').mentions).toEqual({ 1: 3 });
  });

  it('joins a rank and a surname that no list has', () => {
    const { names } = read(
      '“Cast off,” said Captain Orlock. The men stared.\nOrlock frowned. Orlock waited.',
    );
    expect(names).toHaveLength(1);
  });

  it('does not take a father for his son', () => {
    const { member } = read(`
      Hugh Garland came home at six, and Mr. Garland and Hugh sat down to supper.
      “Pass the salt,” said Mr. Garland.
      “Here it is,” said Hugh.`);
    expect(member('Mr. Garland')).not.toBe(member('Hugh'));
  });

  it('lets "Miss Thorne" mean whichever sister is there', () => {
    const { member, from } = read([
      `Judith Thorne poured the tea. Miss Thorne was the elder, and Judith never forgot it.
       “Good evening, Miss Thorne,” said Mr. Oakes.
       “Good evening,” said Judith.
       “Is it not cold, Miss Thorne?” said Mr. Oakes.
       “Very cold,” said Judith.`,
      `Far away, Clara Thorne walked into the inn. Clara sat down by the fire.
       Miss Thorne smiled, and Clara was glad of the warmth.`,
    ]);
    expect(member('Miss Thorne')).toBe(member('Judith'));
    expect(member('Judith').mentions[2]).toBeUndefined();
    expect(member('Clara').mentions[2]).toBe(4);
    expect(from('Mr. Oakes', 'Clara')).toEqual([]);
  });
});

describe('what is revealed when', () => {
  it('shows an alias from the chapter that first uses it', () => {
    const { member } = read([
      '“Wait,” said Tobias.',
      'Tobias Wren signed the book. “Done,” said Tobias.',
    ]);
    expect(member('Tobias').names).toEqual([
      { name: 'Tobias Wren', revealedIn: 2 },
      { name: 'Tobias', revealedIn: 1 },
    ]);
  });

  it('joins a married name from the wedding on', () => {
    const { member, ties } = read([
      '“Good day,” said Clara Thorne.\n“Good day to you,” said Mr. Oakes.',
      'In June, Clara married Mr. Oakes.',
      'Mrs. Oakes opened the shop at eight. “We are early,” said Mrs. Oakes.',
    ]);
    expect(member('Clara').names).toContainEqual({ name: 'Mrs. Oakes', revealedIn: 3 });
    expect(ties('Clara', 'Mr. Oakes')[0]).toBe('SPOUSE');
  });

  it('keeps a disguise apart until the book drops it', () => {
    const { member } = read([
      '“Stand and deliver,” said Captain Moon.',
      '“I was at home,” said Mr. Finch. Mr. Finch yawned.',
      'Captain Moon was none other than Mr. Finch.',
    ]);
    expect(member('Captain Moon').sameAs).toEqual({ id: member('Mr. Finch').id, revealedIn: 3 });
  });

  it('words a claim with the names known by its chapter', () => {
    const { from } = read([
      '“Wait,” said Tobias.\n“No,” said Nora. Nora hated Tobias.',
      'Tobias Wren signed the book.',
    ]);
    const [claim] = from('Nora', 'Tobias').filter(({ attitude }) => attitude);
    expect(claim.reasoning).toBe('Nora hates Tobias (“hated Tobias”).');
  });
});

describe('a cast fixed beforehand', () => {
  const STORY = `
    “Come in,” said Hugh Garland. Hugh was tired.
    “Thank you,” said Sparrow. Later Mr. Garland slept.`;

  it('joins the names that the user says are one, under the name given', () => {
    const { member } = read(STORY, { known: [{ name: 'Ann Lisle', aliases: ['Sparrow'] }] });
    expect(member('Sparrow').names[0]).toEqual({ name: 'Ann Lisle', revealedIn: 1 });
  });

  it('never merges two whom the user listed', () => {
    const known = ['Hugh Garland', 'Mr. Garland'].map((name) => ({ name, aliases: [] }));
    expect(read(STORY).member('Mr. Garland').names).toHaveLength(3);
    const { member } = read(STORY, { known });
    expect(member('Mr. Garland')).not.toBe(member('Hugh Garland'));
    expect(member('Hugh')).toBe(member('Hugh Garland'));
  });

  it('leaves out someone who never appears', () => {
    const { names } = read(STORY, { known: [{ name: 'Ann Lisle', aliases: [] }] });
    expect(names).not.toContain('Ann Lisle');
  });
});
