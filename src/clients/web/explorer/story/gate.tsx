import { useState } from 'preact/hooks';
import type { Bookmark } from '../bookmark.js';
import { Form } from '../form.js';

interface GateProps {
  readonly title: string;
  /** The last chapter that may be chosen. */
  readonly last: number;
  readonly isLimited: boolean;
  readonly bookmark: Bookmark | undefined;
  readonly choose: (bookmark: Bookmark) => void;
}

/** Stands before a story until its visitor has said how much of it they know. */
export function Gate({ title, last, isLimited, bookmark, choose }: GateProps) {
  const first = Math.min(1, last);
  const [chapter, setChapter] = useState(
    `${Math.min(last, bookmark === 'author' ? last : (bookmark ?? first))}`,
  );
  const range = {
    min: first,
    max: last,
    value: chapter,
    onInput: (event: Event) => setChapter((event.target as HTMLInputElement).value),
  };
  return (
    <main class="sheet">
      <a class="eyebrow" href="?">
        Library
      </a>
      <h1>{title}</h1>
      <p class="lede">Nothing past your bookmark will be shown: not a name, not a hint.</p>
      <Form action="Open the story" submit={() => choose(Number(chapter))}>
        <label class="gate-question">
          I have read up to chapter
          <span>
            <input type="number" required {...range} />
            {!isLimited && ` of ${last}`}
          </span>
        </label>
        <input type="range" aria-label="Move the bookmark" {...range} />
      </Form>
      {isLimited ? (
        <p class="note">Your key opens this story up to chapter {last}.</p>
      ) : (
        <p class="buttons">
          <button class="quiet" onClick={() => choose(last)}>
            I have finished it
          </button>
          <button class="quiet" onClick={() => choose('author')}>
            I am the author
          </button>
        </p>
      )}
    </main>
  );
}
