import { isClipped, isShortFor, sharedStart } from '../../../domain/nicknames.js';
import { sumBy } from '../../../platform/collections.js';
import type { Roles } from '../../doc/doc.js';
import { shareASurname, type Person } from '../../doc/person.js';
import { beside, type Text, type Token } from '../../doc/text.js';
import { compareCompany, isNear, isWordOfNaming, type Tags } from '../../english/company.js';
import { isFirstName } from '../../english/first-names.js';
import type { Features } from '../../models/logistic.js';
import { companyOf, likeSpread, type Profile } from './profile.js';

const NEAREST = 4;
const OTHER_SEX = 0.95;

interface Book {
  readonly text: Text;
  readonly roles: Roles;
  readonly tags: Tags;
}

const wordsOf = ({ names }: Profile) => [...new Set(names.flatMap(({ name }) => name!.parts))];

/** Both have such names, and none is a form of another. */
const clash = (own: readonly string[], theirs: readonly string[]) =>
  own.length * theirs.length > 0 &&
  !own.some((a) => theirs.some((b) => a === b || isShortFor(a, b) || isShortFor(b, a)));

/** Ann Pell is not Edith Pell, however alike their parts in the story. */
export const haveOtherNames = (a: Person, b: Person): boolean =>
  a.surnames.length * b.surnames.length > 0 && clash([...a.givenNames], [...b.givenNames]);

function spellingOf(lesser: Profile, greater: Profile, [own, theirs]: string[][]) {
  const [a, b] = [lesser.person, greater.person];
  const pairs = own!.flatMap((one) => theirs!.map((other) => [one, other] as const));
  const most = (test: (one: string, other: string) => boolean | number) =>
    Math.max(0, ...pairs.flatMap(([x, y]) => (x === y ? [] : [+test(x, y), +test(y, x)])));
  const usesWith = ({ names }: Profile, words: string[]) =>
    names.filter(({ name }) => name!.parts.some((part) => words.includes(part))).length;
  return {
    sameSurname: Number(shareASurname(a, b)),
    sameGiven: Number([...a.givenNames].some((given) => b.givenNames.has(given))),
    wordsShared: own!.filter((word) => theirs!.includes(word)).length / (own!.length || 1),
    usesShared: own!.some((word) => theirs!.includes(word))
      ? usesWith(greater, own!) / greater.names.length
      : 0,
    short: most(isShortFor),
    clipped: most(isClipped),
    start: most(sharedStart),
    within: most((one, other) => one.length > 2 && other.slice(1).includes(one.slice(0, 3))),
    otherGiven: Number(clash([...a.givenNames], [...b.givenNames])),
    otherSurname: Number(clash(a.surnames, b.surnames)),
    fillsAGap:
      Number(!a.givenNames.size !== !b.givenNames.size) +
      Number(!a.surnames.length !== !b.surnames.length),
    missAndWife: Math.max(
      lesser.features.miss! * greater.features.wife!,
      lesser.features.wife! * greater.features.miss!,
    ),
    otherRank:
      Number(![...a.titles].some((title) => b.titles.has(title))) *
      Math.min(lesser.features.rank!, greater.features.rank!),
    bothTitled: Math.min(1 - lesser.features.plain!, 1 - greater.features.plain!),
    sameTitle: Number([...a.titles].some((title) => b.titles.has(title))),
  };
}

