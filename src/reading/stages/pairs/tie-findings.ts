import { MAX_QUOTE_SENTENCES } from '../../../domain/evidence/sentences.js';
import { isKin } from '../../../domain/ties.js';
import {
  basisOf,
  inferredFrom,
  inReadingOrder,
  onePerSentence,
  tell,
  type Finding,
  type Step,
  type Wording,
} from '../../doc/finding.js';
import { pairKey, type Person } from '../../doc/person.js';
import { wordFor } from '../../english/roles.js';
import { FamilyTree } from '../../family/family-tree.js';
import { labelOf, withAttitude } from './bond-findings.js';
import { tieFrom, type Sign } from './tie-evidence.js';
import { SHOWN_BY, type Hypothesis } from './tie-features.js';

/** A tie that is believed, from a chapter on. */
export interface Decision extends Hypothesis {
  /** By the whole book, and by the chapter `from`. A reader of that chapter sees only the second. */
  readonly confidence: number;
  readonly soFar: number;
  readonly from: number;
  /** All that is known of the pair by then. */
  readonly signs: readonly Sign[];
  /** Where it follows from two other ties. */
  readonly grounds?: { readonly steps: readonly Step[]; readonly why: Wording };
}

const STEPS_SHOWN = 3;
const FAINTEST_STEP = 0.2;
const OUTRIGHT = 0.8;
const OVER = 0.6;
const SURE_ENOUGH_TO_BUILD_ON = 0.8;

/** The best first. What shows the tie itself comes before the feelings that suit it. */
function reasonsFor({ holder, tie, signs }: Decision): Sign[] {
  const byWeight = signs
    .filter(({ source }) => source !== 'rule')
    .sort((a, b) => b.weight - a.weight);
  const direct = byWeight.filter((sign) => tieFrom(holder, sign) === tie);
  const clear = [
    ...direct.filter(({ weight }) => weight >= FAINTEST_STEP),
    ...byWeight.filter(({ kind }) => kind === SHOWN_BY[tie]),
  ];
  return onePerSentence(clear.length > 0 ? clear : direct).slice(0, STEPS_SHOWN);
}

const namingsOf = (sign: Sign | undefined): Step[] =>
  sign?.cue?.namings.map((name) => ({
    cited: [name],
    reason: tell`This is where ${name.person!} is named.`,
  })) ?? [];

/** Whether one quote can hold all that says it. */
function isOutright({ weight, passage, cue, cited }: Sign): boolean {
  const { stated = 0, over = 0 } = passage ?? cue ?? {};
  const sentences = cited.map(({ sentence }) => sentence.index);
  const fits = Math.max(...sentences) - Math.min(...sentences) < MAX_QUOTE_SENTENCES;
  return fits && weight * (stated + over) >= OUTRIGHT;
}

/** It is worded as stated only where one passage says so, and it is clear whom that means. */
export function findingOfTie(decision: Decision): Finding[] {
  const { holder, owner, tie, from, grounds } = decision;
  const reasons = reasonsFor(decision);
  const [best] = reasons;
  const steps = grounds?.steps ?? onePerSentence([...reasons, ...namingsOf(best)]);
  if (steps.length === 0) return [];
  const word = wordFor(tie, holder.gender);
  const isOver = ((best?.passage ?? best?.cue)?.over ?? 0) >= OVER;
  const label = isOver
    ? `Former ${word}`
    : tie === 'FRIEND'
      ? 'Friends'
      : labelOf(tie, holder, owner, word);
  const found = {
    rule: 'scored-tie',
    source: holder,
    target: owner,
    tie,
    confidence: Math.min(0.95, decision.soFar),
    revealedIn: from,
    ...(isOver && { ends: [tie] }),
  };
  const role = tell`${owner}'s ${isOver ? 'former ' : ''}${word}`;
  if (best && isOutright(best)) {
    const { cited } = best;
    return [
      withAttitude({
        ...found,
        label,
        cited,
        basis: basisOf(cited[0]),
        reason: tell`The passage shows that ${holder} is ${role}.`,
      }),
    ];
  }
  const reason = tell`No one passage says so, but ${holder} seems to be ${role}: ${grounds?.why ?? 'the passages in the chain point to it'}.`;
  return [
    withAttitude({
      ...found,
      label: `${label}, by inference`,
      reason,
      ...inferredFrom(steps.toSorted(inReadingOrder)),
    }),
  ];
}

/** The kin that follow from the believed kin, for pairs that have none. */
export function furtherKin(decisions: readonly Decision[]): Decision[] {
  const kin = decisions.filter(({ tie }) => isKin(tie)).sort((a, b) => b.confidence - a.confidence);
  const related = new Set(kin.map(({ holder, owner }) => pairKey(holder, owner)));
  // The tree hands over a decision from either side, so its steps are found beforehand.
  const grounded = kin.map((one) => ({
    ...one,
    steps: reasonsFor(one).slice(0, 1) as readonly Step[],
  }));
  const { bonds } = new FamilyTree<Person, (typeof grounded)[number]>(grounded, {
    isStated: ({ grounds }) => !grounds,
    hasRoomForParent: (_, parents) => parents.length < 2,
    compose(first, second, tie, confidence) {
      const isSound = [first, second].every(
        (one) => one.steps.length > 0 && one.confidence >= SURE_ENOUGH_TO_BUILD_ON,
      );
      if (!isSound || tie === 'SPOUSE') return undefined;
      const [{ holder, owner: link }, { owner }] = [first, second];
      const why = tell`${holder} is the ${wordFor(first.tie, holder.gender)} of ${link}, who is ${owner}'s ${wordFor(second.tie, link.gender)}`;
      const steps = [...first.steps, ...second.steps];
      return {
        holder,
        owner,
        tie,
        confidence,
        soFar: first.soFar * second.soFar,
        from: Math.max(first.from, second.from),
        signs: [],
        steps,
        grounds: { steps, why },
      };
    },
  });
  return bonds.filter(({ holder, owner }) => !related.has(pairKey(holder, owner)));
}
