import { inverseTie, isKin, TIES, type Tie } from '../../../domain/ties.js';
import { sumBy } from '../../../platform/collections.js';
import { chapterOf, revealedInOf } from '../../doc/finding.js';
import { isChild, isElder, isMarriedWoman, shareASurname, type Person } from '../../doc/person.js';
import type { Features } from '../../models/logistic.js';
import { tieFrom, type PairEvidence, type Sign } from './tie-evidence.js';

/** The holder may be the owner's `tie`. Of a tie and its inverse, it is always the first in `TIES`. */
export interface Hypothesis {
  readonly holder: Person;
  readonly owner: Person;
  readonly tie: Tie;
}

const [LEAST_WEIGHT, CLEAR_WEIGHT] = [0.12, 0.25];

/** The ties that feelings alone may show. */
export const SHOWN_BY: Partial<Record<Tie, Sign['kind']>> = {
  FRIEND: 'warm',
  ENEMY: 'cold',
  LOVER: 'romance',
  ADMIRER: 'romance',
};

export function hypothesesOf({ people: [a, b], signs }: PairEvidence): Hypothesis[] {
  const isSuggested = ({ holder, tie }: Hypothesis) =>
    signs.some(
      (sign) =>
        sign.weight >= LEAST_WEIGHT &&
        (tieFrom(holder, sign) === tie || sign.kind === SHOWN_BY[tie]),
    );
  return TIES.filter(
    (tie, index) => tie !== 'ACQUAINTANCE' && index <= TIES.indexOf(inverseTie(tie)),
  )
    .flatMap((tie) => [
      { holder: a, owner: b, tie },
      ...(inverseTie(tie) === tie ? [] : [{ holder: b, owner: a, tie }]),
    ])
    .filter(isSuggested);
}

const total = (signs: readonly Sign[]) => sumBy(signs, ({ weight }) => weight);
const highest = (signs: readonly Sign[]) =>
  signs.reduce((most, { weight }) => Math.max(most, weight), 0);
/** The model's doubts pile up in a long book, so they count for less than their sum. */
const mass = (signs: readonly Sign[]) => sumBy(signs, ({ weight }) => weight ** 2);

