import type { Person } from '../../doc/person.js';
import { beside, type Paragraph, type Speech, type Token } from '../../doc/text.js';
import { describesSomeone } from '../../english/descriptions.js';
import { beforePhrase, isCalled, isSubject, ownerOf } from '../../english/grammar.js';
import { classOf, FIRST_PERSON, SECOND_PERSON } from '../../english/pronouns.js';
import { isSpoken, tagOf } from '../../english/speech-tags.js';

type Side = 'speaker' | 'addressee';

/** A word that may mean someone, or one side of the turn that `token` opens. */
export interface Mention {
  readonly kind: 'name' | 'narrator' | 'pronoun' | 'description' | 'noun' | Side;
  readonly token: Token;
}

export const isSide = (kind: Mention['kind']): kind is Side =>
  kind === 'speaker' || kind === 'addressee';

/** The book itself says who is meant. */
export function isNamed({ kind, token }: Mention): boolean {
  return kind === 'name' || kind === 'narrator' || (kind === 'speaker' && !!token.speech!.label);
}

/** "A doctor" is nobody yet, so a mere noun is not asked about. */
export const isAsked = (mention: Mention): boolean => !isNamed(mention) && mention.kind !== 'noun';

/** Whom the earlier stages took it for, and whether they were sure. */
export function guessFor({ kind, token }: Mention): [Person | undefined, boolean] {
  if (!isSide(kind)) return [token.person, token.sure];
  return [token.speech![kind], token.speech![`${kind}IsSure`] === true];
}

/** The second half of a speech that its tag cuts in two. */
function goesOn(speech: Speech): boolean {
  const { speeches } = speech.paragraph;
  const earlier = speeches[speeches.indexOf(speech) - 1]?.tokens.at(-1);
  const sentences =
    (speech.tokens[0]?.sentence.index ?? 0) - (earlier?.sentence.index ?? -Infinity);
  return sentences <= 1 && speech.before.length <= 8;
}

/** The speech, with the rest of it that follows its tag. */
export function turnOf(speech: Speech): Speech[] {
  const { speeches } = speech.paragraph;
  const next = speeches[speeches.indexOf(speech) + 1];
  return next && goesOn(next) ? [speech, ...turnOf(next)] : [speech];
}

/** "The doctor", "her aunt" or "Mum", with no name after it. */
function picksOutSomeone(token: Token): boolean {
  if (beside(token, 1)?.name) return false;
  return !!(token.name ?? ownerOf(token)) || beforePhrase(token)?.word === 'the' || isCalled(token);
}

function kindOf(token: Token): Mention['kind'] | undefined {
  const { name, person, speech, word } = token;
  if (name?.parts.length) return person ? 'name' : 'noun';
  if (name && person?.mentions.includes(token)) return 'name';
  if (classOf(token)) return 'pronoun';
  if (FIRST_PERSON.has(word)) return person && !speech ? 'narrator' : undefined;
  if (describesSomeone(token)) return picksOutSomeone(token) ? 'description' : 'noun';
  return undefined;
}

/** In reading order. */
export function mentionsIn(tokens: readonly Token[]): Mention[] {
  return tokens.flatMap((token) => {
    const { speech } = token;
    const opens = speech?.tokens[0] === token && isSpoken(speech) && !goesOn(speech);
    const kinds = [...(opens ? (['speaker', 'addressee'] as const) : []), kindOf(token)];
    return kinds.flatMap((kind) => (kind ? { kind, token } : []));
  });
}

const paragraphOf = ({ token }: Mention): Paragraph => token.sentence.paragraph;

/** For each mention, the places of those that bear on it most. The model knows them by their order. */
export function linksAmong(mentions: readonly Mention[]): number[][] {
  const places = new Map(mentions.map(({ kind, token }, at) => [isSide(kind) ? {} : token, at]));
  const placeOf = (token: Token | undefined) => places.get(token!) ?? -1;
  const turns = mentions.flatMap(({ kind }, at) => (kind === 'speaker' ? at : []));
  const addresseeOf = (turn: number) => (turn < 0 ? -1 : turn + 1);
  return mentions.map((mention, at) => {
    const { kind, token } = mention;
    const paragraph = paragraphOf(mention);
    const paragraphAt = (place: number) => paragraphOf(mentions[place]!).index;
    const own = turns.filter((turn) => paragraphAt(turn) === paragraph.index);
    const turn = own.findLast((one) => one <= at) ?? own[0] ?? -1;
    const above = (index: number) => turns.findLast((one) => paragraphAt(one) < index) ?? -1;
    const below = (index: number) => turns.find((one) => paragraphAt(one) > index) ?? -1;
    const [last, next] = [above(paragraph.index), below(paragraph.index)];
    const owner = isSide(kind) ? undefined : ownerOf(token);
    const whose = (): number => {
      if (SECOND_PERSON.has(owner?.word ?? '')) return addresseeOf(turn);
      // A bare "Mum" is the mother of whoever says it.
      const isOwn = owner ? FIRST_PERSON.has(owner.word) : (token.name ?? isCalled(token));
      return isOwn && token.speech ? turn : placeOf(owner);
    };
    const subject = isSide(kind)
      ? (tagOf(token.speech!) ?? paragraph.speeches.map(tagOf).find(Boolean))
      : token.sentence.tokens
          .slice(0, token.index)
          .findLast((one) => one.speech === token.speech && places.has(one) && isSubject(one));
    const call = isSide(kind)
      ? turnOf(token.speech!)
          .flatMap(({ tokens }) => tokens)
          .find((one) => places.has(one) && isCalled(one))
      : undefined;
    const echoes = (other: Mention) =>
      other.kind === 'pronoun' &&
      classOf(other.token) === classOf(token) &&
      !other.token.speech === !token.speech;
    return [
      kind === 'description' || kind === 'noun' ? whose() : -1,
      placeOf(subject),
      placeOf(call),
      kind === 'pronoun' ? mentions.slice(0, at).findLastIndex(echoes) : -1,
      ...[turn, last, next].flatMap((one) => [one, addresseeOf(one)]),
      last < 0 ? -1 : above(paragraphAt(last)),
      next < 0 ? -1 : below(paragraphAt(next)),
    ].map((place) => (place === at ? -1 : place));
  });
}
