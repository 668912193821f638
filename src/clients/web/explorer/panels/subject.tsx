import { loadRelations } from '../../shared/cast.js';
import { Facts } from '../../shared/facts.js';
import { Relations } from '../../shared/standing.js';
import { ask } from '../api.js';
import { useScoped } from '../context.js';
import { SubjectCorrections } from '../corrections/subject-corrections.js';
import { Empty, Gradually, Heading, Loaded } from '../states.js';
import { SUBJECT } from './queries.js';

export function Subject({ who }: { who: string }) {
  const loading = useScoped((scope) =>
    Promise.all([ask(SUBJECT, { ...scope, who }), loadRelations(ask, scope, who)]),
  );
  return (
    <Loaded from={loading}>
      {([{ story }, sides]) =>
        story?.subject ? (
          <>
            <Heading>{story.subject.name}</Heading>
            <Facts profile={story.subject} />
            <SubjectCorrections subject={story.subject} />
            <h3 class="rubric">Ties and feelings</h3>
            {sides.length === 0 && <Empty>None so far.</Empty>}
            <Gradually items={sides} step={20}>
              {(shown) => <Relations sides={shown} />}
            </Gradually>
          </>
        ) : (
          <Empty>No such person has appeared by this point.</Empty>
        )
      }
    </Loaded>
  );
}
