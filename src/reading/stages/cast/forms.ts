import { groupBy } from '../../../platform/collections.js';
import { Tally } from '../../doc/collections.js';
import type { Gender } from '../../doc/person.js';
import type { Name, Text, Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import { genderOfFirstName } from '../../english/first-names.js';
import { isPossessive, isSubject } from '../../english/grammar.js';
import { GENDER_OF_PRONOUN } from '../../english/pronouns.js';

/** One way of naming someone or something, with everywhere it is used. */
export interface Form {
  readonly name: Name;
  readonly tokens: readonly Token[];
  readonly gender: Gender | undefined;
  /** The book uses its first word for a man, whatever a list of names says. */
  readonly opensWithMansName?: boolean;
}

/** A list of first names counts for this many pronouns. */
const VOTES_OF_A_FIRST_NAME = 2.5;
const PRONOUN_REACH = 25;
const USES_TO_KNOW_A_MAN = 5;

/** Titles that are hardly ever dropped, so that "Lady Ann" and "Ann" are two people. */
const LASTING_TITLES = words('sir lady lord');

/** The commonest first. */
export function collectForms({ sentences }: Text): Form[] {
  const named = sentences.flatMap(({ tokens }) => tokens.filter(({ name }) => name));
  const forms = [...groupBy(named, ({ word }) => word).values()]
    .map((tokens) => {
      const spellings = new Tally<Name>();
      for (const { name } of tokens) spellings.add(name as Name);
      return toForm(spellings.best() as Name, tokens);
    })
    .sort((a, b) => b.tokens.length - a.tokens.length);
  const men = new Set(
    forms.flatMap(({ name, gender, tokens }) =>
      gender === 'male' && !name.title && tokens.length >= USES_TO_KNOW_A_MAN
        ? name.parts.slice(0, 1)
        : [],
    ),
  );
  return forms.map((form) =>
    men.has(form.name.parts[0] ?? '') ? { ...form, opensWithMansName: true } : form,
  );
}

export function toForm(name: Name, tokens: readonly Token[]): Form {
  const { parts, title, gender } = name;
  const listed = title && parts.length === 1 ? undefined : genderOfFirstName(parts[0] ?? '');
  return { name, tokens, gender: gender ?? voteOnGender(listed, tokens) };
}

/** Weighs the pronouns that follow against what a list of first names says. */
export function voteOnGender(
  listed: Gender | undefined,
  tokens: readonly Token[],
): Gender | undefined {
  const votes = new Tally<Gender>();
  if (listed) votes.add(listed, VOTES_OF_A_FIRST_NAME);
  for (const token of tokens) {
    const pronoun = pronounAfter(token);
    const gender = GENDER_OF_PRONOUN.get(pronoun?.word ?? '');
    if (!pronoun || !gender) continue;
    const isBound = isSubject(token) && pronoun.sentence === token.sentence;
    votes.add(gender, isBound ? 1 : 0.4);
  }
  const best = votes.best();
  return best && votes.of(best) > votes.total * 0.58 ? best : undefined;
}

/** The next pronoun that could stand for a name, unless another name comes first. */
function pronounAfter(token: Token): Token | undefined {
  if (isPossessive(token)) return undefined;
  const { sentence } = token;
  const { sentences } = sentence.paragraph;
  const next = sentences[sentence.index - (sentences[0]?.index ?? 0) + 1]?.tokens ?? [];
  const following = [...sentence.tokens.slice(token.index + 1), ...next].slice(0, PRONOUN_REACH);
  const found = following.find(
    (other) => other.speech === token.speech && (other.name ?? GENDER_OF_PRONOUN.has(other.word)),
  );
  const isObject = found?.word === 'him' || (found?.word === 'her' && !isPossessive(found));
  return found?.name || isObject ? undefined : found;
}

export function isStyled({ name }: Form): boolean {
  return LASTING_TITLES.has(name.title ?? '');
}
