// Any instance on a store may claim any job, so every test of jobs on the shared Neo4j is in this file.
import { readFileSync } from 'node:fs';
import { newStoryId, startApi } from '../support/api.js';
import { jobEnded, readText, startReading } from '../support/reading.js';
import { describeEachStore } from '../support/stores.js';

const WHOLE_BOOK = readFileSync('examples/mystery/book.txt', 'utf8');
// The start of each chapter, since these tests are of jobs and the reader is slow.
const BOOK = WHOLE_BOOK.split(/^(?=Chapter \d)/m)
  .map((part) => part.split('\n\n', 3).join('\n\n'))
  .join('\n\n');
const CONTENT =
  'characters { nodes { name aliases } } interactions(first: 500) { nodes { label evidence { quote start end verified chapter { number } } } }';

describeEachStore((open) => {
  describe('the job store', () => {
    let store;
    beforeEach(async () => (store = await open()));
    afterEach(() => store.close());
    const lease = (holder, milliseconds = 60_000) => ({ holder, milliseconds });

    it('leases a job to one holder, and to another once the lease has run out', async () => {
      const job = { id: newStoryId(), story: 'any', status: 'QUEUED', state: { step: 0 } };
      await store.jobs.add(job, Uint8Array.of(0, 255));
      const claims = await Promise.all(
        ['a', 'b', 'c'].map((holder) => store.jobs.claim(lease(holder))),
      );
      expect(claims.filter(Boolean).map(({ job, file }) => [job, [...file]])).toEqual([
        [{ ...job, status: 'RUNNING' }, [0, 255]],
      ]);

      const holder = 'abc'[claims.findIndex(Boolean)];
      await store.jobs.save({ ...job, status: 'RUNNING', state: { step: 1 } }, lease(holder, 0));
      expect((await store.jobs.claim(lease('heir'))).job.state).toEqual({ step: 1 });
      expect(await store.jobs.save({ ...job, status: 'DONE' }, lease(holder))).toBe(false);

      await store.jobs.cancel(job.id);
      expect(await store.jobs.save({ ...job, status: 'DONE' }, lease('heir'))).toBe(false);
      expect((await store.jobs.get(job.id)).status).toBe('CANCELLED');
    });
  });

  describe('reading a book', () => {
    let api;
    beforeEach(async () => (api = await startApi(await open())));
    afterEach(() => api.close());

    /** Runs `interrupt` straight after the third chapter is committed. */
    function afterThirdChapter(interrupt) {
      const { ledgers } = api.service;
      const write = ledgers.write.bind(ledgers);
      return new Promise((resolve) => {
        jest.spyOn(ledgers, 'write').mockImplementation(async (...args) => {
          const outcome = await write(...args);
          if (
            outcome.written?.after.extent.chapters.has(3) &&
            !outcome.written.before.extent.chapters.has(3)
          )
            resolve(await interrupt());
          return outcome;
        });
      });
    }

    it('writes chapters, a cast with aliases, and quotes that equal their slices', async () => {
      expect(await readText(api, WHOLE_BOOK)).toMatchObject({
        status: 'DONE',
        chaptersDone: 6,
        chaptersTotal: 6,
        notices: [],
      });
      const { chapters, interactions, character } = await api.read(
        `${CONTENT} chapters { nodes { number text } } character(name: "Dr. Fenn") { aliases }`,
      );
      const texts = new Map(chapters.nodes.map(({ number, text }) => [number, text]));
      expect(character.aliases.length).toBeGreaterThan(0);
      expect(interactions.nodes.length).toBeGreaterThan(5);
      for (const { evidence } of interactions.nodes)
        expect(texts.get(evidence.chapter.number).slice(evidence.start, evidence.end)).toBe(
          evidence.quote,
        );
    });

    it('changes nothing on a second reading, corrections included, and refuses another book', async () => {
      await readText(api, BOOK);
      const { interactions } = await api.read('interactions(first: 1) { nodes { key } }');
      await api.mutate('retractInteraction', { interaction: interactions.nodes[0].key });
      const before = await api.service.store.read([{ story: api.story }]);
      expect((await readText(api, BOOK)).status).toBe('DONE');
      expect(await api.service.store.read([{ story: api.story }])).toEqual(before);
      expect(
        await api.refusals('readBook', { filename: 'other.txt', contentBase64: 'T3RoZXI=' }),
      ).toEqual(['STORY_HAS_BOOK at story']);
    });

    it('resumes after a stop, and ends as an unbroken reading does', async () => {
      const stopped = afterThirdChapter(() => ({ closing: api.close() }));
      const id = await startReading(api, BOOK);
      await (
        await stopped
      ).closing;
      api = Object.assign(await startApi(await open()), { story: api.story });
      expect(
        (await api.read('chapters { nodes { number } }')).chapters.nodes.at(-1).number,
      ).toBeLessThan(6);

      expect((await jobEnded(api, id)).status).toBe('DONE');
      const resumed = await api.read(CONTENT);
      api.story = newStoryId();
      await readText(api, BOOK);
      expect(resumed).toEqual(await api.read(CONTENT));
    });

    it('waits for an agent across a restart, and holds up no other book meanwhile', async () => {
      const next = async () =>
        (await api.ask(`{ nextPassage(story: "${api.story}") { id chapter } }`)).nextPassage;
      const answer = ({ id }) =>
        api.mutate('submitReading', { passage: id, answer: '{"ties":[]}' });
      const id = await startReading(api, BOOK, { llm: { agent: true } });
      await answer(await next());
      await api.close();
      api = Object.assign(await startApi(await open()), { story: api.story });

      expect((await readText(api, 'Ida walked.', { story: newStoryId() })).status).toBe('DONE');
      expect(await api.read('openJob { id awaitsAgent chaptersDone }')).toEqual({
        openJob: { id, awaitsAgent: true, chaptersDone: 1 },
      });
      for (const chapter of [2, 3, 4, 5, 6]) {
        const passage = await next();
        expect(passage.chapter).toBe(chapter);
        await answer(passage);
      }
      expect([(await jobEnded(api, id)).status, await next()]).toEqual(['DONE', null]);
    });

    it("replaces a local reading by an agent's, into a story that verifies and exports whole", async () => {
      const book = readFileSync('bench/corpus/manuscripts/night-ferry/book.md', 'utf8');
      await readText(api, book, { filename: 'book.md' });
      await api.mutate('readAgain', { llm: { agent: true } });
      const answers = readFileSync('test/reading/llm/night-ferry-answers.jsonl', 'utf8');
      for (const { answer } of answers.trim().split('\n').map(JSON.parse)) {
        const { nextPassage } = await api.ask(`{ nextPassage(story: "${api.story}") { id } }`);
        await api.mutate('submitReading', {
          passage: nextPassage.id,
          answer: JSON.stringify(answer),
        });
      }
      const CAST = 'characters { nodes { name aliases description prominence } }';
      const {
        characters,
        export: archive,
        ...state
      } = await api.read(`${CAST} export { text } openJob { id } verification { findingCount }`);
      expect(state).toEqual({ openJob: null, verification: { findingCount: 0 } });

      const file = {
        filename: 'story.jsonl',
        contentBase64: Buffer.from(archive.text).toString('base64'),
      };
      api.story = newStoryId();
      await api.mutate('importStory', { files: [file] });
      expect(await api.read(CAST)).toEqual({ characters });
    });

    it("cancels an agent's reading that another replaces", async () => {
      const first = await startReading(api, BOOK, { llm: { agent: true } });
      await api.ask(`{ nextPassage(story: "${api.story}") { id } }`);
      const { job } = await api.mutate('readAgain', { llm: { agent: true } }, 'job { id }');
      expect((await jobEnded(api, first)).status).toBe('CANCELLED');
      await api.ask(`{ nextPassage(story: "${api.story}") { id } }`);
      await api.service.jobs.cancel(job.id);
    });

    it('keeps its chapters when cancelled, and goes on when the file is read again', async () => {
      const cancel = 'mutation ($job: ID!) { cancelJob(input: { job: $job }) { job { status } } }';
      const cancelled = afterThirdChapter(async () => api.ask(cancel, { job: await started }));
      const started = startReading(api, BOOK);
      expect(await cancelled).toEqual({ cancelJob: { job: { status: 'CANCELLED' } } });
      await api.service.jobs.idle();
      expect(await api.read('chapters { totalCount }')).toEqual({ chapters: { totalCount: 3 } });
      await readText(api, BOOK);
      expect(await api.read('chapters { totalCount }')).toEqual({ chapters: { totalCount: 6 } });
    });

    it('lists a stopped reading as unfinished, and resumes it without its file', async () => {
      const cancelled = afterThirdChapter(async () => api.service.jobs.cancel(await started));
      const started = startReading(api, BOOK);
      await cancelled;
      await api.service.jobs.idle();
      const listed = async (more) =>
        (
          await api.ask(`{ jobs(story: "${api.story}" ${more}) { nodes { status } } }`)
        ).jobs.nodes.map(({ status }) => status);
      expect(await listed('unfinished: true')).toEqual(['CANCELLED']);
      const resume = async () =>
        (await api.ask(`mutation { resumeJob(input: { job: "${await started}" }) { job { id } } }`))
          .resumeJob.job;
      expect(await jobEnded(api, (await resume()).id)).toMatchObject({
        status: 'DONE',
        chaptersDone: 6,
      });
      expect([await listed(''), await listed('unfinished: true')]).toEqual([
        ['DONE', 'CANCELLED'],
        [],
      ]);
      expect([await resume(), await api.service.store.jobs.fileOf(await started)]).toEqual([
        null,
        undefined,
      ]);
    });

    it('inserts a chapter once, even if its job is run again after the commit', async () => {
      await readText(api, BOOK);
      const { jobs } = api.service.store;
      const save = jobs.save.bind(jobs);
      jest.spyOn(jobs, 'save').mockImplementation((job, lease) => {
        if (job.status !== 'DONE') return save(job, lease);
        jobs.save.mockRestore();
        return save({ ...job, status: 'RUNNING' }, lease);
      });
      await readText(api, 'Ida walked to the sea and back.', { chapter: 2, insert: true });
      expect(await api.read('chapterCount')).toEqual({ chapterCount: 7 });
    });

    it('fails with the cause, and creates no story', async () => {
      expect(await readText(api, ' \n ')).toMatchObject({
        status: 'FAILED',
        errorCode: 'EMPTY_BOOK',
        error: expect.stringContaining('book.txt'),
      });
      expect(await api.read('key')).toBeNull();
      expect(
        await api.refusals('readBook', { filename: 'a.txt', contentBase64: 'Once, upon a time.' }),
      ).toEqual(['INVALID_INPUT at contentBase64']);
    });
  });
});
