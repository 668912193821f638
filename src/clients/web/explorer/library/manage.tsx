import type { ResultOf } from 'gql.tada';
import { useState } from 'preact/hooks';
import { LinksContext } from '../../shared/links.js';
import { accepted, refresh, send } from '../api.js';
import { forgetBookmark } from '../bookmark.js';
import { Form, TaskButton } from '../form.js';
import { useTask } from '../hooks.js';
import { READ_BOOK } from '../reading/mutations.js';
import { Progress } from '../reading/progress.js';
import { RevisionReport } from '../reading/revision-report.js';
import { useReading } from '../reading/use-reading.js';
import { Failure } from '../states.js';
import { linksFrom } from '../view.js';
import { download, inputOf } from './files.js';
import { DELETE_STORY, RETITLE } from './mutations.js';
import { ARCHIVE } from './queries.js';

/** A reading that was stopped before it wrote anything has no story, and this drops its file. */
export async function deleteStory(story: string): Promise<void> {
  const { userErrors } = (await send(DELETE_STORY, { input: { story } })).payload;
  accepted({ userErrors: userErrors.filter(({ code }) => code !== 'STORY_NOT_FOUND') });
  forgetBookmark(story);
  refresh();
}

async function exportStory(story: string): Promise<void> {
  const parts: string[] = [];
  for (let after: string | null = null, isLast = false; !isLast;) {
    const found: Page | null = (await send(ARCHIVE, { story, after })).story;
    if (!found) throw new Error('The story has been deleted.');
    parts.push(found.export.text);
    [after, isLast] = [found.export.pageInfo.endCursor, !found.export.pageInfo.hasNextPage];
  }
  download(`${story}.jsonl`, parts);
}

type Page = NonNullable<ResultOf<typeof ARCHIVE>['story']>;

interface Props {
  readonly story: { readonly key: string; readonly title: string };
  readonly close: () => void;
}

export function Manage({ story: { key: story, title }, close }: Props) {
  const { job, follow } = useReading();
  const task = useTask();
  const [isDeleting, setDeleting] = useState(false);
  async function retitle(field: (name: string) => string) {
    accepted((await send(RETITLE, { input: { story, title: field('title') } })).payload);
    refresh();
    close();
  }
  const chooser = (words: string, how: { append: true } | { revise: true }) => (
    <label class="button">
      {words}
      <input
        class="unseen"
        type="file"
        disabled={task.isBusy}
        onChange={({ currentTarget: input }) => {
          const [file] = input.files ?? [];
          input.value = '';
          const read = async (chosen: File) =>
            follow(send(READ_BOOK, { input: { story, ...(await inputOf(chosen)), ...how } }));
          if (file) task.run(() => read(file));
        }}
      />
    </label>
  );
  return (
    <section class="manage" aria-label={`Manage ${title}`}>
      <Form action="Rename" cancel={close} submit={retitle}>
        <label>
          Title
          <input type="text" name="title" defaultValue={title} required />
        </label>
      </Form>
      <p class="buttons">
        {chooser('Add the next book', { append: true })}
        {chooser('Read a new draft', { revise: true })}
        <TaskButton task={() => exportStory(story)}>Export</TaskButton>
        <button class="quiet" onClick={() => setDeleting(true)}>
          Delete
        </button>
      </p>
      {isDeleting && (
        <Form
          action="Delete it for good"
          cancel={() => setDeleting(false)}
          submit={() => deleteStory(story)}
        >
          <p>This erases “{title}”, with its text and your corrections. It cannot be undone.</p>
        </Form>
      )}
      {job && <Progress job={job} />}
      {job?.revision && (
        <LinksContext.Provider value={linksFrom({ story })}>
          <RevisionReport revision={job.revision} />
        </LinksContext.Provider>
      )}
      <Failure error={task.error} />
    </section>
  );
}
