import type { Step, Turn } from './fragments.js';
import { MaybeLink, useLinks } from './links.js';
import { feelingOf, plain, shortened, signed, turnWords, whenWords } from './words.js';

const LONGEST_REASON = 200;

/** What moved a strength, and by how much. */
export function Steps({ steps }: { steps: readonly Step[] }) {
  const links = useLinks();
  return (
    <ol class="rows steps">
      {steps.map(({ difference, reason, at, dimension, interaction, event }) => (
        <li class={interaction || event ? feelingOf(Math.sign(difference)) : 'neutral'}>
          <span class="figure">{signed(difference, 3)}</span>
          <p>
            <MaybeLink href={interaction ? links.passage(interaction.evidence) : undefined}>
              {shortened(reason, LONGEST_REASON)}
            </MaybeLink>
            <small>
              {whenWords(at)} · {plain(dimension)}
            </small>
          </p>
        </li>
      ))}
    </ol>
  );
}

export function Turns({ turns }: { turns: readonly Turn[] }) {
  const links = useLinks();
  return (
    <ol class="rows">
      {turns.map((turn) => (
        <li>
          <MaybeLink href={links.pair(turn.source.key, turn.target.key)}>
            {turnWords(turn)}
          </MaybeLink>
          <small>
            {whenWords(turn.at)} · {turn.reason}
          </small>
        </li>
      ))}
    </ol>
  );
}
