import { useStory } from '../context.js';

/** Undefined leaves it to the service, which takes the latest chapter. */
export const knownFrom = (field: (name: string) => string): number | undefined =>
  field('revealedIn') === '' ? undefined : Number(field('revealedIn'));

/** Only the one who corrects can tell a twist from a slip of the reader. */
export function KnownFrom() {
  const { unit, max } = useStory().timeline;
  if (unit !== 'chapter') return null;
  return (
    <label>
      From which chapter does a reader know this?
      <select name="revealedIn">
        <option value="">The latest chapter</option>
        <option value="0">The start: it only mends a mistake</option>
        {Array.from({ length: max }, (_, index) => (
          <option value={index + 1}>Chapter {index + 1}</option>
        ))}
      </select>
    </label>
  );
}
