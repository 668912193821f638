import { isKin, type Tie } from '../../../domain/ties.js';
import type { Person } from '../cast/person.js';
import { tell, type Step } from '../claims/finding.js';
import { sumBy } from '../text/tally.js';
import { reversed, toBond, type Bond, type Case } from './bond.js';
import type { Hint } from './hints.js';
import { combine } from './statement.js';

const YOUNGER_SIDE = new Set<Tie>(['CHILD', 'GRANDCHILD', 'NIECE_OR_NEPHEW', 'WARD']);
const SHARE_A_SURNAME = new Set<Tie>(['PARENT', 'SIBLING', 'SPOUSE']);

/** Weighs each possible family tie by its statements, its hints and the two people's names. */
export function weighKin(cases: readonly Case[]): { bond: Bond; weight: number }[] {
  return cases
    .filter(({ tie }) => isKin(tie))
    .map((one) => {
      const surname = one.holder.surnames.find((name) => one.owner.surnames.includes(name));
      const steps = surname
        ? [one.holder, one.owner].flatMap((person) => bearing(person, surname))
        : [];
      const facing = YOUNGER_SIDE.has(one.tie) ? reversed : (bond: Bond) => bond;
      const bond = facing(toBond(one, 0, steps));
      const isHousehold =
        surname !== undefined && SHARE_A_SURNAME.has(bond.tie) && suitsTitles(bond);
      const hinted = one.hints.map((hint) => strengthOfHint(hint, isHousehold));
      const stated = one.statements.map(({ strength }) =>
        isHousehold ? Math.min(0.95, strength * 1.5) : strength,
      );
      const strengths = [...stated.sort((a, b) => b - a).slice(0, 6), ...hinted];
      const doubt = doubtFromNames(bond, surname);
      const why =
        surname && isHousehold
          ? tell`they share a surname, and the word keeps falling where they are`
          : undefined;
      return {
        bond: { ...bond, why, confidence: combine(strengths) ** doubt },
        weight:
          (sumBy(strengths, (strength) => strength) +
            sumBy(one.hints, ({ surprise }) => Math.max(0, surprise) / 5)) /
          doubt,
      };
    });
}

/** A shared surname proves nothing alone, but it lowers the bar for a hint. */
export function strengthOfHint({ hits, share, surprise }: Hint, isHousehold: boolean): number {
  if (isHousehold) {
    if (hits >= 2 && surprise >= 1.5) return 0.85;
    return share >= 0.2 || surprise >= 1 ? (hits >= 2 ? 0.7 : 0.55) : 0.2;
  }
  if (hits >= 4 && surprise >= 4 && share >= 0.2) return 0.75;
  return hits >= 2 && surprise >= 2.5 && share >= 0.2 ? 0.35 : 0;
}

function bearing(person: Person, surname: string): Step[] {
  const mention = person.mentions.find(({ name }) => name?.parts.at(-1) === surname);
  return mention
    ? [{ cited: [mention], reason: tell`${person} goes by the name “${mention.text}”.` }]
    : [];
}

function isMarriedWoman({ titles }: Person): boolean {
  return ['mrs', 'lady', 'madame', 'countess'].some((title) => titles.has(title));
}

/** The narration calls the young by their given names, and their elders by title. */
function isElder({ mentions, titles }: Person): boolean {
  const titled = mentions.filter(({ name }) => name?.title && name.title !== 'miss');
  return titles.size > 0 && titled.length > mentions.length * 0.6;
}

function suitsTitles({ holder, owner, tie }: Bond): boolean {
  if (tie === 'PARENT') return isElder(holder) && !(isMarriedWoman(owner) && isElder(owner));
  if (tie === 'SIBLING')
    return ![holder, owner].some(
      (one) => isMarriedWoman(one) && one.surnames.length === 1 && isElder(one),
    );
  const wife = holder.gender === 'female' ? holder : owner;
  return holder.gender !== owner.gender && (isMarriedWoman(wife) || !wife.titles.has('miss'));
}

/** One or more. Names that ill suit a tie call for more evidence. */
function doubtFromNames(bond: Bond, surname: string | undefined): number {
  const { holder, owner, tie } = bond;
  if (!SHARE_A_SURNAME.has(tie)) return 1;
  if (surname) return suitsTitles(bond) ? 1 : 2;
  const keepsName = (person: Person) => person.surnames.length > 0 && !isMarriedWoman(person);
  if (tie === 'SPOUSE') {
    const isAnothers =
      [holder, owner].some(isMarriedWoman) &&
      holder.surnames.length > 0 &&
      owner.surnames.length > 0;
    return isAnothers || (holder.gender && holder.gender === owner.gender) ? 2 : 1;
  }
  const differ =
    keepsName(owner) && (keepsName(holder) || (tie === 'PARENT' && holder.surnames.length > 0));
  return differ ? 2.5 : 1;
}
