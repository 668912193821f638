import { defineStage } from '../../doc/doc.js';
import { type Feeling } from '../../doc/feeling.js';
import { inReadingOrder } from '../../doc/finding.js';
import type { Text } from '../../doc/text.js';
import { withoutCivilities } from './civilities.js';
import { findDeeds } from './deeds.js';
import { inferKillings } from './killings.js';
import { inferQuarrels } from './quarrels.js';
import { findRefusals } from './refusals.js';
import { findTalk } from './talk.js';

/** Where several find the same pair in one sentence, the first counts. */
const SENTENCE_RULES = Object.entries({
  refusal: findRefusals,
  deed: findDeeds,
  talk: findTalk,
});

const feltBy = (rule: string, feelings: readonly Feeling[]): Feeling[] =>
  feelings.map((feeling) => ({ ...feeling, finding: { ...feeling.finding, rule } }));

/** What characters feel for and do to each other, one direction at a time, in reading order. */
function findFeelings(text: Text): Feeling[] {
  const seen = new Set<string>();
  const isNew = (key: string) => !seen.has(key) && seen.add(key);
  const found = text.sentences
    .flatMap((sentence) => SENTENCE_RULES.flatMap(([rule, find]) => feltBy(rule, find(sentence))))
    .filter(({ finding: { source, target, label, cited } }) => {
      const [pair, { index, chapter }] = [`${source.id} ${target.id}`, cited[0].sentence];
      // Saying a thing twice in a chapter, or in two ways in a sentence, shows no more than once.
      return source !== target && isNew(`${pair} ${index}`) && isNew(`${pair} ${chapter} ${label}`);
    });
  const killings = feltBy('killing', inferKillings(text)).filter(
    ({ finding: { source, target } }) =>
      source !== target && isNew(`${source.id} ${target.id} killing`),
  );
  const all = [...found, ...killings, ...feltBy('quarrel', inferQuarrels(found))];
  return withoutCivilities(all.sort((a, b) => inReadingOrder(a.finding, b.finding)));
}

export const feelingsStage = defineStage({
  name: 'feelings',
  requires: ['text', 'pronouns'],
  assigns: ['proposedFeelings'],
  run: ({ text }) => ({ proposedFeelings: findFeelings(text) }),
});
