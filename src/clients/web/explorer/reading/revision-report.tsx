import type { ResultOf } from 'gql.tada';
import { wordOfTie } from '../../../../domain/tie-words.js';
import { MaybeLink, useLinks } from '../../shared/links.js';
import { Gradually } from '../states.js';
import type { REVISION } from './queries.js';

export type Revision = ResultOf<typeof REVISION>;

function notesOn({ added, removed, tiesBefore, ties, unverified }: Revision['changed'][number]) {
  const [was, is] = [tiesBefore, ties].map(([tie]) => wordOfTie({ tie }) ?? 'no tie');
  return [
    was !== is && `${was} → ${is}`,
    added > 0 && `${added} new`,
    removed > 0 && `${removed} gone`,
    unverified.length > 0 && `${unverified.length} of yours without its quote`,
  ].filter(Boolean);
}

export function RevisionReport({ revision }: { revision: Revision }) {
  const links = useLinks();
  const { appeared, changed, lostEvidence, lostCorrections } = revision;
  const lists = Object.entries({
    Appeared: appeared,
    Changed: changed,
    'Lost their proof': lostEvidence,
  }).filter(([, pairs]) => pairs.length > 0);
  return (
    <section aria-label="What changed">
      {lists.length === 0 && <p class="note">No relationship changed.</p>}
      {lists.map(([heading, pairs]) => (
        <>
          <h4 class="rubric">{heading}</h4>
          <Gradually items={pairs} step={10}>
            {(shown) => (
              <ul class="rows">
                {shown.map((pair) => (
                  <li>
                    <MaybeLink href={links.pair(pair.source, pair.target)}>
                      {pair.source} and {pair.target}
                    </MaybeLink>
                    <small>{notesOn(pair).join(', ')}</small>
                  </li>
                ))}
              </ul>
            )}
          </Gradually>
        </>
      ))}
      {lostCorrections.map(({ source, target, chapter }) => (
        <p class="note">
          You corrected a claim about {source} and {target} in chapter {chapter}, and its passage is
          gone. See that it has not come back.
        </p>
      ))}
    </section>
  );
}
