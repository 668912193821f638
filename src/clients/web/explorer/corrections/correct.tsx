import type { ResultOf, VariablesOf } from 'gql.tada';
import { useEffect } from 'preact/hooks';
import type { Named } from '../../shared/fragments.js';
import { accepted, refresh, send } from '../api.js';
import { Cell } from '../cell.js';
import { useStory } from '../context.js';
import { TaskButton } from '../form.js';
import { INGEST, MERGE_CHARACTERS, UNDO_CORRECTION } from './mutations.js';

const lastDone = new Cell<{ words: string; correction?: string } | undefined>(undefined);

/** The words are ours, since the service's summary may use a name from a later chapter. */
export async function correct(
  words: string,
  sent: Promise<ResultOf<typeof UNDO_CORRECTION>>,
): Promise<void> {
  const { correction } = accepted((await sent).payload);
  lastDone.set({ words, correction: correction?.id });
  refresh();
}

/** Adds to the story. A name that it does not know is a slip here, since the forms offer those it knows. */
export async function add(words: string, input: VariablesOf<typeof INGEST>['input']) {
  const { created } = accepted((await send(INGEST, { input: { ...input, strict: true } })).payload);
  lastDone.set({ words });
  refresh();
  return created;
}

export async function undo(story: string, correction: string): Promise<void> {
  accepted((await send(UNDO_CORRECTION, { input: { story, correction } })).payload);
  lastDone.set({ words: 'Undone.' });
  refresh();
}

export function merge(
  story: string,
  character: Named,
  into: Named,
  revealedIn: number | undefined,
): Promise<void> {
  const input = { story, character: character.key, into: into.key, revealedIn };
  return correct(`${character.name} is now ${into.name}.`, send(MERGE_CHARACTERS, { input }));
}

export function Toast() {
  const { story } = useStory().scope;
  const done = lastDone.use();
  const close = () => lastDone.set(undefined);
  useEffect(() => close, []);
  const correction = done?.correction;
  return (
    <div role="status">
      {done && (
        <div class="toast">
          {done.words}
          {correction && <TaskButton task={() => undo(story, correction)}>Undo</TaskButton>}
          <button class="round" aria-label="Close" onClick={close}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
