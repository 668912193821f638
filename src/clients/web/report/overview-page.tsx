import { counted } from '../../../domain/wording.js';
import { byKind } from '../shared/cast.js';
import { Turns } from '../shared/changes.js';
import { Name } from '../shared/links.js';
import { figuresOf, scaleFor, seatingFor } from '../shared/map/figures.js';
import type { Size } from '../shared/map/geometry.js';
import { groupingOf } from '../shared/map/grouping.js';
import { MapLegend, StoryMap } from '../shared/map/story-map.js';
import type { Graph } from '../shared/queries.js';
import { chapterWords } from '../shared/words.js';
import type { PageProps } from './site.js';

/** With no script to measure the screen, there is a map for each width, and the styles show one. */
const ROOMS = { wide: { width: 900, height: 620 }, narrow: { width: 360, height: 440 } };

function StillMap({ graph, room, name }: { graph: Graph; room: Size; name: string }) {
  const scale = scaleFor(graph.nodes.length, room);
  const seating = seatingFor(graph, room, scale);
  const figures = figuresOf(graph, seating, scale);
  const grouping = groupingOf(graph.nodes);
  return (
    <figure class={`still-map ${name}`}>
      <StoryMap {...{ graph, figures, scale, grouping }} frame={seating.frame} />
      <MapLegend grouping={grouping} />
    </figure>
  );
}

export function OverviewPage({ dossier, addresses }: PageProps) {
  const { title, upTo, graph, cast, chapters, turns } = dossier;
  const characters = cast.filter(({ __typename }) => __typename === 'Character');
  return (
    <>
      <header class="title-page">
        <h1>{title}</h1>
        <p>
          Who is what to whom, among {counted(characters.length, 'character')}
          {upTo && `, up to ${upTo}`}
        </p>
      </header>
      {graph.nodes.length > 0 &&
        Object.entries(ROOMS).map(([name, room]) => <StillMap {...{ graph, room, name }} />)}
      {turns.length > 0 && (
        <section class="columns">
          <h2 class="rubric">The sharpest turns</h2>
          <Turns turns={turns} />
        </section>
      )}
      <div id="cast">
        {byKind(cast).map(({ heading, members }) => (
          <section>
            <h2 class="rubric">{heading}</h2>
            <ul class="index">
              {members.map((member) => (
                <li>
                  <Name of={member} />
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      {chapters.length > 0 && (
        <section id="chapters">
          <h2 class="rubric">Chapters</h2>
          <ol class="index">
            {chapters.map((chapter) => (
              <li>
                <a href={addresses.chapterFile(chapter.number)}>{chapterWords(chapter)}</a>
              </li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}
