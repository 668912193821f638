import { Steps } from '../shared/changes.js';
import { FeelingChart } from '../shared/chart.js';
import { withEndings } from '../shared/endings.js';
import { Facts } from '../shared/facts.js';
import type { Profile } from '../shared/fragments.js';
import { History, turningKeys } from '../shared/history.js';
import { Name } from '../shared/links.js';
import { Relations, Standing } from '../shared/standing.js';
import type { Relation } from './gather.js';
import type { PageProps } from './site.js';

function RelationSection({ relation, id }: { relation: Relation; id: string }) {
  const { side, reverse, history, courses, eventSteps } = relation;
  return (
    <section class={history.length + eventSteps.length > 0 ? 'relation' : 'relation brief'} id={id}>
      <header>
        <h2>
          <Name of={side.target} />
        </h2>
        {side.label && <p class="note">Latest: {side.label}</p>}
        <Standing side={side} />
        {reverse && <Standing side={reverse} />}
      </header>
      <FeelingChart courses={courses} />
      {history.length > 0 && (
        <History entries={withEndings(history, side)} turns={turningKeys(courses)} />
      )}
      {eventSteps.length > 0 && (
        <>
          <h3 class="rubric">The latest events between them</h3>
          <Steps steps={eventSteps} />
        </>
      )}
    </section>
  );
}

export function SubjectPage({ dossier, addresses, profile }: PageProps & { profile: Profile }) {
  const relations = dossier.relations.get(profile.key) ?? [];
  return (
    <>
      <header class="title-page">
        <h1>{profile.name}</h1>
      </header>
      <Facts profile={profile} />
      {relations.length === 0 && <p class="note">No relationship is recorded.</p>}
      {relations.length > 1 && (
        <nav class="columns" aria-label="Relationships">
          <h2 class="rubric">Ties and feelings</h2>
          <Relations sides={relations.map(({ side }) => side)} />
        </nav>
      )}
      {relations.map((relation) => (
        <RelationSection relation={relation} id={addresses.pairAnchor(relation.side.target.key)} />
      ))}
    </>
  );
}