/** The two names are a few words apart, as in "Roberta, whom they called Bobbie". */
function isGlossed(token: Token, other: Person): boolean {
  const near = [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6].flatMap((n) => beside(token, n) ?? []);
  return (
    near.some(({ name, person }) => name && person === other) &&
    near.some((one) => isWordOfNaming(one) || /^(?:or|now|short|\()$/.test(one.word))
  );
}

/** How surely the book pairs a woman with a man who bears the other's surname. */
function wedToANamesake(woman: Person, wife: Person, { cases }: Roles): number {
  const matches = cases.flatMap(({ statements }) =>
    statements.filter(({ holder, owner, role }) => {
      const man = holder === woman ? owner : owner === woman && holder;
      return /^(?:SPOUSE|LOVER)$/.test(role.tie) && man && man !== wife && shareASurname(man, wife);
    }),
  );
  return sumBy(matches, ({ strength }) => strength);
}

const prefixed = (prefix: string, features: Features) =>
  Object.fromEntries(Object.entries(features).map(([name, one]) => [`${prefix} ${name}`, one]));

/** The better-known people whom `lesser` may be, each with what speaks for and against that. */
export function samePersonChoices(
  lesser: Profile,
  greater: readonly Profile[],
  { text, roles, tags }: Book,
): { person: Person; features: Features }[] {
  const a = lesser.person;
  const words = wordsOf(lesser);
  const company = companyOf(lesser, text, tags);
  const tiesOf = (person: Person) =>
    (roles.family.byHolder.get(person) ?? []).map(({ tie, owner }) => `${tie} ${owner.id}`);
  const sexGap = (other: Profile) => Math.abs(lesser.features.female! - other.features.female!);
  const possible = greater.filter(
    (other) => !(a.isKnown && other.person.isKnown) && sexGap(other) < OTHER_SEX,
  );
  const closeness = ({ person }: Profile) =>
    company.near.of(person) + company.leads.of(person) + company.follows.of(person);
  const nearest = possible.filter(closeness).sort((x, y) => closeness(y) - closeness(x));
  const choices = possible.flatMap((other) => {
    const b = other.person;
    const spelling = spellingOf(lesser, other, [words, wordsOf(other)]);
    const isAkin = spelling.wordsShared + spelling.short + spelling.sameSurname > 0;
    const isAlike = spelling.start > 1 || spelling.within > 0;
    const wed =
      lesser.features.wife! > 0.5 && b.gender === 'female' ? wedToANamesake(b, a, roles) : 0;
    const rank = nearest.includes(other) ? nearest.indexOf(other) : Infinity;
    // Two surnames that never meet may be a disguise, which only the book may lift.
    const mayBe = a.surnames.length * b.surnames.length === 0 && (rank < NEAREST || isAlike);
    if (!isAkin && !mayBe && wed === 0) return [];
    const { apart, ...together } = compareCompany(lesser.names, other.names, tags);
    if (apart && !isAkin && !isAlike) return [];
    const reach = Math.min(1, (other.paragraphs.size * 4) / text.paragraphs.length);
    const nearby = [...other.paragraphs].filter((one) => isNear(one, lesser.paragraphs)).length;
    const features = {
      ...prefixed('own', lesser.features),
      ...prefixed('their', other.features),
      ...spelling,
      ...prefixed('company', together),
      ...Object.fromEntries(Object.entries(company).map(([way, tally]) => [way, tally.of(b)])),
      paragraphs: text.paragraphs.length,
      isListed: Number(words.some(isFirstName)),
      isAkin: Number(isAkin),
      isAlike: Number(isAlike),
      apart: Number(apart),
      rank: Math.min(rank, 9),
      closeness: closeness(other),
      lift: together.nearness / reach,
      nearby: nearby / other.paragraphs.size,
      ratio: other.person.mentions.length / a.mentions.length,
      sexGap: sexGap(other),
      spread: likeSpread(lesser.chapters, other.chapters),
      covered:
        sumBy(lesser.chapters.ranked(), (one) =>
          other.chapters.of(one) ? lesser.chapters.of(one) : 0,
        ) / lesser.chapters.total,
      debutGap: lesser.features.debut! - other.features.debut!,
      glossed: lesser.names.filter((token) => isGlossed(token, b)).length,
      wed,
      family: greater.filter(({ person }) => shareASurname(person, a)).length,
      sameKin: tiesOf(a).filter((tie) => tiesOf(b).includes(tie)).length,
      areKin: roles.family.believable.filter(({ holder, owner }) =>
        [holder, owner].every((one) => one === a || one === b),
      ).length,
    };
    return { person: b, features };
  });
  // A name that fits several is less sure to be any one of them.
  return choices.map(({ person, features }) => {
    const rivals = choices.filter((one) => one.person !== person).map((one) => one.features);
    const free = rivals.filter(({ isAkin, apart, sexGap }) => isAkin && !apart && sexGap < 0.5);
    const lead = (name: 'closeness' | 'spread', among: typeof rivals) =>
      features[name] - Math.max(0, ...among.map((one) => one[name]));
    return {
      person,
      features: {
        ...features,
        namesakes: free.length,
        leadOverNamesakes: lead('closeness', free),
        leadOverAll: lead('closeness', rivals),
        leadInSpread: lead('spread', rivals),
      },
    };
  });
}
