import { useId, useMemo, useState } from 'preact/hooks';
import { useLinks } from '../links.js';
import type { Graph } from '../queries.js';
import { type Bond, bondsAround, bondsOf, joins, mainBonds } from './bonds.js';
import { CROWD, type Figure, type Scale, smallTypeOf } from './figures.js';
import type { Size } from './geometry.js';
import { type Grouping, groupOf } from './grouping.js';
import { EdgeLink, Medallion, Ribbon } from './marks.js';
import { strokesOf } from './strokes.js';

interface StoryMapProps {
  readonly graph: Graph;
  readonly figures: readonly Figure[];
  readonly frame: Size;
  readonly scale: Scale;
  readonly grouping: Grouping | undefined;
  /** The keys of one subject or of a pair. */
  readonly chosen?: readonly string[];
}

export function StoryMap({ graph, figures, frame, scale, grouping, chosen = [] }: StoryMapProps) {
  const links = useLinks();
  const id = useId();
  const [hovered, setHovered] = useState<string>();
  const bonds = useMemo(() => bondsOf(graph), [graph]);
  const main = useMemo(() => mainBonds(bonds, figures.length), [bonds, figures]);
  const nameOf = (key: string) => figures.find((figure) => figure.key === key)?.name ?? '';
  const focus = hovered && nameOf(hovered) ? [hovered] : chosen.every(nameOf) ? chosen : [];
  const lit =
    focus.length === 1
      ? bondsAround(bonds, focus[0]!)
      : bonds.filter((bond) => focus.length > 0 && focus.every((key) => joins(bond, key)));
  const isCrowd = figures.length > CROWD;
  const isWorded = (bond: Bond) => lit.includes(bond) || (!isCrowd && focus.length !== 1);
  const strokes = strokesOf([...new Set([...lit, ...main])], figures, scale.fontSize, isWorded);
  const shade = (bond: Bond) =>
    focus.length === 0 ? '' : lit.includes(bond) ? 'lit' : focus.length === 1 ? 'dim' : 'aside';
  const height = Math.max(frame.height, ...figures.map(({ box }) => box.y + box.height / 2));
  return (
    <svg
      class={isCrowd ? 'map crowd' : 'map'}
      viewBox={`0 0 ${Math.round(frame.width)} ${Math.round(height)}`}
      role="group"
      aria-label="Map of relationships"
    >
      {strokes.toReversed().map((stroke, index) => (
        <g key={stroke.bond.id} class={shade(stroke.bond)}>
          <Ribbon stroke={stroke} id={`${id}-${index}`} widest={isCrowd ? 2.5 : scale.radius / 3} />
        </g>
      ))}
      {strokes
        .toSorted((a, b) => (a.bond.id < b.bond.id ? -1 : 1))
        .map((stroke) => (
          <EdgeLink
            key={stroke.bond.id}
            stroke={stroke}
            names={stroke.ends.map(({ key }) => nameOf(key))}
            fontSize={smallTypeOf(scale.fontSize)}
          />
        ))}
      {figures.map((figure) => (
        <a
          key={figure.key}
          class={`node ${figure.kind.toLowerCase()} ${groupOf(figure, grouping)}`}
          href={links.subject(figure.key)}
          aria-current={chosen.includes(figure.key) || undefined}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setHovered(figure.key)}
          onPointerLeave={() => setHovered(undefined)}
        >
          <title>{figure.name}</title>
          <Medallion figure={figure} scale={scale} />
        </a>
      ))}
    </svg>
  );
}

export function MapLegend({ grouping }: { grouping: Grouping | undefined }) {
  return (
    <p class="legend">
      {Object.entries({ warm: 'Warm', cold: 'Cold', neutral: 'Neutral' }).map(([feeling, word]) => (
        <span class={feeling}>
          <svg viewBox="0 0 22 10" aria-hidden="true">
            <path class="sample" d="M0 5h22" />
          </svg>
          {word}
        </span>
      ))}
      {grouping?.values.map((value, group) => (
        <span class={`group-${group}`}>
          <svg class="dot" viewBox="0 0 12 12" aria-hidden="true">
            <circle class="disc" cx="6" cy="6" r="5" />
          </svg>
          {value}
        </span>
      ))}
      <span class="legend-note">Each end is as wide as that side’s feeling</span>
    </p>
  );
}
