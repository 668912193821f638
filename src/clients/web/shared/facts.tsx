import type { Profile } from './fragments.js';
import { factsOf } from './words.js';

export function Facts({ profile }: { profile: Profile }) {
  const facts = factsOf(profile);
  if (facts.length === 0) return null;
  return (
    <dl class="facts">
      {facts.map(([term, value]) => (
        <>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </>
      ))}
    </dl>
  );
}
