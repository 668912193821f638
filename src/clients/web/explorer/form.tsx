import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useDraft } from './draft.js';
import { useTask } from './hooks.js';
import { Failure } from './states.js';

interface FormProps {
  /** The words on its button. */
  readonly action: string;
  readonly submit: (field: (name: string) => string) => unknown;
  readonly cancel?: () => void;
  /** What is typed is kept under this name until it is sent or cancelled, so that looking elsewhere loses nothing. */
  readonly draft?: string;
  readonly children?: ComponentChildren;
}

/** Shows why it was refused, and keeps what was typed. */
export function Form({ action, submit, cancel: close, draft, children }: FormProps) {
  const task = useTask();
  const form = useRef<HTMLFormElement>(null);
  const kept = useDraft(form, draft);
  const cancel = close && (() => (kept.drop(), close()));
  // One that can be cancelled was opened on purpose, to be filled in.
  useEffect(() => {
    if (!cancel) return;
    form.current
      ?.querySelector<HTMLElement>('input, select, textarea')
      ?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <form
      class="form"
      ref={form}
      onInput={kept.save}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !cancel) return;
        event.stopPropagation();
        cancel();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        const field = (name: string) => (fields.get(name) as string | null) ?? '';
        if (!task.isBusy)
          task.run(async () => {
            await submit(field);
            kept.drop();
          });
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

const SECOND_TAP_MS = 1000;

/** Where a task was last started, and until when a tap there is taken for a repeat. */
let lastTap = { box: new DOMRect(), until: 0 };

/** A list closes up when an entry goes, so a second tap would land on the next entry's button. */
function isSecondTap({ clientX: x, clientY: y, detail }: MouseEvent): boolean {
  const { box, until } = lastTap;
  const isInBox = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return detail > 0 && isInBox && performance.now() < until;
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
  const start = (event: MouseEvent & { currentTarget: HTMLElement }) => {
    if (isSecondTap(event)) return;
    const tap = (lastTap = { box: event.currentTarget.getBoundingClientRect(), until: Infinity });
    run(() => task().finally(() => (tap.until = performance.now() + SECOND_TAP_MS)));
  };
  return (
    <>
      <button class="quiet" disabled={isBusy} onClick={start}>
        {children}
      </button>
      <Failure error={error} />
    </>
  );
}
