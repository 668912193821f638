import { groupBy } from '../../../platform/collections.js';
import { defineStage } from '../../doc/doc.js';
import { inReadingOrder } from '../../doc/finding.js';
import type { Meeting } from '../../doc/meeting.js';
import { pairKey } from '../../doc/person.js';
import type { Text } from '../../doc/text.js';
import { quoteOf } from '../../english/quote.js';
import { scan } from '../../english/scan.js';
import { figuring } from './mentions.js';
import { findTalks, inOneConversation } from './talks.js';
import { dealing, together } from './together.js';

/** Each time that two people talk or figure together, by pair and in reading order. */
function findMeetings({ paragraphs, sentences }: Text): Map<string, Meeting[]> {
  const meetings = [
    ...findTalks(paragraphs),
    ...scan(sentences, together, dealing),
    ...inOneConversation(paragraphs),
    ...sentences.flatMap(figuring),
  ].filter(({ source, target, cited }) => source !== target && quoteOf(cited));
  return groupBy(meetings.sort(inReadingOrder), ({ source, target }) => pairKey(source, target));
}

export const meetingsStage = defineStage({
  name: 'meetings',
  requires: ['text', 'pronouns'],
  assigns: ['meetings'],
  run: ({ text }) => ({ meetings: findMeetings(text) }),
});
