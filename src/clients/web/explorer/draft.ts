import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { recall, remember } from './memory.js';
import { currentView } from './view.js';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Keeps a form's fields for as long as the browser's tab is open, and fills them in again. */
export function useDraft(form: RefObject<HTMLFormElement>, name: string | undefined) {
  const key = `draft:${currentView.value.story}:${name}`;
  const fields = () => [
    ...(form.current?.querySelectorAll<Field>('[name]:not([type=checkbox])') ?? []),
  ];
  useEffect(() => {
    const kept = new Map(JSON.parse((name && recall(key, 'tab')) || '[]') as [string, string][]);
    for (const field of fields().filter((one) => kept.has(one.name))) {
      field.value = kept.get(field.name)!;
      field.dispatchEvent(new Event('change'));
    }
  }, []);
  return {
    save: () =>
      name && remember(key, JSON.stringify(fields().map((one) => [one.name, one.value])), 'tab'),
    drop: () => name && remember(key, undefined, 'tab'),
  };
}
