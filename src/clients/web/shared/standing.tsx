import type { Side } from './fragments.js';
import { MaybeLink, useLinks } from './links.js';
import { feelingOf, feelingWord, levelWords, signed, tieWords } from './words.js';

const HALF = 28;

/** A bar that runs left from its middle for ill feeling, and right for good. */
function Meter({ side }: { side: Side }) {
  const { strength } = side;
  const length = Math.abs(strength) * HALF;
  return (
    <span class={`meter ${feelingOf(strength)}`} title={signed(strength)}>
      <svg viewBox={`0 0 ${2 * HALF} 10`} aria-hidden="true">
        <path class="meter-track" d={`M0 5h${2 * HALF}M${HALF} 0v10`} />
        <rect x={strength < 0 ? HALF - length : HALF} y="2" width={length} height="6" rx="1" />
      </svg>
      <span>{feelingWord(side)}</span>
    </span>
  );
}

/** Where one side of a pair stands now. */
export function Standing({ side }: { side: Side }) {
  const [ties, levels] = [tieWords(side), levelWords(side)];
  return (
    <div class="standing">
      <p>
        <strong>{side.source.name}</strong>
        {ties ? <em>, {ties}</em> : ' towards'} {side.target.name}
        {levels.length > 0 && <small>Last shown: {levels.join(', ')}</small>}
      </p>
      <Meter side={side} />
    </div>
  );
}

/** Someone's relationships, a line each. */
export function Relations({ sides }: { sides: readonly Side[] }) {
  const links = useLinks();
  return (
    <ul class="rows">
      {sides.map((side) => (
        <li key={side.target.key} class="standing">
          <p>
            <em>{tieWords(side)}</em>{' '}
            <MaybeLink href={links.pair(side.source.key, side.target.key)}>
              {side.target.name}
            </MaybeLink>
            {side.label && <small>{side.label}</small>}
          </p>
          <Meter side={side} />
        </li>
      ))}
    </ul>
  );
}
