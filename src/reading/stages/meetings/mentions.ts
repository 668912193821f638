import { FAINT, type Meeting, meeting } from '../../doc/meeting.js';
import type { Person } from '../../doc/person.js';
import type { Sentence } from '../../doc/text.js';
import { isCalled } from '../../english/grammar.js';

const MIN_MENTIONS = 4;
const MAX_NAMES_IN_A_SENTENCE = 4;

/** Two who are named in one sentence, or of whom one speaks of the other. */
export function figuring({ tokens }: Sentence): Meeting[] {
  const named = tokens.filter(
    ({ name, word, pos, speech, sure, person }) =>
      sure &&
      (name ?? (word === 'i' || (!speech && (pos === 'NOUN' || word === 'me')))) &&
      (person?.mentions.length ?? 0) >= MIN_MENTIONS,
  );
  return named.slice(0, MAX_NAMES_IN_A_SENTENCE).flatMap((token, i) => {
    const { speech, person } = token;
    const earlier = named
      .slice(0, i)
      .filter((other) => other.speech === speech)
      .map((other) => other.person);
    const found = earlier.map((other) =>
      meeting(
        other as Person,
        person as Person,
        token,
        'named-together',
        FAINT,
        'is named in one sentence with',
      ),
    );
    const speaker = speech?.speakerIsSure && !isCalled(token) ? speech.speaker : undefined;
    return speaker
      ? [meeting(speaker, person as Person, token, 'speaks-of', FAINT, 'speaks of'), ...found]
      : found;
  });
}
