import type { Person } from '../cast/person.js';
import { isSetOff, isSpeechVerb } from '../text/grammar.js';
import { beside, type Paragraph, type Text } from '../text/model.js';

/** Gives each speech a speaker, from its tag or by turn-taking, and someone it is said to. */
export function attributeSpeech({ paragraphs }: Text): void {
  let last: Person | undefined;
  let beforeLast: Person | undefined;
  for (const paragraph of paragraphs) {
    if (paragraph.speeches.length === 0) continue;
    const tagged = paragraph.speeches[0]?.label?.person ?? taggedSpeaker(paragraph);
    const speaker = tagged ?? beforeLast;
    const called = paragraph.tokens.find((token) => token.name && isSetOff(token))?.person;
    for (const speech of paragraph.speeches) {
      speech.speaker = speaker;
      speech.speakerIsSure = tagged !== undefined;
      speech.addressee = called ?? (last === speaker ? beforeLast : last);
      speech.addresseeIsSure = called !== undefined;
    }
    if (speaker !== last) [beforeLast, last] = [last, speaker];
  }
}

function taggedSpeaker({ tokens }: Paragraph): Person | undefined {
  const verb = tokens.find((token) => !token.speech && isSpeechVerb(token));
  return verb && (beside(verb, -1)?.person ?? beside(verb, 1)?.person);
}
