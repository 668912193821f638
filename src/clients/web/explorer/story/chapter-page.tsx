import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { ChapterText } from '../../shared/passage.js';
import { chapterWords } from '../../shared/words.js';
import { ask } from '../api.js';
import { useStory } from '../context.js';
import { useLoad } from '../hooks.js';
import { Empty, Heading, Loaded } from '../states.js';
import { go, hrefWith, NO_PASSAGE, wholeNumberIn } from '../view.js';
import { CHAPTER } from './queries.js';

export function ChapterPage({ number }: { number: number }) {
  const {
    scope: { story },
    view,
    timeline: { horizon },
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

  // Closing the book leads back to the quote that opened it.
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    return () => {
      requestAnimationFrame(() => document.activeElement === document.body && opener?.focus());
    };
  }, []);

  return (
    <article
      class="chapter-page"
      aria-label="Chapter"
      tabIndex={0}
      ref={page}
      onKeyDown={({ key }) => key === 'Escape' && go(close)}
    >
      <p class="chapter-head">
        <span class="eyebrow">Chapter {number}</span>
        <a class="button small" href={close}>
          Close the book
        </a>
      </p>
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
