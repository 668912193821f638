import { useEffect, useRef } from 'preact/hooks';
import { useStory } from '../context.js';
import { Desk } from '../corrections/desk.js';
import { isNarrow } from '../narrow.js';
import { hrefWith, NO_CHOICE } from '../view.js';
import { Cast } from './cast.js';
import { ModelReading } from './model-reading.js';
import { Pair } from './pair.js';
import { Plot } from './plot.js';
import { Previously } from './previously.js';
import { Search } from './search.js';
import { Subject } from './subject.js';

const TABS = [
  { name: undefined, title: 'Previously', Content: Previously },
  { name: 'cast', title: 'Cast', Content: Cast },
  { name: 'search', title: 'Search', Content: Search },
  { name: 'plot', title: 'Plot', Content: Plot },
  { name: 'correct', title: 'Correct', Content: Desk },
];

export function Panel() {
  const { view, canWrite } = useStory();
  const tabs = TABS.filter(({ Content }) => canWrite || Content !== Desk);
  const tab = tabs.find(({ name }) => name === view.tab) ?? tabs[0]!;
  const topic = JSON.stringify([tab.name, view.who, view.with]);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isNarrow() && (view.who ?? view.tab) && !view.read) panel.current?.scrollIntoView();
  }, [topic]);
  return (
    <section class="panel" id="panel" aria-label="Details" tabIndex={-1} ref={panel}>
      <nav aria-label="Views">
        {tabs.map(({ name, title }) => (
          <a
            href={hrefWith({ ...NO_CHOICE, tab: name })}
            onClick={() => isNarrow() && panel.current?.scrollIntoView()}
            aria-current={!view.who && name === tab.name && 'page'}
          >
            {title}
          </a>
        ))}
      </nav>
      <div
        class="panel-body"
        key={topic}
        role="group"
        aria-label={view.who ? 'Your choice' : tab.title}
        tabIndex={0}
      >
        {!view.who && !tab.name && <ModelReading />}
        {!view.who ? (
          <tab.Content />
        ) : view.with ? (
          <Pair source={view.who} target={view.with} />
        ) : (
          <Subject who={view.who} />
        )}
      </div>
    </section>
  );
}
