import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Scope } from '../../shared/graphql.js';
import { DOZEN, figuresOf, scaleFor, seatingFor } from '../../shared/map/figures.js';
import type { Size } from '../../shared/map/geometry.js';
import { groupingOf } from '../../shared/map/grouping.js';
import { loadGraph } from '../../shared/map/load-graph.js';
import { MapLegend, StoryMap } from '../../shared/map/story-map.js';
import type { Graph } from '../../shared/queries.js';
import { ask } from '../api.js';
import { useStory } from '../context.js';
import { useLoad } from '../hooks.js';
import { isNarrow } from '../narrow.js';
import { Empty, Loaded } from '../states.js';
import { hrefWith, wholeNumberIn } from '../view.js';
import { COUNTS } from './queries.js';

const SIZES = [DOZEN, 24, 48, 110];
/** A smaller change of room, such as a legend that wraps, is not worth moving anyone for. */
const SLACK = 70;

function useRoom() {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      const { offsetWidth: width = 0, offsetHeight = 0 } = element.current ?? {};
      const height = Math.max(320, isNarrow() ? Math.min(width * 1.15, 520) : offsetHeight);
      const isAlike = (old: Size) =>
        Math.abs(old.width - width) < SLACK && Math.abs(old.height - height) < SLACK;
      if (width > 0) setRoom((old) => (old && isAlike(old) ? old : { width, height }));
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return { element, room };
}

/**
 * The plan is the graph at the horizon, which for a reader is the bookmark: it fixes where people
 * sit, and so not even a gap on the map tells of anyone later.
 */
async function loadMap(scope: Scope, horizon: Scope['asOf'], top: number, hasThings: boolean) {
  const [graph, plan, { story }] = await Promise.all([
    loadGraph(ask, scope, top, hasThings),
    loadGraph(ask, { ...scope, asOf: horizon }, top, hasThings),
    ask(COUNTS, scope),
  ]);
  const things = story ? story.concepts.totalCount + story.entities.totalCount : 0;
  return {
    graph,
    plan,
    things,
    total: (story?.characters.totalCount ?? 0) + (hasThings ? things : 0),
  };
}

function useDrawing(room: Size | undefined, graph: Graph | undefined, plan: Graph | undefined) {
  const planned = plan?.nodes
    .map(({ key }) => key)
    .sort()
    .join(' ');
  const setting = useMemo(() => {
    if (!room || !plan) return undefined;
    const scale = scaleFor(plan.nodes.length, room);
    const seating = seatingFor(plan, room, scale);
    const isTall = seating.frame.height / seating.frame.width > (1.05 * room.height) / room.width;
    return { scale, seating, isTall, frame: seating.frame };
  }, [room, planned]);
  return useMemo(
    () =>
      setting &&
      graph && { ...setting, graph, figures: figuresOf(graph, setting.seating, setting.scale) },
    [setting, graph],
  );
}

export function MapStage() {
  const {
    scope,
    view,
    timeline: { horizon },
  } = useStory();
  const top = SIZES.find((size) => size === wholeNumberIn(view.top)) ?? DOZEN;
  const hasThings = Boolean(view.things);
  const loading = useLoad(
    () => loadMap(scope, horizon, top, hasThings),
    scope,
    horizon,
    top,
    hasThings,
  );
  const { graph, plan, things = 0, total = 0 } = loading.data ?? {};
  const { element, room } = useRoom();
  const drawing = useDrawing(room, graph, plan);
  const grouping = graph && groupingOf(graph.nodes, plan?.nodes);
  const [fewer, more] = [SIZES[SIZES.indexOf(top) - 1], SIZES[SIZES.indexOf(top) + 1]];
  const chosen = [view.who, view.with].filter((key) => key !== undefined);
  return (
    <section class="map-stage" aria-label="Map">
      <div class={drawing?.isTall ? 'map-room tall' : 'map-room'} ref={element}>
        <Loaded from={loading}>
          {() =>
            total === 0 ? (
              <Empty>No one has appeared yet.</Empty>
            ) : (
              drawing && <StoryMap {...drawing} grouping={grouping} chosen={chosen} />
            )
          }
        </Loaded>
      </div>
      <div class="map-foot">
        <MapLegend grouping={grouping} />
        <p class="buttons">
          {graph && total > top && (
            <span class="note">
              {graph.nodes.length} of {total}
            </span>
          )}
          {fewer && (
            <a class="button small" href={hrefWith({ top: `${fewer}` })}>
              Fewer
            </a>
          )}
          {more && total > top && (
            <a class="button small" href={hrefWith({ top: `${more}` })}>
              More people
            </a>
          )}
          {(things > 0 || hasThings) && (
            <a class="button small" href={hrefWith({ things: hasThings ? undefined : 'yes' })}>
              {hasThings ? 'People only' : 'Places and ideas'}
            </a>
          )}
        </p>
      </div>
    </section>
  );
}
