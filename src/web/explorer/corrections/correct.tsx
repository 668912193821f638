import type { ResultOf } from 'gql.tada';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Named } from '../../shared/fragments.js';
import { accepted, refresh, send } from '../api.js';
import { Cell } from '../cell.js';
import { TaskButton } from '../form.js';
import { useStory } from '../story/context.js';
import { MERGE_CHARACTERS, UNDO_CORRECTION } from './mutations.js';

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

export async function undo(story: string, correction: string): Promise<void> {
  accepted((await send(UNDO_CORRECTION, { input: { story, correction } })).payload);
  lastDone.set({ words: 'Undone.' });
  refresh();
}

export function merge(story: string, character: Named, into: Named): Promise<void> {
  const input = { story, character: character.key, into: into.key };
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

/** A row of buttons, each of which opens its form below. Nothing, for one who may not write. */
export function Tools({
  forms,
  children,
}: {
  forms: Record<string, (close: () => void) => ComponentChildren>;
  children?: ComponentChildren;
}) {
  const [open, setOpen] = useState<string>();
  const opener = useRef<HTMLElement>();
  const close = () => {
    setOpen(undefined);
    opener.current?.focus();
  };
  if (!useStory().canWrite) return null;
  return (
    <div class="tools">
      <div class="buttons">
        {Object.keys(forms).map((name) => (
          <button
            class="quiet"
            aria-expanded={open === name}
            onClick={({ currentTarget }) => {
              opener.current = currentTarget;
              setOpen(open === name ? undefined : name);
            }}
          >
            {name}
          </button>
        ))}
        {children}
      </div>
      <div key={open}>{open && forms[open]?.(close)}</div>
    </div>
  );
}
