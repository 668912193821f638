import { beside, type Paragraph, type Speech, type Token } from '../../doc/text.js';
import { describesSomeone } from '../../english/descriptions.js';
import { beforePhrase, isCalled, ownerOf } from '../../english/grammar.js';
import { classOf } from '../../english/pronouns.js';
import { isSpoken } from '../../english/speech-tags.js';

export type QuestionKind = 'pronoun' | 'description' | 'speaker' | 'addressee';

/** Whom a pronoun or a description means, or who speaks or is spoken to in the speech that `token` opens. */
export interface Question {
  readonly kind: QuestionKind;
  readonly token: Token;
}

export function isOfTurn(kind: QuestionKind): kind is 'speaker' | 'addressee' {
  return kind === 'speaker' || kind === 'addressee';
}

/** The second half of a speech that its tag cuts in two. */
export function goesOn(speech: Speech): boolean {
  const { speeches } = speech.paragraph;
  const earlier = speeches[speeches.indexOf(speech) - 1]?.tokens.at(-1);
  const sentences =
    (speech.tokens[0]?.sentence.index ?? 0) - (earlier?.sentence.index ?? -Infinity);
  return sentences <= 1 && speech.before.length <= 8;
}

/** "The doctor", "her aunt" or "Mum", with no name after it. "A doctor" is nobody yet. */
function picksOutSomeone(token: Token): boolean {
  if (!describesSomeone(token) || token.name?.parts.length || beside(token, 1)?.name) return false;
  if (token.name && token.person?.mentions.includes(token)) return false;
  return !!(token.name ?? ownerOf(token)) || beforePhrase(token)?.word === 'the' || isCalled(token);
}

/** In reading order. */
export function questionsIn({ tokens }: Paragraph): Question[] {
  return tokens.flatMap((token) => {
    const { speech } = token;
    const opens = speech?.tokens[0] === token && isSpoken(speech) && !goesOn(speech);
    const kinds: QuestionKind[] = opens ? ['speaker', 'addressee'] : [];
    if (speech?.label) kinds.shift();
    if (classOf(token)) kinds.push('pronoun');
    else if (picksOutSomeone(token)) kinds.push('description');
    return kinds.map((kind) => ({ kind, token }));
  });
}
