import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ChapterText } from '../../shared/passage.js';
import { chapterWords } from '../../shared/words.js';
import { ask } from '../api.js';
import { useStory } from '../context.js';
import { CiteForm } from '../corrections/cite-form.js';
import { useLoad } from '../hooks.js';
import { Empty, Heading, Loaded } from '../states.js';
import { go, hrefWith, NO_PASSAGE, wholeNumberIn } from '../view.js';
import { CHAPTER } from './queries.js';

/** The words last selected in the chapter. A tap on a button may clear the selection itself. */
function useSelection(): string {
  const [selected, setSelected] = useState('');
  useEffect(() => {
    const look = () => {
      const selection = getSelection();
      const isInText = [selection?.anchorNode, selection?.focusNode].every((node) =>
        (node instanceof Element ? node : node?.parentElement)?.closest('.chapter-text'),
      );
      if (isInText) setSelected(selection!.toString().trim());
    };
    document.addEventListener('selectionchange', look);
    return () => document.removeEventListener('selectionchange', look);
  }, []);
  return selected;
}

export function ChapterPage({ number }: { number: number }) {
  const {
    scope: { story },
    view,
    canWrite,
    timeline: { horizon, placeOf },
  } = useStory();
  const loading = useLoad(() => ask(CHAPTER, { story, asOf: horizon, number }), horizon);
  const [start, end] = [wholeNumberIn(view.from), wholeNumberIn(view.to)];
  const page = useRef<HTMLElement>(null);
  const close = hrefWith(NO_PASSAGE);

  useEffect(() => {
    (page.current?.querySelector('mark') ?? page.current)?.scrollIntoView({
      block: start === undefined ? 'start' : 'center',
    });
  }, [loading.data !== undefined, start, end]);

  const selected = useSelection();
  const [cited, setCited] = useState('');

  // After a reload nothing in the chapter has the focus.
  useEffect(() => {
    const onKey = ({ key, target }: KeyboardEvent) =>
      key === 'Escape' &&
      !(target as Element).closest('input, select, textarea') &&
      go(hrefWith(NO_PASSAGE));
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  // Closing the book leads back to the quote that opened it.
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    return () => {
      requestAnimationFrame(() => document.activeElement === document.body && opener?.focus());
    };
  }, []);

  return (
    <article class="chapter-page" aria-label="Chapter" tabIndex={0} ref={page}>
      <p class="chapter-head">
        {canWrite && selected && !cited ? (
          <button class="primary small" onClick={() => setCited(selected)}>
            Use as evidence
          </button>
        ) : (
          <span class="eyebrow">{placeOf(number)}</span>
        )}
        <a class="button small" href={close}>
          Close the book
        </a>
      </p>
      {cited && (
        <div class="citing">
          <CiteForm quote={cited} chapter={number} close={() => setCited('')} />
        </div>
      )}
      <Loaded from={loading}>
        {({ story }) =>
          story?.chapter?.text ? (
            <>
              <Heading>{chapterWords(story.chapter)}</Heading>
              <ChapterText
                text={story.chapter.text}
                spans={start === undefined || end === undefined ? [] : [{ start, end }]}
              />
            </>
          ) : (
            <Empty>This chapter has no text, or lies past your bookmark.</Empty>
          )
        }
      </Loaded>
    </article>
  );
}
