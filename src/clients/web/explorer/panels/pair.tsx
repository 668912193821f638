import { useState } from 'preact/hooks';
import { allPages } from '../../../operations/pages.js';
import { FeelingChart } from '../../shared/chart.js';
import { type Ending, withEndings } from '../../shared/endings.js';
import type { Course, Side, Told } from '../../shared/fragments.js';
import { History, turningKeys } from '../../shared/history.js';
import { Name } from '../../shared/links.js';
import { Standing } from '../../shared/standing.js';
import { isFelt } from '../../shared/words.js';
import { ask } from '../api.js';
import { useScoped } from '../context.js';
import { AddTie, EndTie } from '../corrections/tie-forms.js';
import { toldCorrections } from '../corrections/told-corrections.js';
import { Tools } from '../corrections/tools.js';
import { Empty, Gradually, Heading, Loaded } from '../states.js';
import { HISTORY, PAIR } from './pair-queries.js';
import { Why } from './why.js';

function Chronicle({ history, courses }: { history: (Told | Ending)[]; courses: Course[] }) {
  const [isNewestFirst, setNewestFirst] = useState(false);
  return (
    <>
      <div class="rubric with-button">
        <h3>Their history</h3>
        {history.length > 1 && (
          <button class="quiet" onClick={() => setNewestFirst(!isNewestFirst)}>
            {isNewestFirst ? 'Show oldest first' : 'Show newest first'}
          </button>
        )}
      </div>
      <Gradually items={isNewestFirst ? history.toReversed() : history} step={50}>
        {(shown) => (
          <History entries={shown} turns={turningKeys(courses)} footer={toldCorrections} />
        )}
      </Gradually>
    </>
  );
}

function TieTools({ side, ...pair }: { source: string; target: string; side?: Side }) {
  return (
    <Tools
      forms={{
        'Add a tie': (close) => <AddTie {...pair} close={close} />,
        ...(side?.ties[0] && {
          'End a tie': (close: () => void) => <EndTie side={side} close={close} />,
        }),
      }}
    />
  );
}

function Portrait({ sides, history }: { sides: [Side & Course, Side & Course]; history: Told[] }) {
  const [{ source, target, label }] = sides;
  return (
    <>
      <Heading>
        <Name of={source} />{' '}
        <span class="pair-name">
          <span class="ampersand">&</span> <Name of={target} />
        </span>
      </Heading>
      {label && <p class="lede">{label}</p>}
      <TieTools source={source.key} target={target.key} side={sides[0]} />
      <FeelingChart courses={sides} />
      {sides.map((side, index) => (
        <div class="side" key={side.source.key}>
          <Standing side={side} />
          {isFelt(side) && <Why side={side} startsOpen={history.length === 0 && index === 0} />}
        </div>
      ))}
      {history.length > 0 && <Chronicle history={withEndings(history, sides[0])} courses={sides} />}
    </>
  );
}

export function Pair(pair: { source: string; target: string }) {
  const loading = useScoped((scope) =>
    Promise.all([
      ask(PAIR, { ...scope, ...pair }),
      allPages(
        async (after) =>
          (await ask(HISTORY, { ...scope, ...pair, after })).story?.relationship?.history,
      ),
    ]),
  );
  return (
    <Loaded from={loading}>
      {([{ story }, history]) =>
        story?.relationship ? (
          <Portrait sides={[story.relationship, story.relationship.reverse]} history={history} />
        ) : (
          <>
            <Empty>Nothing has passed between these two by this point.</Empty>
            <TieTools {...pair} />
          </>
        )
      }
    </Loaded>
  );
}
