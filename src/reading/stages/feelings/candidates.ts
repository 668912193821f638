import { groupBy, sumBy } from '../../../platform/collections.js';
import { feelingOf, type Feeling, type Sense } from '../../doc/feeling.js';
import { basisOf, inReadingOrder, signOf, tell } from '../../doc/finding.js';
import { citing, type Attitude, type JudgedPassage } from '../../doc/passage.js';
import type { Person } from '../../doc/person.js';
import { ACTS, COLDNESS, WARMTH } from './acts.js';

/** A feeling that the passage model or a rule sees, or both. */
export interface Candidate {
  readonly feeling: Feeling;
  readonly passage?: JudgedPassage;
  /** The model's chance of a feeling of this sign, and of the other. */
  readonly chance: number;
  readonly contrary: number;
  /** The same as `chance`, from target to source. */
  readonly returned: number;
  /** The chance of the likeliest act of this sign. */
  readonly act: number;
  readonly byRule: boolean;
}

const LEAST_CHANCE = 0.1;
/** The share of its sign's chance that an act needs to be named. A killing or a betrothal needs more. */
const [CLEAR_ACT, CLEAR_GRAVE_ACT] = [0.45, 0.65];

const chanceOf = ({ levels }: Attitude, sign: number) =>
  sumBy(sign > 0 ? levels.slice(3) : levels.slice(0, 2), Number);

const isWeighty = ({ grave, romance, ends }: Sense) => !!(grave ?? romance ?? ends);

const actOf = ({ acts }: Attitude, sign: number) =>
  acts.find(([name]) => signOf(ACTS[name]!) === sign) ?? (['', 0] as const);

function senseOf(attitude: Attitude, sign: number): Sense {
  const [name, chance] = actOf(attitude, sign);
  const sense = ACTS[name];
  const isClear =
    sense && chance >= chanceOf(attitude, sign) * (isWeighty(sense) ? CLEAR_GRAVE_ACT : CLEAR_ACT);
  const named = isClear ? sense : sign > 0 ? WARMTH : COLDNESS;
  const isStrong = attitude.levels[2 + 2 * sign]! > attitude.levels[2 + sign]!;
  return isStrong ? { ...named, attitude: 3 + 2 * sign } : named;
}

function feelingIn(passage: JudgedPassage, source: Person, target: Person, sense: Sense): Feeling {
  const cited = citing(passage, source);
  const { speech } = cited[0];
  const isHearsay = !!speech && speech.speaker !== source && speech.speaker !== target;
  const reason = tell`${source} ${sense.gloss} ${target}${isHearsay ? ', as someone else tells it' : ''}.`;
  const found = {
    rule: 'passage',
    source,
    target,
    cited,
    reason,
    basis: basisOf(cited[0]),
    confidence: 1,
  };
  return feelingOf(sense, found, isHearsay);
}

/** In reading order. Where a rule and the model agree, the rule's closer words stand. */
export function candidatesOf(
  passages: readonly JudgedPassage[],
  proposed: readonly Feeling[],
): Candidate[] {
  const bySentence = groupBy(proposed, ({ finding }) => finding.cited[0].sentence);
  const unmatched = new Set(proposed);
  const judged = passages.flatMap((passage) => {
    const { a, b, ofA, ofB, tokens } = passage;
    const told = [...new Set(tokens.map(({ sentence }) => sentence))]
      .flatMap((sentence) => bySentence.get(sentence) ?? [])
      .filter(({ finding }) => tokens.includes(finding.cited[0]));
    return (
      [
        [a, b, ofA, ofB],
        [b, a, ofB, ofA],
      ] as const
    ).flatMap(([source, target, own, other]) =>
      [1, -1].flatMap((sign): Candidate[] => {
        const rules = told.filter(
          ({ finding }) =>
            finding.source === source && finding.target === target && signOf(finding) === sign,
        );
        const [chance, contrary, returned] = [
          chanceOf(own, sign),
          chanceOf(own, -sign),
          chanceOf(other, sign),
        ];
        if (rules.length === 0 && chance < Math.max(LEAST_CHANCE, contrary)) return [];
        for (const rule of rules) unmatched.delete(rule);
        const [sense, [, act]] = [senseOf(own, sign), actOf(own, sign)];
        const rule =
          rules.find((one) => isWeighty(one.sense)) ??
          (isWeighty(sense) && chance > 0.5 ? undefined : rules[0]);
        const feeling = rule ?? feelingIn(passage, source, target, sense);
        return [{ feeling, passage, chance, contrary, returned, act, byRule: rules.length > 0 }];
      }),
    );
  });
  const unjudged = [...unmatched].map((feeling) => ({
    feeling,
    chance: 0,
    contrary: 0,
    returned: 0,
    act: 0,
    byRule: true,
  }));
  return [...judged, ...unjudged].sort((a, b) =>
    inReadingOrder(a.feeling.finding, b.feeling.finding),
  );
}
