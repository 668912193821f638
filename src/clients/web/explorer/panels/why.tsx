import { useState } from 'preact/hooks';
import { allPages } from '../../../operations/pages.js';
import { Steps } from '../../shared/changes.js';
import type { Side } from '../../shared/fragments.js';
import { signed } from '../../shared/words.js';
import { ask } from '../api.js';
import { useScoped } from '../context.js';
import { Loaded, ShowMore } from '../states.js';
import { CHANGES } from './pair-queries.js';

const FIRST_STEPS = 8;

/** A pair of senators has thousands of steps, so they are fetched only as they are wanted. */
function Account({ side }: { side: Side }) {
  const pair = { source: side.source.key, target: side.target.key };
  const [count, setCount] = useState(FIRST_STEPS);
  const loading = useScoped(async (scope) => {
    const page = async (after: string | null) =>
      (await ask(CHANGES, { ...scope, ...pair, after })).story?.relationship;
    const first = await page(null);
    return {
      dimensions: Object.entries(first?.dimensions ?? {}).filter(([, value]) => value !== 0),
      steps: (await allPages(async (after) => (await page(after))?.changes, count)).slice(0, count),
      total: first?.changes.totalCount ?? 0,
    };
  }, count);
  return (
    <Loaded from={loading}>
      {({ dimensions, steps, total }) => (
        <>
          <p class="note">
            On a scale from −1 to +1:{' '}
            {dimensions.map(([name, value]) => `${name} ${signed(value)}`).join(', ') || 'even'}.
            Each is the sum of its steps, newest first below.
            {dimensions.length > 1 &&
              ' Overall is the good feeling less the bad, and neither can pass 1.'}
          </p>
          <Steps steps={steps} />
          <ShowMore left={total - steps.length} show={() => setCount(3 * count)} />
        </>
      )}
    </Loaded>
  );
}

/** Why a strength is what it is. */
export function Why({ side, startsOpen }: { side: Side; startsOpen: boolean }) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details
      class="why"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>Why {signed(side.strength)}?</summary>
      {isOpen && <Account side={side} />}
    </details>
  );
}
