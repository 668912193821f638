import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useTask } from './hooks.js';
import { Failure } from './states.js';

interface FormProps {
  /** The words on its button. */
  readonly action: string;
  readonly submit: (field: (name: string) => string) => unknown;
  readonly cancel?: () => void;
  readonly children?: ComponentChildren;
}

/** Shows why it was refused, and keeps what was typed. */
export function Form({ action, submit, cancel, children }: FormProps) {
  const task = useTask();
  const form = useRef<HTMLFormElement>(null);
  // One that can be cancelled was opened on purpose, to be filled in.
  useEffect(() => {
    if (!cancel) return;
    form.current?.querySelector<HTMLElement>('input, select')?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <form
      class="form"
      ref={form}
      onKeyDown={({ key }) => key === 'Escape' && cancel?.()}
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        const field = (name: string) => (fields.get(name) as string | null) ?? '';
        if (!task.isBusy) task.run(async () => await submit(field));
      }}
    >
      {children}
      <Failure error={task.error} />
      <p class="buttons">
        <button class="primary" aria-disabled={task.isBusy}>
          {action}
        </button>
        {cancel && (
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        )}
      </p>
    </form>
  );
}

/** A button that starts something which may fail. */
export function TaskButton({
  task,
  children,
}: {
  task: () => Promise<unknown>;
  children: ComponentChildren;
}) {
  const { run, isBusy, error } = useTask();
  return (
    <>
      <button class="quiet" disabled={isBusy} onClick={() => run(task)}>
        {children}
      </button>
      <Failure error={error} />
    </>
  );
}
