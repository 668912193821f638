import type { Links } from '../shared/links.js';
import { spanOf } from '../shared/passage.js';
import { Cell } from './cell.js';

const PARTS = [
  'story',
  'chapter',
  'day',
  'top',
  'things',
  'tab',
  'q',
  'who',
  'with',
  'read',
  'from',
  'to',
] as const;

/** All that decides what is on the page, as it stands in the URL's query. */
export type View = Partial<Record<(typeof PARTS)[number], string>>;

export const NO_PASSAGE = { read: undefined, from: undefined, to: undefined };
export const NO_CHOICE = { ...NO_PASSAGE, who: undefined, with: undefined };

const viewInUrl = (): View => Object.fromEntries(new URLSearchParams(location.search));

export const currentView = new Cell(viewInUrl());

export function hrefOf(view: View): string {
  const given = PARTS.flatMap((part) => (view[part] ? [[part, view[part]]] : []));
  return `?${new URLSearchParams(given).toString()}`;
}

export const hrefWith = (changes: View) => hrefOf({ ...currentView.value, ...changes });

export function numberIn(text: string | undefined): number | undefined {
  return text && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

export function wholeNumberIn(text: string | undefined): number | undefined {
  return /^\d{1,9}$/.test(text ?? '') ? Number(text) : undefined;
}

export function go(href: string): void {
  if (href !== location.search)
    history.pushState(null, '', href === '?' ? location.pathname : href);
  currentView.set(viewInUrl());
}

/** Safari throws when a page rewrites its URL more than about three times a second for long. */
const URL_DELAY_MS = 150;

/** Changes the view without a step in the browser's history, as dragging the slider must. */
export function adjust(changes: View): void {
  const view = { ...currentView.value, ...changes };
  currentView.set(view);
  setTimeout(
    () => currentView.value === view && history.replaceState(null, '', hrefOf(view)),
    URL_DELAY_MS,
  );
}

export function linksFrom(view: View): Links {
  const href = (changes: View) => hrefOf({ ...view, ...changes });
  return {
    subject: (who) => href({ ...NO_CHOICE, who }),
    pair: (who, other) => href({ ...NO_CHOICE, who, with: other }),
    passage(proof) {
      const span = spanOf(proof);
      if (!span || !proof.chapter) return undefined;
      return href({ read: `${proof.chapter.number}`, from: `${span.start}`, to: `${span.end}` });
    },
  };
}

/** Every move is a real link, which opens in a new tab too. A plain click spares the reload. */
export function followLinks(): void {
  addEventListener('popstate', () => currentView.set(viewInUrl()));
  addEventListener('click', (event) => {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href?.startsWith('?') || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href);
  });
}
