import type { VariablesOf } from 'gql.tada';
import { useEffect, useState } from 'preact/hooks';
import { storyKeyOf } from '../../../../domain/slug.js';
import { unusedName } from '../../shared/unused-name.js';
import { ask, send } from '../api.js';
import { forgetBookmark } from '../bookmark.js';
import { useTask } from '../hooks.js';
import { Cost, type Offer } from '../reading/cost.js';
import { READ_BOOK } from '../reading/mutations.js';
import { Progress } from '../reading/progress.js';
import { BOOK_ESTIMATE, CHAT_MODEL } from '../reading/queries.js';
import { useReading } from '../reading/use-reading.js';
import { Failure } from '../states.js';
import { hrefOf } from '../view.js';
import { inputOf } from './files.js';

type ReadInput = VariablesOf<typeof READ_BOOK>['input'];

/** The whole window takes the drop, since a miss would open the file in place of the page. */
function useDrop(take: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const handle = (event: DragEvent) => {
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') take([...(event.dataTransfer?.files ?? [])]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, handle, listening);
    return () => listening.abort();
  });
  return isOver;
}

/** `taken` are the keys in use: a dropped book is always a new story. */
export function BookDrop({ taken }: { taken: readonly string[] }) {
  const task = useTask();
  const { job, follow, forget } = useReading();
  const [book, setBook] = useState<{ story: string; filename: string }>();
  const [choice, setChoice] = useState<{ input: ReadInput; offer: Offer }>();

  function read(input: ReadInput): Promise<unknown> {
    setChoice(undefined);
    return follow(send(READ_BOOK, { input }));
  }

  function take([file, ...others]: File[]) {
    if (!file || task.isBusy) return;
    const story = unusedName(storyKeyOf(file.name), (key) => taken.includes(key));
    const start = async () => {
      if (others.length > 0)
        throw new Error('Drop one book at a time. If these are its chapters, zip them first.');
      const sent = await inputOf(file);
      const model = (await ask(CHAT_MODEL, {})).service.chatModel;
      if (!model) return read({ story, ...sent });
      const { estimate } = (await send(BOOK_ESTIMATE, { input: sent })).previewReading;
      setChoice({ input: { story, ...sent }, offer: { model, estimate } });
    };
    setChoice(undefined);
    forget();
    forgetBookmark(story);
    setBook({ story, filename: file.name });
    task.run(start);
  }

  return (
    <section class={useDrop(take) ? 'drop over' : 'drop'} aria-label="Add a book">
      {task.isBusy || choice ? (
        <h2>{book?.filename}</h2>
      ) : (
        <>
          <h2>Drop a book here</h2>
          <p class="note">EPUB, Word, PDF, text, Markdown, HTML, or a zip of chapters</p>
          <label class="button">
            Choose a file
            <input
              class="unseen"
              type="file"
              onChange={({ currentTarget: input }) => {
                take([...(input.files ?? [])]);
                input.value = '';
              }}
            />
          </label>
        </>
      )}
      {choice && (
        <>
          <Cost {...choice.offer} />
          <p class="buttons">
            <button
              class="primary"
              onClick={() => task.run(() => read({ ...choice.input, llm: {} }))}
            >
              Read with {choice.offer.model}
            </button>
            <button onClick={() => task.run(() => read(choice.input))}>
              Use the built-in reader
            </button>
          </p>
        </>
      )}
      {job ? <Progress job={job} /> : task.isBusy && <p role="status">Sending…</p>}
      <Failure error={task.error} />
      {job?.status === 'DONE' && (
        <a class="button primary" href={hrefOf({ story: book?.story })}>
          Open {book?.filename}
        </a>
      )}
    </section>
  );
}
