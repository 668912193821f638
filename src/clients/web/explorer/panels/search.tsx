import { counted } from '../../../../domain/wording.js';
import { History } from '../../shared/history.js';
import { ask } from '../api.js';
import { useScoped, useStory } from '../context.js';
import { toldCorrections } from '../corrections/told-corrections.js';
import { Form } from '../form.js';
import { Empty, Gradually, Loaded } from '../states.js';
import { go, hrefWith } from '../view.js';
import { Happenings } from './happenings.js';
import { Passages } from './passages.js';
import { SEARCH } from './queries.js';

function Results({ query }: { query: string }) {
  const loading = useScoped(async (scope) => (await ask(SEARCH, { ...scope, query })).story, query);
  return (
    <Loaded from={loading}>
      {(story) => {
        if (!story) return null;
        const { pendingEmbeddings, embeddingProblem } = story;
        const found = story.search.nodes.map(({ interaction }) => interaction);
        const events = story.searchEvents.nodes.map(({ event }) => event);
        const passages = story.searchPassages.nodes.map(({ passage }) => passage);
        const isEmpty = passages.length + found.length + events.length === 0;
        const fitsWell = [story.searchPassages, story.search, story.searchEvents].some(
          (hits) => hits.fitsWell,
        );
        return (
          <>
            {pendingEmbeddings > 0 && (
              <p class="note" title={embeddingProblem ?? undefined}>
                {embeddingProblem
                  ? 'Search goes by words alone, since its model is not at hand.'
                  : `Still learning the meaning of ${counted(pendingEmbeddings, 'passage')}. Until then, words alone find them.`}
              </p>
            )}
            {!fitsWell && (
              <Empty>
                {isEmpty
                  ? 'Nothing so far is like that.'
                  : 'Nothing so far fits well. These are the nearest.'}
              </Empty>
            )}
            {passages.length > 0 && <h3 class="rubric">In the text</h3>}
            <Gradually items={passages} step={4}>
              {(shown) => <Passages passages={shown} />}
            </Gradually>
            {found.length > 0 && <h3 class="rubric">Between characters</h3>}
            <Gradually items={found} step={10}>
              {(shown) => <History entries={shown} isMixed footer={toldCorrections} />}
            </Gradually>
            {events.length > 0 && <h3 class="rubric">Events</h3>}
            <Happenings events={events} />
          </>
        );
      }}
    </Loaded>
  );
}

export function Search() {
  const { q = '' } = useStory().view;
  return (
    <>
      <h2 class="heading">Search by meaning</h2>
      <div class="inline-form" role="search">
        <Form action="Search" submit={(field) => go(hrefWith({ q: field('q').trim() }))}>
          <input
            key={q}
            type="search"
            name="q"
            aria-label="What are you looking for?"
            placeholder="someone is betrayed"
            defaultValue={q}
          />
        </Form>
      </div>
      {q ? <Results query={q} /> : <Empty>Describe a moment in your own words.</Empty>}
    </>
  );
}
