import type { ResultOf } from 'gql.tada';
import { capitalised } from '../../../../domain/wording.js';
import { Names } from '../../shared/links.js';
import { shortened, whenWords } from '../../shared/words.js';
import type { HAPPENING } from './queries.js';

const MAX_NAMED = 3;
const LONGEST_REASON = 160;

export function Happenings({ events }: { events: readonly ResultOf<typeof HAPPENING>[] }) {
  return (
    <ol class="history">
      {events.map(({ key, at, reason, content, participants }) => (
        <li key={key} class="entry neutral">
          <p class="eyebrow">{whenWords(at)}</p>
          <p class="happening" title={reason}>
            {capitalised(shortened(reason, LONGEST_REASON))}
          </p>
          {content && (
            <blockquote class="quote">
              <span>{content}</span>
            </blockquote>
          )}
          <p class="entry-pair">
            {participants
              .filter(({ characters }) => characters.length > 0)
              .map(({ part, characters }, index) => (
                <>
                  {index > 0 && ' · '}
                  {part}:{' '}
                  {characters.length > MAX_NAMED ? characters.length : <Names of={characters} />}
                </>
              ))}
          </p>
        </li>
      ))}
    </ol>
  );
}
