import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../domain/errors.js';
import { refresh } from './api.js';
import type { Loading } from './hooks.js';

export function Failure({ error, retry }: { error: unknown; retry?: () => void }) {
  if (!error) return null;
  return (
    <div class="failure" role="alert">
      <p>{messageOf(error)}</p>
      {retry && <button onClick={retry}>Try again</button>}
    </div>
  );
}

export function Empty({ children }: { children: ComponentChildren }) {
  return <p class="empty">{children}</p>;
}

export function Loaded<Data>({
  from,
  children,
}: {
  from: Loading<Data>;
  children: (data: Data) => ComponentChildren;
}) {
  if (from.error && !from.isBusy) return <Failure error={from.error} retry={refresh} />;
  if (from.data === undefined)
    return (
      <p class="empty loading" role="status" aria-busy="true">
        Turning the pages…
      </p>
    );
  return (
    <div class="loaded" aria-busy={from.isBusy}>
      {children(from.data)}
    </div>
  );
}

/** Takes the focus as it appears, so that a keyboard and a screen reader follow a link's lead. */
export function Heading({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h2 class="heading" tabIndex={-1} ref={heading}>
      {children}
    </h2>
  );
}

export function ShowMore({ left, show }: { left: number; show: () => void }) {
  return left > 0 ? (
    <button class="more" onClick={show}>
      Show more ({left} left)
    </button>
  ) : null;
}

/** The start of a long list, and the rest on request. */
export function Gradually<Item>({
  items,
  step,
  children,
}: {
  items: readonly Item[];
  step: number;
  children: (items: Item[]) => ComponentChildren;
}) {
  const [count, setCount] = useState(step);
  return (
    <>
      {children(items.slice(0, count))}
      <ShowMore left={items.length - count} show={() => setCount(3 * count)} />
    </>
  );
}