/** `pairsOf` gives a person's evidence with everyone. Nothing after `chapter` counts. */
export function tieFeatures(
  { holder, owner, tie }: Hypothesis,
  evidence: PairEvidence,
  pairsOf: (person: Person) => readonly PairEvidence[],
  chapter: number,
): Features {
  const signs = evidence.signs.filter((sign) => revealedInOf(sign) <= chapter);
  const from = (source: Sign['source']) => signs.filter((sign) => sign.source === source);
  const isFor = (sign: Sign) => tieFrom(holder, sign) === tie;
  const forBy = (source: Sign['source']) => from(source).filter(isFor);
  const [model, cues] = [forBy('model'), forBy('cue')];
  const [rules, statements] = [forBy('rule'), forBy('statement')];
  const against = signs.filter((sign) => tieFrom(holder, sign) && !isFor(sign));
  const ofKin = against.filter((sign) => isKin(sign.kind as Tie));
  const together = evidence.together.filter((own) => own <= chapter).length;
  /** How much of what the book says of a person's having such a tie is said of this pair. */
  const sharesBy = (source: Sign['source']) =>
    [holder, owner].map((person) => {
      const own = person === holder ? tie : inverseTie(tie);
      const all = pairsOf(person).flatMap((pair) =>
        pair.signs.filter(
          (sign) =>
            sign.source === source &&
            tieFrom(person, sign) === own &&
            revealedInOf(sign) <= chapter,
        ),
      );
      return mass(forBy(source)) / (mass(all) + 0.2);
    });
  const [shares, cueShares] = [sharesBy('model'), sharesBy('cue')];
  const byRules = Math.max(highest(rules), highest(statements));
  const felt = (kind: Sign['kind'], by?: Person) =>
    total(signs.filter((sign) => sign.kind === kind && (!by || sign.from === by)));
  const bothWays = (kind: Sign['kind']) =>
    Math.log1p(Math.min(felt(kind, holder), felt(kind, owner)));
  const chapters = new Set(
    signs.filter((sign) => isFor(sign) && sign.weight >= CLEAR_WEIGHT).map(chapterOf),
  ).size;
  const general = {
    bias: 1,
    model: highest(model),
    modelStated: model.reduce(
      (most, { weight, passage }) => Math.max(most, weight * passage!.stated),
      0,
    ),
    modelNamed: highest(
      model.filter(({ passage }) =>
        [holder, owner].every((one) =>
          passage!.tokens.some((token) => token.person === one && token.chance === undefined),
        ),
      ),
    ),
    modelAlone: highest(
      model.filter(({ passage }) =>
        passage!.tokens.every(({ person }) => !person || person === holder || person === owner),
      ),
    ),
    modelMass: Math.log1p(mass(model)),
    modelRate: Math.sqrt(mass(model) / (together + 3)),
    modelShare: mass(model) / (mass(from('model')) + 0.2),
    leastShare: Math.min(...shares),
    mostShare: Math.max(...shares),
    cue: highest(cues),
    cueRoot: Math.sqrt(highest(cues)),
    cueStated: highest(cues.filter(({ cue }) => cue!.stated + cue!.over > 0.5)),
    cueMass: Math.log1p(total(cues)),
    cueRate: Math.sqrt(total(cues) / (together + 3)),
    cueShare: mass(cues) / (mass(from('cue')) + 0.2),
    cueLeastShare: Math.min(...cueShares),
    cueMostShare: Math.max(...cueShares),
    cueWithModel: Math.sqrt(highest(cues) * highest(model)),
    cueWithRule: Math.sqrt(highest(cues) * byRules),
    kinByCue: highest(ofKin.filter(({ source }) => source === 'cue')),
    rule: highest(rules),
    ruleStated: highest(
      rules.filter(({ finding }) => finding!.basis !== 'INFERRED' && finding!.rule !== 'passage'),
    ),
    statement: highest(statements),
    statements: Math.log1p(mass(statements)),
    agreed: Math.min(highest(model), byRules),
    kinByRule: highest(ofKin.filter(({ source }) => source === 'rule')),
    kinByModel: Math.sqrt(mass(ofKin) / (together + 3)),
    otherByRule: highest(against.filter((sign) => sign.source === 'rule' && !ofKin.includes(sign))),
    together: Math.log1p(together) / 3,
    chapters: Math.log1p(chapters),
    // Two who are always together, and whose tie shows only once, were probably misread that once.
    lone: (Math.log1p(together / 10) / (1 + chapters) ** 2) * 2,
  };
  const particular = {
    talks: Math.log1p(felt('talk')) / 2,
    warm: Math.log1p(felt('warm')),
    cold: Math.log1p(felt('cold')),
    grave: Math.log1p(felt('grave')),
    lean: (felt('warm') - felt('cold')) / (felt('warm') + felt('cold') + 1),
    warmBothWays: bothWays('warm'),
    coldBothWays: bothWays('cold'),
    romance: Math.log1p(felt('romance', inverseTie(tie) === tie ? undefined : holder)),
    romanceBothWays: bothWays('romance'),
    romanceRate: Math.sqrt(felt('romance') / (together + 3)),
    sameSex: Number(!!holder.gender && holder.gender === owner.gender),
    sameSurname: Number(shareASurname(holder, owner)),
    otherSurname: Number(
      !shareASurname(holder, owner) && holder.surnames.length * owner.surnames.length > 0,
    ),
    ...(inverseTie(tie) === tie
      ? { ageGap: Number(isElder(holder) !== isElder(owner)) }
      : { holderIsElder: Number(isElder(holder)), ownerIsElder: Number(isElder(owner)) }),
    hasChild: Number([holder, owner].some(isChild)),
    hasWife: Number([holder, owner].some(isMarriedWoman)),
  };
  const named = (prefix: string, features: Features) =>
    Object.entries(features).map(([name, value]) => [`${prefix} ${name}`, value] as const);
  return Object.fromEntries([
    ...Object.entries(general),
    ...named(isKin(tie) ? 'kin' : 'social', general),
    ...named(evidence.isOfNovel ? 'novel' : 'short', general),
    ...named(tie, { ...general, ...particular }),
    ...rules.map(({ finding }) => [`by ${finding!.rule}`, 1] as const),
  ]);
}
