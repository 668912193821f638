import { useEffect, useRef, useState } from 'preact/hooks';
import { revision } from './api.js';

export interface Loading<Data> {
  readonly data?: Data;
  readonly error?: unknown;
  readonly isBusy: boolean;
}

/**
 * Loads again when the inputs change, and keeps the last answer until then. One load runs at a
 * time, so that a dragged slider asks only for where it is now.
 */
export function useLoad<Data>(load: () => Promise<Data>, ...inputs: unknown[]): Loading<Data> {
  const wanted = JSON.stringify([inputs, revision.use()]);
  const [last, setLast] = useState<{ wanted?: string; data?: Data; error?: unknown }>({});
  const isRunning = useRef(false);
  useEffect(() => {
    if (isRunning.current || last.wanted === wanted) return;
    isRunning.current = true;
    void load()
      .then(
        (data) => ({ data }),
        (error: unknown) => ({ error }),
      )
      .then((outcome) => {
        isRunning.current = false;
        setLast({ wanted, ...outcome });
      });
  }, [wanted, last]);
  return { ...last, isBusy: last.wanted !== wanted };
}

/** Something that the user starts, and that may fail. */
export function useTask() {
  const [state, setState] = useState<{ isBusy: boolean; error?: unknown }>({ isBusy: false });
  const run = (task: () => Promise<unknown>) => {
    setState({ isBusy: true });
    task().then(
      () => setState({ isBusy: false }),
      (error: unknown) => setState({ isBusy: false, error }),
    );
  };
  return { ...state, run };
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · StoryGraph`;
  }, [title]);
}
