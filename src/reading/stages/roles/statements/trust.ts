import { gendersAgree } from '../../../doc/person.js';
import { wordBeside, type Token } from '../../../doc/text.js';
import { signOfSpeaker } from '../../../english/certainty.js';
import { isTraceable } from '../../../english/identified.js';
import { FIRST_PERSON, SECOND_PERSON } from '../../../english/pronouns.js';

const TRUST = { named: 1, bound: 0.9, likely: 0.72, untagged: 0.65, remote: 0.5, guessed: 0.35 };
const MENTIONS_OF_THE_DEAD = 60;

/** How far to believe that a word means the person it is taken for. */
export function trustIn(token: Token): number {
  const { sure, pos, word, person, sentence, start, speech } = token;
  // "The late Mr. Pell" is the father of the Mr. Pell whom the book follows.
  const isNamesake =
    wordBeside(token, -1) === 'late' && (person?.mentions.length ?? 0) > MENTIONS_OF_THE_DEAD;
  if (!sure || isNamesake) return TRUST.guessed;
  if (pos !== 'PRON') return TRUST.named;
  if (FIRST_PERSON.has(word)) {
    const sign = speech && signOfSpeaker(speech);
    return !speech || sign?.name ? TRUST.named : sign ? TRUST.bound : TRUST.untagged;
  }
  if (SECOND_PERSON.has(word)) {
    const isNamed = sentence.paragraph.tokens.some(
      (other) => other.name && other.person === person,
    );
    return isNamed ? TRUST.bound : TRUST.likely;
  }
  const named = sentence.paragraph.tokens.filter(
    (other) =>
      other.start < start &&
      other.name &&
      other.person &&
      gendersAgree(other.person.gender, person?.gender),
  );
  const near = named.filter((other) => other.sentence === sentence);
  const isBound =
    named.length > 0 && (near.length > 0 ? near : named).every((other) => other.person === person);
  return isBound ? TRUST.bound : isTraceable(token) ? TRUST.likely : TRUST.remote;
}
