import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useStory } from '../context.js';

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
