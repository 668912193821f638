import { useState } from 'preact/hooks';
import { counted } from '../../../../domain/wording.js';
import { allPages } from '../../../operations/pages.js';
import { loadRelations } from '../../shared/cast.js';
import { Facts } from '../../shared/facts.js';
import { Relations } from '../../shared/standing.js';
import { ask } from '../api.js';
import { useScoped } from '../context.js';
import { SubjectCorrections } from '../corrections/subject-corrections.js';
import { Empty, Gradually, Heading, Loaded } from '../states.js';
import { Excerpt, Passages } from './passages.js';
import { PASSAGES, SUBJECT } from './queries.js';

function AllPassages({ who }: { who: string }) {
  const loading = useScoped((scope) =>
    allPages(
      async (after) => (await ask(PASSAGES, { ...scope, who, after })).story?.character?.passages,
    ),
  );
  return (
    <Loaded from={loading}>
      {(passages) => (
        <Gradually items={passages} step={10}>
          {(shown) => <Passages passages={shown} />}
        </Gradually>
      )}
    </Loaded>
  );
}

/** A main character is in most of the book, so their passages are fetched only when asked for. */
function InTheText({ who, count }: { who: string; count: number }) {
  const [isOpen, setOpen] = useState(false);
  if (count === 0) return null;
  return (
    <>
      <h3 class="rubric">In the text</h3>
      {isOpen ? (
        <AllPassages who={who} />
      ) : (
        <button class="more" onClick={() => setOpen(true)}>
          Show their {counted(count, 'passage')}
        </button>
      )}
    </>
  );
}

export function Subject({ who }: { who: string }) {
  const loading = useScoped((scope) =>
    Promise.all([ask(SUBJECT, { ...scope, who }), loadRelations(ask, scope, who)]),
  );
  return (
    <Loaded from={loading}>
      {([{ story }, sides]) => {
        const subject = story?.subject;
        if (!subject) return <Empty>No such person has appeared by this point.</Empty>;
        const character = subject.__typename === 'Character' ? subject : undefined;
        return (
          <>
            <Heading>{subject.name}</Heading>
            {!character?.description && character?.introduction && (
              <div class="passages">
                <Excerpt passage={character.introduction} />
              </div>
            )}
            <Facts profile={subject} />
            <SubjectCorrections subject={subject} />
            <h3 class="rubric">Ties and feelings</h3>
            {sides.length === 0 && <Empty>None so far.</Empty>}
            <Gradually items={sides} step={20}>
              {(shown) => <Relations sides={shown} />}
            </Gradually>
            <InTheText who={who} count={character?.passages.totalCount ?? 0} />
          </>
        );
      }}
    </Loaded>
  );
}
