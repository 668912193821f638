import { inverseTie } from '../../../domain/ties.js';
import { sumBy } from '../../../platform/collections.js';
import { STANDS_ALONE, type Case } from '../../doc/bond.js';
import type { RolePhrase } from '../../doc/role.js';
import type { Text } from '../../doc/text.js';
import { KIN_WEIGHTS } from '../../models/kin-weights.js';
import { KinSignReader, type KinSigns } from './kin-signs.js';

const CLASSIFIED = /^(?:PARENT|GRANDPARENT|AUNT_OR_UNCLE|SIBLING|COUSIN)$/;
/** With fewer mentions than this, the signs are counts of nothing. */
const MIN_MENTIONS = 6;

export interface OpenCase {
  readonly original: Case;
  /** The same case, with the elder as its holder. */
  readonly fromElder: Case;
  readonly signs: KinSigns;
}

/** The possible ties of blood that no passage states. A play has its cast list instead. */
export function findOpenCases(
  text: Text,
  phrases: readonly RolePhrase[],
  cases: readonly Case[],
): OpenCase[] {
  if (text.isPlay) return [];
  const reader = new KinSignReader(phrases);
  return cases.flatMap((original) => {
    const { holder, owner, tie, statements } = original;
    const fromElder = CLASSIFIED.test(tie)
      ? original
      : { ...original, holder: owner, owner: holder, tie: inverseTie(tie) };
    const isOpen =
      CLASSIFIED.test(fromElder.tie) &&
      statements.every(({ strength }) => strength < STANDS_ALONE) &&
      [holder, owner].every(({ mentions }) => mentions.length >= MIN_MENTIONS);
    return isOpen ? [{ original, fromElder, signs: reader.signsOf(fromElder) }] : [];
  });
}

/** A logistic regression. `scripts/train-kin.js` fits its weights. */
export function chanceOfKin(signs: KinSigns, weights: KinSigns = KIN_WEIGHTS): number {
  const names = Object.keys(signs) as (keyof KinSigns)[];
  return 1 / (1 + Math.exp(-sumBy(names, (name) => signs[name] * weights[name])));
}
