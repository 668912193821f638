import { Tally } from '../../doc/collections.js';
import type { Family } from '../../doc/family.js';
import { firstChapterOf, shareASurname, type Person } from '../../doc/person.js';
import { isNovel, type Text, type Token } from '../../doc/text.js';
import { compareCompany, type Tags } from '../../english/company.js';
import { isCalled } from '../../english/grammar.js';
import { isShortFor } from '../../../domain/nicknames.js';
import { isKinTitle } from '../../english/titles.js';
import { bandOf, signsOf } from '../../models/network.js';

const MENTIONS_WEIGHED = 60;
const NEAREST = 4;

const namesOf = ({ mentions }: Person) => mentions.filter(({ name }) => name);
const wordsOf = ({ givenNames, surnames }: Person) => [...givenNames, ...surnames];
const fifths = (part: number, whole: number) => Math.ceil((5 * part) / (whole || 1));

function spellingOf(a: Person, b: Person): string | undefined {
  if (shareASurname(a, b)) return 'surname';
  const pairs = wordsOf(a).flatMap((one) =>
    wordsOf(b).flatMap(
      (other) =>
        [
          [one, other],
          [other, one],
        ] as const,
    ),
  );
  const tests: Record<string, (one: string, other: string) => boolean> = {
    word: (one, other) => one === other,
    short: isShortFor,
    start: (one, other) => one.slice(0, 2) === other.slice(0, 2),
    within: (one, other) => one.length > 2 && other.slice(1).includes(one.slice(0, 3)),
    initial: (one, other) => one[0] === other[0],
  };
  return Object.keys(tests).find((name) => pairs.some(([one, other]) => tests[name]!(one, other)));
}

/** Such as "given+surname", for "Ann Pell". */
function shapeOf({ titles, givenNames, surnames }: Person): string {
  const parts = [givenNames.size > 0 && 'given', surnames.length > 0 && 'surname'].filter(Boolean);
  return parts.join('+') || (titles.size > 0 ? 'title' : 'nameless');
}

function styleOf({ titles }: Person): string {
  const own = [...titles];
  if (own.some(isKinTitle)) return 'kin';
  return (
    ['mrs', 'miss', 'mr'].find((title) => titles.has(title)) ?? (own.length > 0 ? 'rank' : 'plain')
  );
}

/** Whom the narration has in a paragraph and in those on either side. */
function presentAround(
  { sentence: { paragraph } }: Token,
  { paragraphs }: Text,
): Set<Person | undefined> {
  const near = paragraphs.slice(Math.max(0, paragraph.index - 1), paragraph.index + 2);
  const told = near.flatMap(({ tokens }) =>
    tokens.filter(({ speech, name, word }) => !speech && (name ?? word === 'i')),
  );
  return new Set([
    ...told.map(({ person }) => person),
    ...near.flatMap(({ speeches }) => speeches.map(({ speaker }) => speaker)),
  ]);
}

/** The better-known people whom `lesser` may be, each with what speaks for and against that. */
export function samePersonChoices(
  lesser: Person,
  greater: readonly Person[],
  { text, family, tags }: { text: Text; family: Family; tags: Tags },
): { person: Person | undefined; signs: string[] }[] {
  const all = namesOf(lesser);
  const names = all.filter((_, index) => index % Math.ceil(all.length / MENTIONS_WEIGHED) === 0);
  const calls = names.filter(isCalled);
  const [near, hearers, sayers, beside] = [
    new Tally<Person | undefined>(),
    new Tally<Person | undefined>(),
    new Tally<Person | undefined>(),
    new Tally<Person | undefined>(),
  ];
  for (const token of names) {
    const { speech, sentence } = token;
    for (const person of presentAround(token, text)) {
      if (person === lesser || (speech && person === speech.speaker)) continue;
      near.add(person);
      if (calls.includes(token)) hearers.add(person);
    }
    if (speech?.speakerIsSure) sayers.add(speech.speaker);
    for (const person of new Set(
      sentence.tokens
        .filter((one) => (one.name ?? one.word === 'i') && one.speech === speech)
        .map((one) => one.person),
    ))
      beside.add(person);
  }
  const tiesOf = (person: Person) =>
    (family.byHolder.get(person) ?? []).map(({ tie, owner }) => `${tie} ${owner.id}`);
  const common = signsOf({
    shape: shapeOf(lesser),
    style: styleOf(lesser),
    uses: bandOf(all.length, 7),
    told: fifths(names.filter(({ speech }) => !speech).length, names.length),
    calls: fifths(calls.length, names.length),
    isLongBook: isNovel(text),
  });
  const nearest = near.ranked().filter((person) => greater.includes(person!));
  const choices = greater.flatMap((person) => {
    const spelling = spellingOf(lesser, person);
    const isAkin = /surname|word|short|start/.test(spelling ?? '');
    const rank = nearest.indexOf(person);
    // Two surnames that never meet may be a disguise, which only the book may lift.
    const haveTwoSurnames = lesser.surnames.length * person.surnames.length > 0 && !isAkin;
    if (
      haveTwoSurnames ||
      (lesser.isKnown && person.isKnown) ||
      (!isAkin && (rank < 0 || rank >= NEAREST))
    )
      return [];
    const { apart, answers, clashRate } = compareCompany(all, namesOf(person), tags);
    const agreement = (['male', 'female'] as const).reduce(
      (sum, kind) => sum + (lesser.pronouns?.[kind] ?? 0.5) * (person.pronouns?.[kind] ?? 0.5),
      0,
    );
    if (lesser.gender && person.gender && lesser.gender !== person.gender && agreement < 0.1)
      return [];
    const signs = signsOf({
      spelling: spelling ?? 'none',
      shapes: `${shapeOf(lesser)} ${shapeOf(person)}`,
      styles: [styleOf(lesser), styleOf(person)].sort().join(' '),
      sameTitle: [...lesser.titles].some((title) => person.titles.has(title)),
      agreement: Math.floor(agreement * 4),
      apart,
      clashes: bandOf(clashRate * 30, 4),
      answers: bandOf(answers, 3),
      rank: Math.min(3, rank),
      near: fifths(near.of(person), names.length),
      hears: calls.length > 0 && fifths(hearers.of(person), calls.length),
      says: bandOf(sayers.of(person), 3),
      beside: fifths(beside.of(person), names.length),
      narrates: person.mentions.length > namesOf(person).length * 2,
      ratio: bandOf(person.mentions.length / all.length, 6),
      namesakes:
        spelling === 'surname' &&
        bandOf(
          greater.filter((one) => shareASurname(one, lesser) && one.gender === person.gender)
            .length,
          3,
        ),
      sameKin: tiesOf(lesser).some((tie) => tiesOf(person).includes(tie)),
      areKin: family.believable.some(({ holder, owner }) =>
        [holder, owner].every((one) => one === person || one === lesser),
      ),
      sameDebut: firstChapterOf(person) === firstChapterOf(lesser),
    });
    return { person, signs: ['someone', ...common, ...signs] };
  });
  return [{ person: undefined, signs: ['nobody'] }, ...choices];
}
