import { gendersAgree } from '../../../doc/person.js';
import { compareCompany, type Tags } from '../../../english/company.js';
import { isCalled } from '../../../english/grammar.js';
import type { Features } from '../../../models/logistic.js';
import type { NameGroup } from './name-group.js';
import { isShortFor, sharedStart } from '../../../../domain/nicknames.js';

const wordsOf = ({ forms }: NameGroup) => [...new Set(forms.flatMap(({ name }) => name.parts))];

/** How the two are spelt. Undefined where they have nothing in common, so that most pairs cost nothing. */
function spellingFeatures(a: NameGroup, b: NameGroup): Features | undefined {
  const isGiven = (word: string) => a.givenNames.has(word) || b.givenNames.has(word);
  const isCutFrom = (short: string, full: string) => short.length > 3 && full.startsWith(short);
  // That a given name only begins like someone's surname is chance.
  const pairs = wordsOf(a)
    .flatMap((one) => wordsOf(b).map((other) => [one, other] as const))
    .filter(
      ([one, other]) =>
        one === other ||
        (isGiven(one) && isGiven(other)) ||
        isCutFrom(one, other) ||
        isCutFrom(other, one),
    );
  const any = (test: (one: string, other: string) => boolean) =>
    Number(pairs.some(([one, other]) => test(one, other) || test(other, one)));
  const features = {
    sameGivenName: any((one, other) => one === other && isGiven(one)),
    sameSurname: any((one, other) => one === other && !isGiven(one)),
    shortFor: any((one, other) => isShortFor(one, other)),
    sameThreeLetters: any((one, other) => one !== other && sharedStart(one, other) >= 3),
    within: any((one, other) => one !== other && one.length > 2 && other.includes(one)),
  };
  return Object.values(features).includes(1) ? features : undefined;
}

/** For deciding whether two groups of names are one person. */
export function pairFeatures(a: NameGroup, b: NameGroup, tags: Tags): Features | undefined {
  const spelling = spellingFeatures(a, b);
  if (!spelling) return undefined;
  const { apart, answers, nearness } = compareCompany(a.tokens, b.tokens, tags);
  const both = (test: (group: NameGroup) => unknown) => Number([a, b].every(test));
  const either = (test: (group: NameGroup) => unknown) => Number([a, b].some(test));
  const isSpoken = ({ tokens }: NameGroup) => tokens.every(({ speech }) => speech);
  const isFull = ({ forms }: NameGroup) => forms.some(({ name }) => name.parts.length > 1);
  return {
    bias: 1,
    ...spelling,
    apart: Number(apart),
    answers: Math.min(1, answers),
    nearness,
    otherSex: Number(!gendersAgree(a.gender, b.gender)),
    otherSexByTitle: Number(!gendersAgree(a.gender, b.gender)) * both(({ titles }) => titles.size),
    bothFull: both(isFull),
    bothHaveGivenNames: both(({ givenNames }) => givenNames.size),
    bothHaveSurnames: both(({ surnames }) => surnames.size),
    oneOnlySpoken: either(isSpoken),
    bothOnlySpoken: both(isSpoken),
    oneCalled: either((group) => isSpoken(group) && group.tokens.some(isCalled)),
    bothSpeak: both(({ tokens }) =>
      tokens.some((token) => tags.get(token.sentence.paragraph.index) === token),
    ),
    fewerUses: Math.log(Math.min(a.tokens.length, b.tokens.length) + 1),
  };
}
