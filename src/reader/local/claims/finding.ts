import type { Claim } from '../../reading.js';
import type { Person } from '../cast/person.js';
import type { Sentence } from '../text/model.js';

/** A claim before it is worded. `{source}` and `{target}` in its reasoning become names. */
export interface Finding extends Pick<
  Claim,
  'label' | 'reasoning' | 'basis' | 'confidence' | 'attitude' | 'tie'
> {
  readonly source: Person;
  readonly target: Person;
  readonly sentence: Sentence;
}
