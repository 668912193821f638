import { MS_PER_DAY } from '../../../../domain/time.js';
import { counted } from '../../../../domain/wording.js';
import { allPages } from '../../../operations/pages.js';
import type { When } from '../../shared/fragments.js';
import type { Scope } from '../../shared/graphql.js';
import { Name, Names, useLinks } from '../../shared/links.js';
import { Quote } from '../../shared/passage.js';
import { plain, timeOf, whenWords } from '../../shared/words.js';
import { ask } from '../api.js';
import { useScoped, useStory } from '../context.js';
import { Empty, Gradually, Loaded } from '../states.js';
import { ACTIONS, PLOT_CHECK } from './plot-queries.js';

/** Before the end, what is missing may only be yet to come. */
async function loadPlot(scope: Scope, isAtEnd: boolean) {
  const [{ story }, actions] = await Promise.all([
    ask(PLOT_CHECK, scope),
    allPages(async (after) => (await ask(ACTIONS, { ...scope, after })).story?.actions),
  ]);
  const { problems = [], warnings = [], skipped = [] } = story?.plotCheck ?? {};
  const holds = ({ isOmission }: { isOmission: boolean }) => isAtEnd || !isOmission;
  return { problems: problems.filter(holds), warnings: warnings.filter(holds), skipped, actions };
}

type CheckedPlot = Awaited<ReturnType<typeof loadPlot>>;

/** An alibi turns on the hour. */
function hourWords(at: When): string {
  const time = at.date ? timeOf(at.date) : Math.round(at.day * MS_PER_DAY);
  if (at.chapter !== null || time % MS_PER_DAY === 0) return whenWords(at);
  return `${whenWords(at)}, ${new Date(time).toISOString().slice(-13, -8)}`;
}

function Findings({ problems, warnings, skipped }: CheckedPlot) {
  const holes = [...problems, ...warnings];
  const links = useLinks();
  return (
    <>
      <p class="lede">
        {holes.length === 0
          ? 'No holes so far.'
          : `${counted(problems.length, 'error')} and ${counted(warnings.length, 'warning')} so far.`}
      </p>
      <ul class="history">
        {holes.map(({ severity, message, characters, passages }) => (
          <li class={severity === 'ERROR' ? 'entry cold' : 'entry neutral'}>
            <p class="eyebrow">{plain(severity)}</p>
            <p>{message}</p>
            <p class="entry-pair">
              <Names of={characters} />
            </p>
            {passages.map((proof) => (
              <Quote proof={proof} />
            ))}
            {!passages.some(({ verified }) => verified) &&
              characters.map(
                ({ name, introduction }) =>
                  introduction && (
                    <p class="note">
                      <a href={links.passage(introduction)}>Where {name} first appears</a>
                    </p>
                  ),
              )}
          </li>
        ))}
      </ul>
      {skipped.length > 0 && (
        <details class="note">
          <summary>{counted(skipped.length, 'rule')} had nothing to check</summary>
          {skipped.map(plain).join(', ')}
        </details>
      )}
    </>
  );
}

function Actions({ actions }: { actions: CheckedPlot['actions'] }) {
  return (
    <ol class="history">
      {actions.map(({ key, at, location, actor, verb, target, motive, evidence }) => (
        <li key={key} class="entry neutral">
          <p class="eyebrow">
            {hourWords(at)}
            {location && ` · ${location}`}
          </p>
          <p>
            <Name of={actor} /> {verb === 'PRESENT' ? 'was there' : plain(verb)}{' '}
            {target && <Name of={target} />}
          </p>
          {motive && <p class="entry-pair">Motive: {motive}</p>}
          {evidence && <Quote proof={evidence} />}
        </li>
      ))}
    </ol>
  );
}

export function Plot() {
  const { value, last } = useStory().timeline;
  return (
    <>
      <h2 class="heading">Plot check</h2>
      <Loaded from={useScoped((scope) => loadPlot(scope, value === last))}>
        {(plot) => (
          <>
            <Findings {...plot} />
            {plot.actions.length === 0 ? (
              <Empty>
                The names and ties were checked. The rules of a mystery also need actions: who
                killed, framed or saw whom, and when.
              </Empty>
            ) : (
              <>
                <h3 class="rubric">What happened, in order</h3>
                <Gradually items={plot.actions} step={50}>
                  {(shown) => <Actions actions={shown} />}
                </Gradually>
              </>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
