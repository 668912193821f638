import { interaction } from '../support/api.js';
import { describeRules } from '../support/stores.js';

const chapters = [
  {
    number: 1,
    title: 'The Key',
    text: 'It rained. “Take it,” said\nMara. Tobin took the iron key.',
  },
  { number: 2, text: 'By morning the key was gone.' },
];
const EVIDENCE = 'evidence { quote verified start end chapter { number } }';

describeRules((api) => {
  const evidenceOf = async () =>
    (await api.read(`interactions { nodes { ${EVIDENCE} } }`)).interactions.nodes.map(
      ({ evidence }) => evidence,
    );
  const refusalOf = async (evidence) =>
    (await api.attempt('ingest', { interactions: [interaction({ evidence })] })).userErrors[0];

  it("stores the chapter's own slice, and finds the chapter if none is named", async () => {
    await api.ingest({
      chapters,
      interactions: [
        interaction({ evidence: { quote: '"Take it," said Mara.', chapter: 1 } }),
        interaction({ evidence: { quote: 'the key was gone' } }),
      ],
    });
    expect(await evidenceOf()).toEqual([
      {
        quote: '“Take it,” said\nMara.',
        verified: true,
        start: 11,
        end: 32,
        chapter: { number: 1 },
      },
      { quote: 'the key was gone', verified: true, start: 11, end: 27, chapter: { number: 2 } },
    ]);
  });

  it('refuses a quote with the nearest passage or the right chapter', async () => {
    await api.ingest({ chapters });
    expect(await refusalOf({ quote: 'Tobin took the brass key.', chapter: 1 })).toMatchObject({
      code: 'QUOTE_NOT_FOUND',
      message: expect.stringContaining('Tobin took the iron key.'),
    });
    expect(await refusalOf({ quote: 'It rained.', chapter: 2 })).toMatchObject({
      code: 'QUOTE_IN_OTHER_CHAPTER',
      message: expect.stringContaining('stands in chapter 1'),
    });
    expect(await refusalOf({ quote: 'It snowed.' })).toMatchObject({ code: 'QUOTE_NOT_FOUND' });
  });

  it('keeps evidence unverified until its text arrives, and warns of a miss', async () => {
    await api.record(
      { evidence: { quote: 'said Mara', chapter: 1 } },
      { evidence: { quote: 'It snowed.', chapter: 2 } },
    );
    expect(await api.read('chapter(number: 2) { title text }')).toEqual({
      chapter: { title: 'Chapter 2', text: null },
    });
    expect((await evidenceOf()).map(({ verified }) => verified)).toEqual([false, false]);

    const { warnings } = await api.ingest({ chapters }, 'warnings { code message }');
    expect(warnings).toEqual([
      { code: 'UNVERIFIED_EVIDENCE', message: expect.stringContaining('It snowed.') },
    ]);
    expect(await evidenceOf()).toMatchObject([
      { quote: 'said\nMara', verified: true },
      { quote: 'It snowed.', verified: false, start: null },
    ]);
  });

  it('replaces a chapter only while nothing quotes it', async () => {
    await api.ingest({ chapters });
    const [key] = await api.record({ evidence: { quote: 'It rained.' } });
    const redraft = { chapters: [{ number: 1, text: 'The sun shone.' }] };
    await api.ingest({ chapters });
    expect(await api.refusals('ingest', redraft)).toEqual(['CHAPTER_CITED at chapters.0.text']);

    const { correction } = await api.mutate(
      'retractInteraction',
      { interaction: key },
      'correction { id }',
    );
    await api.ingest(redraft);
    await api.mutate('undoCorrection', { correction: correction.id });
    expect(await evidenceOf()).toMatchObject([{ quote: 'It rained.', verified: false }]);
  });
});
