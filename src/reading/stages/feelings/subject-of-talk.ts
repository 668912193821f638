import { type Feeling, feelingOf } from '../../doc/feeling.js';
import { tell } from '../../doc/finding.js';
import type { Sentence } from '../../doc/text.js';
import { topicOf } from '../../english/topics.js';

const CONFIDENCE = 0.6;

/** What one character talks to another about. It shows no feeling, but it is their history. */
export function findSubjectOfTalk({ tokens }: Sentence): Feeling[] {
  const word = tokens.find((token) => token.speech && !token.isRetold && topicOf(token));
  const topic = word && topicOf(word);
  const { speaker: source, addressee: target, speakerIsSure, addresseeIsSure } = word?.speech ?? {};
  if (!topic || !source || !target || !speakerIsSure || !addresseeIsSure) return [];
  const sense = { label: `Talk of ${topic}`, gloss: 'speaks to' };
  const reason = tell`${source} ${sense.gloss} ${target} of ${topic} (“${word.text}”).`;
  const finding = {
    source,
    target,
    cited: [word],
    reason,
    basis: 'SAID',
    confidence: CONFIDENCE,
  } as const;
  return [feelingOf(sense, finding)];
}
