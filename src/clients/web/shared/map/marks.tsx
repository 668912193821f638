import { useLinks } from '../links.js';
import { feelingOf, strengthWord } from '../words.js';
import { type Figure, initialsOf, LINE_HEIGHT, type Scale, SMALLEST_TYPE } from './figures.js';
import { along, pointsOf, steps } from './geometry.js';
import { outlineOf, type Stroke, widthOfWords } from './strokes.js';
import { textWidth } from './text-width.js';

export function Ribbon({ stroke, id, widest }: { stroke: Stroke; id: string; widest: number }) {
  const [from, , to] = stroke.curve;
  const feelings = stroke.ends.map(({ strength }) => feelingOf(strength));
  // Ill feeling is dashed as well as coloured, for print and for the colour-blind.
  const dashed = steps(16, feelings[0] === 'cold' ? 0 : 0.5, feelings[1] === 'cold' ? 1 : 0.5);
  return (
    <>
      <linearGradient
        id={id}
        gradientUnits="userSpaceOnUse"
        x1={from.x}
        y1={from.y}
        x2={to.x}
        y2={to.y}
      >
        <stop offset="0.3" class={feelings[0]} />
        <stop offset="0.7" class={feelings[1]} />
      </linearGradient>
      <polygon class="ribbon" points={pointsOf(outlineOf(stroke, widest))} fill={`url(#${id})`} />
      {feelings.includes('cold') && (
        <polyline
          class="cuts"
          points={pointsOf(dashed.map((t) => along(stroke.curve, t)))}
          stroke-width={
            2 + widest * Math.max(...stroke.ends.map(({ strength }) => Math.abs(strength)))
          }
        />
      )}
    </>
  );
}

/** Paper behind a line of text, so that no ribbon runs through it. */
function Backing({ width, top, height }: { width: number; top: number; height: number }) {
  return (
    <rect
      class="backing"
      x={(-width / 2).toFixed(1)}
      y={top.toFixed(1)}
      width={width.toFixed(1)}
      height={height.toFixed(1)}
      rx="4"
    />
  );
}

/** Lies above all the ribbons, so that none runs through another's words. */
export function EdgeLink({
  stroke,
  names,
  fontSize,
}: {
  stroke: Stroke;
  names: string[];
  fontSize: number;
}) {
  const {
    ends,
    curve,
    words,
    wordsAt: { x, y, angle },
  } = stroke;
  const degrees = (angle * 180) / Math.PI;
  const feelings = ends.map(({ strength }, end) => `${names[end]} is ${strengthWord(strength)}`);
  const title = `${names.join(' and ')}: ${words}. ${feelings.join('; ')}.`;
  return (
    <a
      class={stroke.hasRoom ? 'edge' : 'edge unworded'}
      href={useLinks().pair(ends[0].key, ends[1].key)}
    >
      <title>{title}</title>
      <path d={`M${pointsOf([curve[0]])}Q${pointsOf(curve.slice(1))}`} />
      <g
        class="words"
        transform={`translate(${pointsOf([{ x, y }])}) rotate(${degrees.toFixed(1)})`}
      >
        <Backing
          width={widthOfWords(words, fontSize)}
          top={-0.6 * fontSize}
          height={1.25 * fontSize}
        />
        <text dy="0.3em" font-size={fontSize}>
          {words}
        </text>
      </g>
    </a>
  );
}

export function Medallion({ figure, scale }: { figure: Figure; scale: Scale }) {
  const {
    centre: { x, y },
    radius,
    kind,
  } = figure;
  const leading = scale.fontSize * LINE_HEIGHT;
  return (
    <g transform={`translate(${x} ${y})`} aria-hidden="true">
      <rect
        class="disc"
        x={-radius}
        y={-radius}
        width={2 * radius}
        height={2 * radius}
        rx={kind === 'CHARACTER' ? radius : radius / 4}
      />
      {scale.radius > 10 && (
        <text
          class="initials"
          dy="0.36em"
          font-size={Math.max(SMALLEST_TYPE, 0.72 * radius).toFixed(1)}
        >
          {initialsOf(figure.name)}
        </text>
      )}
      {figure.lines.map((line, index) => (
        <Backing
          width={0.96 * textWidth(line, scale.fontSize)}
          top={radius + 2 + index * leading}
          height={leading + 1}
        />
      ))}
      <text class="name" font-size={scale.fontSize}>
        {figure.lines.map((line, index) => (
          <tspan x="0" y={(radius + (index + 1) * leading - 1).toFixed(1)}>
            {line}
          </tspan>
        ))}
      </text>
    </g>
  );
}
