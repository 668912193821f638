import { inverseTie, type Tie } from '../../../domain/ties.js';
import { getOrCreate, groupBy, sumBy } from '../../../platform/collections.js';
import { STANDS_ALONE, type Case } from '../../doc/bond.js';
import {
  gendersAgree,
  isElder,
  isMarriedWoman,
  shareASurname,
  type Person,
} from '../../doc/person.js';
import type { RolePhrase } from '../../doc/role.js';
import type { Token } from '../../doc/text.js';
import { isNear, paragraphsOf } from '../../english/company.js';
import { roleOf } from '../../english/roles.js';
import { goesByKinTitle, usesOfName } from './naming.js';

/** What bears on a family tie that no passage states. Each is a number, most from 0 to about 3. */
export type KinSigns = ReturnType<KinSignReader['signsOf']>;

const PARAGRAPHS_IN_A_SCENE = 3;
const MAX_DEVIATIONS = 4;

/** Measures the signs of a tie whose holder is the elder, where one is. */
export class KinSignReader {
  private readonly unnamed: Map<Person | undefined, RolePhrase[]>;
  private readonly paragraphs = new Map<Person, ReadonlySet<number>>();

  constructor(phrases: readonly RolePhrase[]) {
    const open = phrases.filter(({ holders, role }) => !holders[0] && role.word !== 'child');
    this.unnamed = groupBy(open, ({ owner }) => owner?.person);
  }

  signsOf({ holder, owner, tie, statements, hints }: Case) {
    const sides = [this.side(owner, holder, tie), this.side(holder, owner, inverseTie(tie))];
    const total = (pick: (side: (typeof sides)[number]) => number) => sumBy(sides, pick);
    const isSenior = inverseTie(tie) !== tie;
    const [upwards, downwards] = [usesOfName(owner, holder), usesOfName(holder, owner)];
    const often = (uses: readonly Token[], titled: boolean) =>
      Math.log1p(uses.filter(({ name }) => !!name?.title === titled).length);
    const surpriseOf = (whose: Person) =>
      Math.max(0, ...hints.filter((hint) => hint.owner === whose).map(({ surprise }) => surprise));
    const weak = statements.filter(({ strength }) => strength < STANDS_ALONE);
    const scenes = total(({ deviations }) => deviations);
    return {
      bias: 1,
      isCousin: Number(tie === 'COUSIN'),
      ...signsInNames(holder, owner, tie),
      bothHaveSuchKin: Number(sides.every(({ isSpokenOf }) => isSpokenOf)),
      atHand: Math.log1p(surpriseOf(holder)) + Math.log1p(surpriseOf(owner)),
      inSceneBeyondChance: Math.max(-MAX_DEVIATIONS, Math.min(MAX_DEVIATIONS, scenes)),
      inScene: total(({ inScene }) => inScene) / (total(({ uses }) => uses) + 1),
      company: Math.max(...sides.map(({ company }) => company)),
      elderNamedPlainly: isSenior ? often(upwards, false) : 0,
      elderNamedFormally: isSenior ? often(upwards, true) : 0,
      youngerNamedPlainly: isSenior ? often(downwards, false) : 0,
      youngerNamedFormally: isSenior ? often(downwards, true) : 0,
      peerNamedFormally: isSenior ? 0 : often([...upwards, ...downwards], true),
      weakStatements: Math.min(
        2,
        sumBy(weak, ({ strength }) => strength),
      ),
    };
  }

  /** How the places that say "her father" of `whose` line up with the places that name `other`. */
  private side(whose: Person, other: Person, tie: Tie) {
    const phrases = (this.unnamed.get(whose) ?? []).filter(
      ({ role }) => role.tie === tie && gendersAgree(role.gender, other.gender),
    );
    const nouns = phrases.map(({ noun }) => noun).filter(roleOf);
    const uses = [...new Set(nouns.map(({ sentence }) => sentence.paragraph.index))];
    const [own, theirs] = [[...this.placesOf(whose)], this.placesOf(other)];
    const share = (reach: number) =>
      (own.filter((index) => isNear(index, theirs, reach)).length + 0.5) / (own.length + 2);
    const inScene = uses.filter((index) => isNear(index, theirs, PARAGRAPHS_IN_A_SCENE)).length;
    const chance = share(PARAGRAPHS_IN_A_SCENE);
    const expected = uses.length * chance;
    return {
      isSpokenOf: phrases.length > 0,
      uses: uses.length,
      inScene,
      deviations: (inScene - expected) / Math.sqrt(expected * (1 - chance) + 0.5),
      company: share(0),
    };
  }

  private placesOf(person: Person): ReadonlySet<number> {
    return getOrCreate(this.paragraphs, person, () => paragraphsOf(person.mentions));
  }
}

function signsInNames(holder: Person, owner: Person, tie: Tie) {
  const isSenior = inverseTie(tie) !== tie;
  const bornToOneName = tie === 'PARENT' || tie === 'SIBLING';
  const areNamesakes = shareASurname(holder, owner);
  const haveSurnames = holder.surnames.length > 0 && owner.surnames.length > 0;
  const wives = (isSenior ? [owner] : [holder, owner]).filter(isMarriedWoman);
  return {
    sameSurname: Number(bornToOneName && areNamesakes),
    otherSurname: Number(bornToOneName && haveSurnames && !areNamesakes && wives.length === 0),
    surnameByMarriage: Number(bornToOneName && areNamesakes && wives.some(isElder)),
    noSurname: Number(!haveSurnames),
    elderSeemsYoung: Number(isSenior && !isElder(holder)),
    youngerSeemsOld: Number(isSenior && isElder(owner)),
    peersDifferInAge: Number(!isSenior && isElder(holder) !== isElder(owner)),
    titledAsOtherKin: Number(bornToOneName && isSenior && goesByKinTitle(holder)),
  };
}
