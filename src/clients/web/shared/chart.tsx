import type { Course, When } from './fragments.js';
import { useLinks } from './links.js';
import { strengthWord, whenWords } from './words.js';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [400, 180, 58, 390, 10, 154];

type Point = Course['series'][number];

const yOf = (strength: number) => (TOP + ((1 - strength) / 2) * (BOTTOM - TOP)).toFixed(1);

/** The point of a series at which a turn shows. */
function pointOfTurn({ series }: Course, { change }: Course['turningPoints']['nodes'][number]) {
  const chapter = (change.interaction ?? change.event)?.revealedIn;
  return (
    series.find(({ at }) => chapter && at.chapter === chapter) ??
    series.find(({ at }) => at.day >= change.at.day) ??
    series.at(-1)
  );
}

/** A line for how each of a pair feels about the other, with the turning points marked. */
export function FeelingChart({ courses }: { courses: readonly Course[] }) {
  const links = useLinks();
  const series = courses[0]?.series ?? [];
  const [first, last] = [series[0], series.at(-1)];
  if (!first || !last) return null;
  const placeOf = (at: When) => (first.at.chapter === null ? at.day : (at.chapter ?? 0));
  const span = placeOf(last.at) - placeOf(first.at);
  const xOf = ({ at }: Point) =>
    (LEFT + (RIGHT - LEFT) * (span ? (placeOf(at) - placeOf(first.at)) / span : 1)).toFixed(1);
  const ticks = [...new Set([first, series[Math.floor((series.length - 1) / 2)]!, last])];
  const summary = courses
    .map(
      ({ source, series }) => `${source.name} is now ${strengthWord(series.at(-1)?.strength ?? 0)}`,
    )
    .join('; ');
  return (
    <figure class="chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="group"
        aria-label={`Feeling over time. ${summary}.`}
      >
        <rect class="band warm" x={LEFT} y={TOP} width={RIGHT - LEFT} height={(BOTTOM - TOP) / 2} />
        <rect
          class="band cold"
          x={LEFT}
          y={yOf(0)}
          width={RIGHT - LEFT}
          height={(BOTTOM - TOP) / 2}
        />
        <path class="axis" d={`M${LEFT} ${yOf(0)}H${RIGHT}`} />
        {[0.9, 0, -0.9].map((level) => (
          <text x={LEFT - 7} y={yOf(level)} dy="3.5" text-anchor="end">
            {strengthWord(level)}
          </text>
        ))}
        {ticks.map((point) => (
          <text
            x={xOf(point)}
            y={BOTTOM + 17}
            text-anchor={point === last ? 'end' : point === first ? 'start' : 'middle'}
          >
            {whenWords(point.at)}
          </text>
        ))}
        {courses.map((course, side) => (
          <g class={`side-${side}`}>
            <polyline
              class="line"
              points={course.series
                .map((point) => `${xOf(point)},${yOf(point.strength)}`)
                .join(' ')}
            />
            <circle cx={RIGHT} cy={yOf(course.series.at(-1)?.strength ?? 0)} r="3" />
            {course.turningPoints.nodes.map((turn) => {
              const point = pointOfTurn(course, turn) ?? last;
              const { interaction, reason } = turn.change;
              const title = `Turning point for ${course.source.name}, ${whenWords(point.at)}: ${reason}`;
              const marker = (
                <path class="turn" d={`M${xOf(point)} ${yOf(point.strength)}m0 -6l6 6l-6 6l-6 -6z`}>
                  <title>{title}</title>
                </path>
              );
              const href = interaction && links.passage(interaction.evidence);
              return href ? (
                <a href={href} aria-label={title}>
                  {marker}
                </a>
              ) : (
                marker
              );
            })}
          </g>
        ))}
      </svg>
      <figcaption class="legend">
        {courses.map(({ source }, side) => (
          <span class={`side-${side}`}>
            <svg viewBox="0 0 22 10" aria-hidden="true">
              <path class="line" d="M1 5h20" />
            </svg>
            How {source.name} feels
          </span>
        ))}
        {courses.some(({ turningPoints }) => turningPoints.nodes.length > 0) && (
          <span>◇ Turning point</span>
        )}
      </figcaption>
    </figure>
  );
}
