import { inReadingOrder } from '../../doc/finding.js';
import type { Text } from '../../doc/text.js';
import { discountCivilities } from './civilities.js';
import { findDeeds } from './deeds.js';
import type { Feeling } from '../../doc/feeling.js';
import { inferKillings } from './killings.js';
import { inferQuarrels } from './quarrels.js';
import { findRefusals } from './refusals.js';
import { findSubjectOfTalk } from './subject-of-talk.js';
import { findTalk } from './talk.js';

/** What characters feel for and do to each other, one direction at a time, in reading order. */
export function findFeelings(text: Text): Feeling[] {
  const seen = new Set<string>();
  const isNew = (key: string) => !seen.has(key) && seen.add(key);
  const found = text.sentences
    .flatMap((sentence) => [
      ...findRefusals(sentence),
      ...findDeeds(sentence),
      ...findTalk(sentence),
      ...findSubjectOfTalk(sentence),
    ])
    .filter(({ finding: { source, target, label, cited } }) => {
      const [pair, { index, chapter }] = [`${source.id} ${target.id}`, cited[0].sentence];
      // Saying a thing twice in a chapter, or in two ways in a sentence, shows no more than once.
      return source !== target && isNew(`${pair} ${index}`) && isNew(`${pair} ${chapter} ${label}`);
    });
  const killings = inferKillings(text).filter(
    ({ finding: { source, target } }) =>
      source !== target && isNew(`${source.id} ${target.id} killing`),
  );
  const all = [...found, ...killings, ...inferQuarrels(found)];
  return discountCivilities(all.sort((a, b) => inReadingOrder(a.finding, b.finding)));
}
