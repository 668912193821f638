import { FAINT, hasRegular, type Meeting, meeting } from '../../doc/meeting.js';
import type { Person } from '../../doc/person.js';
import type { Paragraph, Sentence } from '../../doc/text.js';
import { isCalled } from '../../english/grammar.js';

const PASSING = 0.15;
const MIN_MENTIONS = 4;
const MAX_NAMES_IN_A_SENTENCE = 4;

/** The last resort for a pair: each is meant by a name or a description, in neighbouring sentences. */
export function inOnePassage({ tokens }: Paragraph): Meeting[] {
  const meant = tokens.filter(
    ({ name, pos, word, sure, person }) =>
      sure && (name ?? (pos === 'NOUN' || word === 'i')) && (person?.mentions.length ?? 0) > 1,
  );
  return meant.flatMap((token, i) =>
    meant.slice(Math.max(0, i - MAX_NAMES_IN_A_SENTENCE), i).flatMap((earlier) => {
      const [source, target] = [earlier.person as Person, token.person as Person];
      const isNear = token.sentence.index - earlier.sentence.index <= 1;
      if (source === target || !isNear || !hasRegular({ source, target })) return [];
      const found = meeting(
        source,
        target,
        token,
        'one-passage',
        PASSING,
        'figures in one passage with',
      );
      return [{ ...found, cited: [token, earlier] as const }];
    }),
  );
}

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
