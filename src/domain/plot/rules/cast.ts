import { nameParts, nearestName } from '../../names.js';
import type { Tie } from '../../ties.js';
import { appearancesOf } from '../../view/appearances.js';
import { statesTie } from '../../view/bond.js';
import type { Relationship } from '../../view/relationship.js';
import type { Subject } from '../../view/roster.js';
import { spelt } from '../../wording.js';
import { hasRole } from '../parts.js';
import { forEach, type Plot, type Rule } from '../plot.js';

/** A main character is among this many, with at least this share of the lead's prominence. */
const MAIN_CAST = 8;
const MAIN_SHARE = 0.2;
/** To vanish is to miss the last third of the book, and no fewer chapters than this. */
const MIN_ABSENCE = 3;
/** Nobody mixes up two walk-on parts. */
const MEMORABLE_CAST = 30;

function mainCharacters({ view }: Plot): Subject[] {
  const cast = view.subjects('CHARACTER').slice(0, MAIN_CAST);
  return cast.filter(
    (character) => view.prominenceOf(character) >= MAIN_SHARE * view.prominenceOf(cast[0]!),
  );
}

export const characterVanishes: Rule = {
  code: 'CHARACTER_VANISHES',
  severity: 'WARNING',
  isOmission: true,
  check(plot) {
    const { view } = plot;
    // A plot's outline is not the book, and leaves most appearances out.
    if (view.ledger.chapters.size === 0 && view.interactions().length === 0) return undefined;
    const end = view.chapterNumbers().at(-1) ?? 0;
    const cases = mainCharacters(plot).map((character) => ({
      character,
      chapters: appearancesOf(view, character),
    }));
    return forEach(
      end > MIN_ABSENCE ? cases.filter(({ chapters }) => chapters.length > 0) : [],
      ({ character, chapters }) => {
        const last = chapters.at(-1)!;
        const lastWords = view
          .interactions()
          .findLast(
            ({ source, target }) =>
              character.members.includes(source) || character.members.includes(target),
          );
        return (
          end - last >= Math.max(MIN_ABSENCE, end / 3) &&
          !hasRole(view, character, 'VICTIM') && {
            message: `${character.name} is a main character, but vanishes after chapter ${last} of ${end}.`,
            characters: [character],
            passages: lastWords && [lastWords.evidence],
          }
        );
      },
    );
  },
};

/** A family's shared surname is no slip, so only the names that people are called by count. */
function lookAlike(a: Subject, b: Subject): boolean {
  const [first = '', second = ''] = [a, b].map(({ name }) => nameParts(name).words[0]);
  return (
    first !== second &&
    !/\d/.test(first + second) &&
    first[0] === second[0] &&
    nearestName(first, [second]) !== undefined
  );
}

export const similarNames: Rule = {
  code: 'SIMILAR_NAMES',
  severity: 'WARNING',
  check({ view }) {
    const cast = view.subjects('CHARACTER').slice(0, MEMORABLE_CAST);
    const pairs = cast.flatMap((a, index) => cast.slice(index + 1).map((b) => [a, b] as const));
    return forEach(
      pairs,
      ([a, b]) =>
        (lookAlike(a, b) || lookAlike(b, a)) && {
          message: `${a.name} and ${b.name} have names that a reader may confuse.`,
          characters: [a, b],
        },
    );
  },
};

/** Nobody is two of these to one person. */
const EXCLUSIVE: readonly (readonly Tie[])[] = [
  [
    'PARENT',
    'CHILD',
    'SIBLING',
    'GRANDPARENT',
    'GRANDCHILD',
    'AUNT_OR_UNCLE',
    'NIECE_OR_NEPHEW',
    'COUSIN',
  ],
  ['SPOUSE', 'PARENT', 'CHILD', 'SIBLING', 'GRANDPARENT', 'GRANDCHILD'],
  ['GUARDIAN', 'WARD'],
];

function passageFor({ bond, source }: Relationship, tie: Tie) {
  return bond.history.find((interaction) => statesTie(interaction, source.members, tie))!.evidence;
}

export const contradictoryTies: Rule = {
  code: 'CONTRADICTORY_TIES',
  severity: 'WARNING',
  check({ view }) {
    const cast = view.subjects('CHARACTER');
    const ranks = new Map(cast.map((character, rank) => [character, rank]));
    const pairs = cast
      .filter(({ members }) => members.some((key) => view.ledger.pairs.partnersOf(key).size > 0))
      .flatMap((character) =>
        view.relationshipsOf(character).filter(({ bond }) => bond.ties.length > 0),
      )
      .filter(({ source, target }) => ranks.get(source)! < (ranks.get(target) ?? -1));
    return forEach(pairs, (relationship) => {
      const { source, target, bond } = relationship;
      const clash = EXCLUSIVE.map((group) => group.filter((tie) => bond.ties.includes(tie))).find(
        (held) => held.length > 1,
      );
      return (
        clash !== undefined && {
          message: `${source.name} cannot be both the ${clash.map(spelt).join(' and the ')} of ${target.name}.`,
          characters: [source, target],
          passages: clash.map((tie) => passageFor(relationship, tie)),
        }
      );
    });
  },
};
