import type { ResultOf } from 'gql.tada';
import { useMemo, useState } from 'preact/hooks';
import { LinksContext } from '../../shared/links.js';
import { ask } from '../api.js';
import { type Bookmark, bookmarkOf, keepBookmark } from '../bookmark.js';
import { StoryContext } from '../context.js';
import { Toast } from '../corrections/correct.js';
import { useLoad, useTitle } from '../hooks.js';
import { Panel } from '../panels/panel.js';
import { ACCESS } from '../queries.js';
import { Loaded } from '../states.js';
import { ThemeSwitch } from '../theme.js';
import { adjust, currentView, linksFrom, wholeNumberIn } from '../view.js';
import { ChapterPage } from './chapter-page.js';
import { Finder } from './finder.js';
import { Gate } from './gate.js';
import { MapStage } from './map-stage.js';
import { EXTENT } from './queries.js';
import { Slider } from './slider.js';
import { chapterTimeline, dayTimeline, type Extent } from './timeline.js';

interface Props {
  readonly story: string;
  readonly extent: Extent;
  readonly access: ResultOf<typeof ACCESS>['access'];
}

function Spread({
  story,
  extent,
  access,
  readTo,
  moveBookmark,
}: Props & { readTo?: number; moveBookmark: () => void }) {
  const view = currentView.use();
  const links = useMemo(() => linksFrom(view), [view]);
  const hasChapters = extent.chapterCount > 0;
  const timeline = hasChapters ? chapterTimeline(extent, view, readTo) : dayTimeline(extent, view);
  const scope = { story, asOf: timeline.asOf };
  const seesAll = readTo === undefined;
  const reading = wholeNumberIn(view.read);
  return (
    <StoryContext.Provider value={{ scope, view, timeline, seesAll, canWrite: access.canWrite }}>
      <LinksContext.Provider value={links}>
        <div class={reading === undefined ? 'spread' : 'spread reading'}>
          <header class="masthead">
            <button class="skip" onClick={() => document.getElementById('panel')?.focus()}>
              Skip the map
            </button>
            <a class="round" href="?" aria-label="Library" title="Library">
              <svg viewBox="0 0 20 20" aria-hidden="true">
                <path d="M4 4v12M8 4v12M12 5l4 11" stroke="currentColor" stroke-width="2" />
              </svg>
            </a>
            <h1>{extent.title}</h1>
            <Finder />
            {hasChapters && (
              <button class="bookmark" title="Move the bookmark" onClick={moveBookmark}>
                {seesAll ? 'Author’s view' : `Read up to ${timeline.placeOf(timeline.max)}`}
              </button>
            )}
            <ThemeSwitch />
          </header>
          <main>
            <div class="stage">
              <MapStage />
              {reading !== undefined && <ChapterPage key={reading} number={reading} />}
            </div>
            <Slider />
            <Panel />
            <Toast />
          </main>
        </div>
      </LinksContext.Provider>
    </StoryContext.Provider>
  );
}

function Bookmarked(props: Props) {
  const {
    story,
    extent: { title, chapterCount, books },
    access: { lastChapter },
  } = props;
  useTitle(title);
  const bookmark = bookmarkOf(story);
  const [, setChosen] = useState<Bookmark>();
  const [isMoving, setMoving] = useState(false);
  const isLimited = lastChapter !== null;
  const last = Math.min(chapterCount, lastChapter ?? Infinity);
  const isAnswered = bookmark !== undefined && !(isLimited && bookmark === 'author');

  function choose(chosen: Bookmark) {
    keepBookmark(story, chosen);
    setChosen(chosen);
    setMoving(false);
    if (isMoving) adjust({ chapter: undefined });
  }

  if (chapterCount > 0 && (isMoving || !isAnswered))
    return (
      <Gate
        {...{ title, books, last, isLimited, bookmark, choose }}
        cancel={isAnswered ? () => setMoving(false) : undefined}
      />
    );
  const readTo =
    chapterCount > 0 && typeof bookmark === 'number' ? Math.min(bookmark, last) : undefined;
  return <Spread {...props} readTo={readTo} moveBookmark={() => setMoving(true)} />;
}

export function StoryPage({ story }: { story: string }) {
  const loading = useLoad(() => Promise.all([ask(EXTENT, { story }), ask(ACCESS, {})]));
  return (
    <Loaded from={loading}>
      {([{ story: extent }, { access }]) =>
        extent ? (
          <Bookmarked {...{ story, extent, access }} />
        ) : (
          <main class="sheet">
            <h1>No such story</h1>
            <p class="lede">There is none called “{story}” on this shelf.</p>
            <a href="?">Back to the library</a>
          </main>
        )
      }
    </Loaded>
  );
}
