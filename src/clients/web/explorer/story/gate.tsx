import { useState } from 'preact/hooks';
import { placeWords } from '../../shared/words.js';
import type { Bookmark } from '../bookmark.js';
import { Form } from '../form.js';
import type { Extent } from './timeline.js';

interface GateProps {
  readonly title: string;
  readonly books: Extent['books'];
  /** Absent until there is a bookmark to go back to. */
  readonly cancel?: () => void;
  /** The last chapter that may be chosen. */
  readonly last: number;
  readonly isLimited: boolean;
  readonly bookmark: Bookmark | undefined;
  readonly choose: (bookmark: Bookmark) => void;
}

/** Stands before a story until its visitor has said how much of it they know. */
export function Gate({ title, books, cancel, last, isLimited, bookmark, choose }: GateProps) {
  const kept = Math.min(last, bookmark === 'author' ? last : (bookmark ?? 1));
  const open = books.filter(({ firstChapter }) => firstChapter <= last);
  const [book, setBook] = useState(open.findLast(({ firstChapter }) => firstChapter <= kept));
  // The form counts within the book.
  const offset = (book?.firstChapter ?? 1) - 1;
  const [chapter, setChapter] = useState(`${kept - offset}`);
  const range = {
    min: Math.min(1, last),
    max: Math.min(last, book?.lastChapter ?? last) - offset,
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
      <Form action="Open the story" cancel={cancel} submit={() => choose(offset + Number(chapter))}>
        {open.length > 1 && (
          <label>
            I am reading
            <select
              value={open.indexOf(book!)}
              onChange={({ currentTarget }) => {
                setBook(open[Number(currentTarget.value)]);
                setChapter('1');
              }}
            >
              {open.map((one, index) => (
                <option value={index}>{one.title}</option>
              ))}
            </select>
          </label>
        )}
        <label class="gate-question">
          I have read up to chapter
          <span>
            <input type="number" required {...range} />
            {!isLimited && ` of ${range.max}`}
          </span>
        </label>
        <input type="range" aria-label="Move the bookmark" {...range} />
      </Form>
      {isLimited ? (
        <p class="note">Your key opens this story up to {placeWords(books, last)}.</p>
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
