import type { ComponentChildren } from 'preact';
import { noLonger, secrecyOf } from '../../../domain/wording.js';
import { type Ending, isEnding } from './endings.js';
import type { Course, Told } from './fragments.js';
import { MaybeLink, useLinks } from './links.js';
import { Quote } from './passage.js';
import { feelingOf, levelWords, toldWhen, whenWords } from './words.js';

const BASIS_NOTES: Record<string, string> = {
  SAID: 'as a character tells it',
  INFERRED: 'inferred',
  CO_PRESENCE: 'only seen together',
};

/** The keys of the interactions at which either side turned. */
export function turningKeys(courses: readonly Course[]): Set<string | undefined> {
  return new Set(
    courses.flatMap(({ turningPoints }) =>
      turningPoints.nodes.map(({ change }) => change.interaction?.key),
    ),
  );
}

interface HistoryProps {
  readonly entries: readonly (Told | Ending)[];
  readonly turns?: ReadonlySet<string | undefined>;
  /** Whether the entries are of several pairs, each of which then links to its own page. */
  readonly isMixed?: boolean;
  readonly footer?: (told: Told) => ComponentChildren;
}

function Entry({ told, turns, isMixed, footer }: HistoryProps & { told: Told }) {
  const { source, target, attitude, chain } = told;
  const links = useLinks();
  const notes = [
    ...told.endedTies.map(noLonger),
    ...levelWords(told),
    BASIS_NOTES[told.basis ?? ''],
    secrecyOf(told),
  ].filter(Boolean);
  return (
    <li class={`entry ${feelingOf((attitude?.value ?? 3) - 3)}`}>
      <p class="eyebrow">
        {toldWhen(told)}
        {turns?.has(told.key) && <span class="turn-flag">◆ Turning point</span>}
      </p>
      <p class="entry-label">{told.label}</p>
      <p class="entry-pair">
        <MaybeLink href={isMixed ? links.pair(source.key, target.key) : undefined}>
          {source.name} {told.mutual ? '↔' : '→'} {target.name}
        </MaybeLink>
        {notes.map((note) => ` · ${note}`)}
      </p>
      <Quote proof={told.evidence} />
      <dl class="entry-notes">
        <dt>Why</dt>
        <dd>
          {told.reasoning}
          {chain.length > 0 && (
            <details>
              <summary>How it was inferred</summary>
              {chain.map(({ reason, evidence }) => (
                <>
                  <p>{reason}</p>
                  <Quote proof={evidence} />
                </>
              ))}
            </details>
          )}
        </dd>
        <dt>Scene</dt>
        <dd>{told.context}</dd>
      </dl>
      {footer?.(told)}
    </li>
  );
}

export function History(props: HistoryProps) {
  return (
    <ol class="history">
      {props.entries.map((entry) =>
        isEnding(entry) ? (
          <li key={entry.key} class="entry neutral">
            <p class="eyebrow">{whenWords(entry.at)}</p>
            <p class="entry-label">{entry.sentence}</p>
          </li>
        ) : (
          <Entry key={entry.key} told={entry} {...props} />
        ),
      )}
    </ol>
  );
}
