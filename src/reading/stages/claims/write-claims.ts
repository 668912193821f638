import { capitalised } from '../../../domain/wording.js';
import { Tally } from '../../doc/collections.js';
import { defineStage } from '../../doc/doc.js';
import { chapterOf, inReadingOrder, textOf, type Finding } from '../../doc/finding.js';
import { firstChapterOf, pairKey } from '../../doc/person.js';
import type { Text } from '../../doc/text.js';
import { quoteOf } from '../../english/quote.js';
import type { Claim } from '../../reader.js';
import { describeScene } from './context.js';

/** A pair reaches each level of proximity, from 2 to 5, after this many findings. */
const FINDINGS_FOR_PROXIMITY = [0, 2, 8, 30];
const CLOSE_TIES = /^(?:PARENT|CHILD|SIBLING|SPOUSE|LOVER|GUARDIAN|WARD)$/;

/** Gives each finding its quote, and words it with the names known when it is revealed. */
function writeClaims(text: Text, findings: readonly Finding[]): Claim[] {
  const familiarity = new Tally<string>();
  const ordered = findings.filter(({ source, target }) => source !== target).sort(inReadingOrder);
  return ordered.flatMap((finding) => {
    const {
      source,
      target,
      cited,
      reason,
      chain: steps,
      confidence,
      revealedIn = 0,
      ...verdict
    } = finding;
    const passage = quoteOf(cited);
    if (!passage) return [];
    const pair = pairKey(source, target);
    familiarity.add(pair, CLOSE_TIES.test(finding.tie ?? '') ? 8 : 1);
    const restsOn = Math.max(
      revealedIn,
      chapterOf(finding),
      ...(steps ?? []).map(chapterOf),
      firstChapterOf(source),
      firstChapterOf(target),
    );
    const chain = steps?.flatMap((step) => {
      const shown = quoteOf(step.cited);
      return shown ? [{ reason: capitalised(textOf(step.reason, restsOn)), passage: shown }] : [];
    });
    const claim: Claim = {
      ...verdict,
      source: source.id,
      target: target.id,
      passage,
      reasoning: capitalised(textOf(reason, restsOn)),
      context: describeScene(text, cited[0], [source, target]),
      confidence: Math.round(confidence * 100) / 100,
      proximity: 1 + FINDINGS_FOR_PROXIMITY.filter((least) => familiarity.of(pair) > least).length,
      ...(chain && { chain }),
      ...(restsOn > passage.chapter && { revealedIn: restsOn }),
    };
    return [claim];
  });
}

export const claimsStage = defineStage({
  name: 'claims',
  requires: ['text', 'findings'],
  assigns: ['claims'],
  run: ({ text, findings }) => ({ claims: writeClaims(text, findings) }),
});
