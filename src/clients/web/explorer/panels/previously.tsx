import { Turns } from '../../shared/changes.js';
import type { Told } from '../../shared/fragments.js';
import { History } from '../../shared/history.js';
import { pairId } from '../../shared/pair-id.js';
import { ask } from '../api.js';
import { useScoped, useStory } from '../context.js';
import { toldCorrections } from '../corrections/told-corrections.js';
import { Empty, Loaded } from '../states.js';
import { hrefWith, NO_PASSAGE } from '../view.js';
import { Happenings } from './happenings.js';
import { PREVIOUSLY } from './queries.js';

const MAX_NEWS = 6;

const isChange = ({ attitude, tie }: Told) =>
  (attitude !== null && attitude.value !== 3) || (tie !== null && tie !== 'ACQUAINTANCE');

/** The latest word on each pair, of what was last revealed. It prefers what changes something. */
function newsOf(newestFirst: readonly Told[]): Told[] {
  const changes = newestFirst.filter(isChange);
  return (changes.length > 0 ? changes : newestFirst)
    .filter(
      (told, index, all) => all.findIndex((other) => pairId(other) === pairId(told)) === index,
    )
    .slice(0, MAX_NEWS);
}

export function Previously() {
  const { timeline } = useStory();
  const hasChapters = timeline.unit === 'chapter';
  const chapter = hasChapters ? timeline.value : 0;
  const loading = useScoped(
    async (scope) => (await ask(PREVIOUSLY, { ...scope, chapter, hasChapters })).story,
    chapter,
  );
  return (
    <>
      <h2 class="heading">Previously…</h2>
      <Loaded from={loading}>
        {(story) => {
          if (!story) return null;
          const news = newsOf([...(story.revealed?.nodes ?? []), ...story.latest.nodes]);
          const turns = story.turningPoints.nodes.map(({ change }) => change);
          return (
            <>
              <p class="lede">
                The latest changes, as of{' '}
                {timeline.words.replace('Chapter', 'chapter').replace('Day', 'day')}.{' '}
                {story.chapter && (
                  <a href={hrefWith({ ...NO_PASSAGE, read: `${chapter}` })}>Read it</a>
                )}
              </p>
              {story.chapter?.summary && <p class="summary">{story.chapter.summary}</p>}
              {news.length + story.events.nodes.length === 0 && (
                <Empty>Nothing has passed between anyone yet.</Empty>
              )}
              {news.length > 0 && <History entries={news} isMixed footer={toldCorrections} />}
              {story.events.nodes.length > 0 && <Happenings events={story.events.nodes} />}
              {turns.length > 0 && (
                <>
                  <h3 class="rubric">The sharpest turns so far</h3>
                  <Turns turns={turns} />
                </>
              )}
            </>
          );
        }}
      </Loaded>
    </>
  );
}
