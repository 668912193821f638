import { capitalised } from '../../../../domain/wording.js';
import { useStory } from '../context.js';

type Fields = (name: string) => string;

/** Undefined leaves it to the service, which takes the latest chapter. */
export const knownFrom = (field: Fields): number | undefined =>
  field('revealedIn') === '' ? undefined : Number(field('revealedIn'));

/** For what has a moment too, which is then that chapter. */
export function useMomentFrom() {
  const { unit, last } = useStory().timeline;
  return (field: Fields) =>
    unit === 'chapter' ? { chapter: knownFrom(field) ?? last } : undefined;
}

/** Only the one who corrects can tell a twist from a slip of the reader. */
export function KnownFrom({ start = 'The start: it only mends a mistake' }: { start?: string }) {
  const { unit, max, placeOf } = useStory().timeline;
  if (unit !== 'chapter') return null;
  return (
    <label>
      From which chapter does a reader know this?
      <select name="revealedIn">
        <option value="">The latest chapter</option>
        <option value="0">{start}</option>
        {Array.from({ length: max }, (_, index) => (
          <option value={index + 1}>{capitalised(placeOf(index + 1))}</option>
        ))}
      </select>
    </label>
  );
}
