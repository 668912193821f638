import { useState } from 'preact/hooks';
import type { Heading } from '../../shared/fragments.js';
import { chapterWords } from '../../shared/words.js';
import { accepted, refresh, send } from '../api.js';
import { keepBookmark } from '../bookmark.js';
import { Cell } from '../cell.js';
import { useContents, useStory } from '../context.js';
import { Form, TaskButton } from '../form.js';
import { READ_CHAPTER } from '../reading/mutations.js';
import { Progress } from '../reading/progress.js';
import { type Revision, RevisionReport } from '../reading/revision-report.js';
import { useReading } from '../reading/use-reading.js';
import { Loaded } from '../states.js';
import { undo } from './correct.js';
import { Choice } from './fields.js';
import { DELETE_CHAPTER } from './mutations.js';
import { Tools } from './tools.js';

/** Outside the page, so that it is still there after one of its links has been followed. */
const lastChange = new Cell<
  { story: string; revision: Revision | null; correction?: string | null } | undefined
>(undefined);

const optionsOf = (chapters: readonly Heading[], verb = '') =>
  chapters.map((chapter) => ({
    value: `${verb} ${chapter.number}`.trim(),
    word: `${verb} ${chapterWords(chapter)}`.trim(),
  }));

function Paste({ chapters }: { chapters: readonly Heading[] }) {
  const { story } = useStory().scope;
  const { job, follow } = useReading();
  const [place, setPlace] = useState('');
  const [pasted, setPasted] = useState(0);
  const [, verb, number] = /^(.*) (\d+)$/.exec(place) ?? [];
  const replaced = verb === 'in place of' && chapters.find((one) => `${one.number}` === number);

  async function read(field: (name: string) => string) {
    // A story's first chapter would otherwise bring up the question of how far its writer has read.
    keepBookmark(story, 'author');
    lastChange.set(undefined);
    const input = {
      story,
      text: field('text'),
      number: number ? Number(number) : null,
      insert: verb === 'before',
    };
    const done = await follow(send(READ_CHAPTER, { input }));
    if (done.status !== 'DONE') throw new Error('It was stopped, and nothing has changed.');
    lastChange.set({ story, revision: done.revision, correction: done.correctionKey });
    setPlace('');
    setPasted(pasted + 1);
  }

  const numbered = chapters.filter((one) => one.number > 0);
  return (
    <>
      <Form
        key={pasted}
        action={replaced ? 'Replace the chapter' : 'Read the chapter'}
        submit={read}
        draft="paste"
      >
        <label>
          Its text
          <textarea name="text" rows={5} required />
        </label>
        <Choice
          name="place"
          label="It goes"
          none="after the last"
          options={[...optionsOf(chapters, 'in place of'), ...optionsOf(numbered, 'before')]}
          onChange={setPlace}
        />
        {replaced && (
          <p class="note" role="status">
            This replaces the text of “{chapterWords(replaced)}”. You can undo it afterwards.
          </p>
        )}
      </Form>
      {job && <Progress job={job} />}
    </>
  );
}

function Delete({ chapters, close }: { chapters: readonly Heading[]; close: () => void }) {
  const { story } = useStory().scope;
  async function submit(field: (name: string) => string) {
    const input = { story, number: Number(field('number')) };
    const { revision, correction } = accepted((await send(DELETE_CHAPTER, { input })).payload);
    lastChange.set({ story, revision, correction: correction?.id });
    refresh();
    close();
  }
  return (
    <Form action="Delete it" cancel={close} submit={submit}>
      <Choice name="number" label="The chapter to delete" options={optionsOf(chapters)} />
    </Form>
  );
}

export function PasteChapter() {
  const { story } = useStory().scope;
  const change = lastChange.use();
  const correction = change?.correction;
  return (
    <>
      <Loaded from={useContents()}>
        {(chapters) => (
          <>
            <Paste chapters={chapters} />
            {chapters.length > 0 && (
              <Tools
                forms={{ 'Delete a chapter': (close) => <Delete {...{ chapters, close }} /> }}
              />
            )}
          </>
        )}
      </Loaded>
      {change?.story === story && change.revision && (
        <>
          <RevisionReport revision={change.revision} />
          {correction && (
            <TaskButton task={() => undo(story, correction).then(() => lastChange.set(undefined))}>
              Undo this change
            </TaskButton>
          )}
        </>
      )}
    </>
  );
}
