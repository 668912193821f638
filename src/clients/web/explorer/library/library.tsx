import { useState } from 'preact/hooks';
import { counted } from '../../../../domain/wording.js';
import { allPages } from '../../../operations/pages.js';
import { ask, currentKey, send, setKey } from '../api.js';
import { bookmarkOf } from '../bookmark.js';
import { TaskButton } from '../form.js';
import { useLoad, useTitle } from '../hooks.js';
import { ACCESS } from '../queries.js';
import { UNFINISHED } from '../reading/queries.js';
import { Unfinished } from '../reading/unfinished.js';
import { Empty, Loaded } from '../states.js';
import { ThemeSwitch } from '../theme.js';
import { hrefOf } from '../view.js';
import { BookDrop } from './book-drop.js';
import { deleteStory, Manage } from './manage.js';
import { STORIES } from './queries.js';

const CLOTHS = 6;

async function loadLibrary() {
  const damaged: { key: string; message: string }[] = [];
  const [{ access }, { jobs }, stories] = await Promise.all([
    ask(ACCESS, {}),
    send(UNFINISHED, {}),
    allPages(async (after) => {
      const page = (await ask(STORIES, { after })).stories;
      damaged.push(...page.damaged);
      return page;
    }),
  ]);
  return { access, stories, damaged, unfinished: jobs.nodes };
}

type Story = Awaited<ReturnType<typeof loadLibrary>>['stories'][number];

function Cover({
  story: { key, title, chapterCount, counts },
  cloth,
  isUnfinished,
}: {
  story: Story;
  cloth: number;
  isUnfinished: boolean;
}) {
  const bookmark = bookmarkOf(key);
  return (
    <a class={`cover cloth-${cloth}`} href={hrefOf({ story: key })}>
      <strong>{title}</strong>
      <span>
        {chapterCount > 0
          ? counted(chapterCount, 'chapter')
          : counts.events > 0 && counted(counts.events, 'event')}
        {isUnfinished && <em>unfinished</em>}
        {typeof bookmark === 'number' && <em>read to {bookmark}</em>}
      </span>
    </a>
  );
}

export function Library() {
  useTitle('Library');
  const [managed, setManaged] = useState<string>();
  return (
    <div class="library">
      <header>
        <ThemeSwitch />
        <h1>StoryGraph</h1>
        <p class="lede">Who is what to whom, how that changed, and the passage that proves it.</p>
      </header>
      <main>
        <Loaded from={useLoad(loadLibrary)}>
          {({ access, stories, damaged, unfinished }) => (
            <>
              {stories.length === 0 && <Empty>The shelf is empty.</Empty>}
              <ul class="shelf">
                {stories.map((story, index) => (
                  <li key={story.key}>
                    <Cover
                      story={story}
                      cloth={index % CLOTHS}
                      isUnfinished={unfinished.some(({ storyKey }) => storyKey === story.key)}
                    />
                    {access.canWrite && (
                      <button
                        class="quiet"
                        aria-label={`Manage ${story.title}`}
                        aria-expanded={managed === story.key}
                        onClick={() => setManaged(managed === story.key ? undefined : story.key)}
                      >
                        Manage
                      </button>
                    )}
                  </li>
                ))}
              </ul>
              {stories
                .filter(({ key }) => key === managed)
                .map((story) => (
                  <Manage key={story.key} story={story} close={() => setManaged(undefined)} />
                ))}
              {unfinished.map((listed) => (
                <section
                  key={listed.storyKey}
                  class="manage"
                  aria-label={`Reading ${listed.storyKey}`}
                >
                  <h2>{listed.filename}</h2>
                  <Unfinished listed={listed} canWrite={access.canWrite}>
                    {!stories.some(({ key }) => key === listed.storyKey) && (
                      <TaskButton task={() => deleteStory(listed.storyKey)}>Discard</TaskButton>
                    )}
                  </Unfinished>
                </section>
              ))}
              {damaged.map(({ key, message }) => (
                <p key={key} class="note">
                  {message}
                </p>
              ))}
              {access.canWrite && (
                <BookDrop
                  taken={[
                    ...[...stories, ...damaged].map(({ key }) => key),
                    ...unfinished.map(({ storyKey }) => storyKey),
                  ]}
                />
              )}
            </>
          )}
        </Loaded>
      </main>
      <footer class="note">
        <a href="ide/">Ask in GraphQL</a>
        {currentKey() && (
          <button class="quiet" onClick={() => setKey(undefined)}>
            Forget my key
          </button>
        )}
      </footer>
    </div>
  );
}
