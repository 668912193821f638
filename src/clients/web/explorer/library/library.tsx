import { counted } from '../../../../domain/wording.js';
import { allPages } from '../../../operations/pages.js';
import { ask, setKey } from '../api.js';
import { bookmarkOf } from '../bookmark.js';
import { useLoad, useTitle } from '../hooks.js';
import { recall } from '../memory.js';
import { ACCESS } from '../queries.js';
import { Empty, Loaded } from '../states.js';
import { ThemeSwitch } from '../theme.js';
import { hrefOf } from '../view.js';
import { BookDrop } from './book-drop.js';
import { STORIES } from './queries.js';

const CLOTHS = 6;

async function loadLibrary() {
  const damaged: { key: string; message: string }[] = [];
  const [{ access }, stories] = await Promise.all([
    ask(ACCESS, {}),
    allPages(async (after) => {
      const page = (await ask(STORIES, { after })).stories;
      damaged.push(...page.damaged);
      return page;
    }),
  ]);
  return { access, stories, damaged };
}

type Story = Awaited<ReturnType<typeof loadLibrary>>['stories'][number];

function Cover({
  story: { key, title, chapterCount, events },
  cloth,
}: {
  story: Story;
  cloth: number;
}) {
  const bookmark = bookmarkOf(key);
  return (
    <a class={`cover cloth-${cloth}`} href={hrefOf({ story: key })}>
      <strong>{title}</strong>
      <span>
        {chapterCount > 0
          ? counted(chapterCount, 'chapter')
          : events.totalCount > 0 && counted(events.totalCount, 'event')}
        {typeof bookmark === 'number' && <em>read to {bookmark}</em>}
      </span>
    </a>
  );
}

export function Library() {
  useTitle('Library');
  return (
    <div class="library">
      <header>
        <ThemeSwitch />
        <h1>StoryGraph</h1>
        <p class="lede">Who is what to whom, how that changed, and the passage that proves it.</p>
      </header>
      <main>
        <Loaded from={useLoad(loadLibrary)}>
          {({ access, stories, damaged }) => (
            <>
              {stories.length === 0 && <Empty>The shelf is empty.</Empty>}
              <ul class="shelf">
                {stories.map((story, index) => (
                  <li key={story.key}>
                    <Cover story={story} cloth={index % CLOTHS} />
                  </li>
                ))}
              </ul>
              {damaged.map(({ key, message }) => (
                <p key={key} class="note">
                  {message}
                </p>
              ))}
              {access.canWrite && (
                <BookDrop taken={[...stories, ...damaged].map(({ key }) => key)} />
              )}
            </>
          )}
        </Loaded>
      </main>
      <footer class="note">
        <a href="ide/">Ask in GraphQL</a>
        {recall('key') && (
          <button class="quiet" onClick={() => setKey(undefined)}>
            Forget my key
          </button>
        )}
      </footer>
    </div>
  );
}
