import { inverseTie, isKin, type Tie } from '../../../domain/ties.js';
import { getOrCreate, groupBy } from '../../../platform/collections.js';
import { defineStage } from '../../doc/doc.js';
import { revealedInOf, type Finding } from '../../doc/finding.js';
import { pairKey, type Person } from '../../doc/person.js';
import { isNovel } from '../../doc/text.js';
import { loadModel } from '../../models/load-model.js';
import { chanceBy, type Features } from '../../models/logistic.js';
import { gatherEvidence, tieFrom, type PairEvidence, type Sources } from './tie-evidence.js';
import { hypothesesOf, tieFeatures, type Hypothesis } from './tie-features.js';
import { findingOfTie, furtherKin, type Decision } from './tie-findings.js';

/** A novel suggests many more ties, so it takes a higher chance for as few to be false. */
const BELIEVED = { inNovel: 0.7, elsewhere: 0.66 };
/** A tie that is believed in the end shows from the first chapter by which it is this likely. */
const BELIEVED_SO_FAR = 0.35;
/** These come about in the course of a story, so an early sign of one may be no more than that. */
const COMES_ABOUT = /^(?:FRIEND|LOVER|ADMIRER|SPOUSE|ENEMY)$/;
const BEGUN = 0.5;
/** What a short text states this surely stands. In a novel, it only shows a believed tie sooner. */
const PLAINLY_STATED = { inNovel: 0.75, elsewhere: 0.5 };
/** Kin that two can be besides something else. */
const FURTHER_KIN = /^(?:GUARDIAN|COUSIN)$/;

export interface OpenTie extends Hypothesis {
  readonly evidence: PairEvidence;
  featuresAt(this: void, chapter: number): Features;
}

/** Every tie that something suggests, by pair. */
export function openTies(sources: Sources): OpenTie[][] {
  const pairs = [...gatherEvidence(sources).values()];
  const byPerson = new Map<Person, PairEvidence[]>();
  for (const pair of pairs)
    for (const person of pair.people) getOrCreate(byPerson, person, () => []).push(pair);
  return pairs.map((evidence) =>
    hypothesesOf(evidence).map((hypothesis) => ({
      ...hypothesis,
      evidence,
      featuresAt: (chapter) =>
        tieFeatures(hypothesis, evidence, (person) => byPerson.get(person)!, chapter),
    })),
  );
}

function decide(open: readonly OpenTie[], weights: Features, believable: number): Decision[] {
  const believed = open
    .map((one) => ({ ...one, confidence: chanceBy(weights, one.featuresAt(Infinity)) }))
    .filter(({ confidence }) => confidence >= believable)
    .sort((a, b) => b.confidence - a.confidence);
  const excludes = (first: Tie, second: Tie) =>
    first === second || [first, second].every((tie) => isKin(tie) && !FURTHER_KIN.test(tie));
  // Warmth between kin or lovers is no sign of a friendship besides. A friend may well marry into the family.
  const areCloser = believed.some(({ tie }) => tie === 'LOVER' || (isKin(tie) && tie !== 'IN_LAW'));
  return believed
    .filter(({ tie }) => tie !== 'FRIEND' || !areCloser)
    .filter(({ tie }, rank) => !believed.slice(0, rank).some((surer) => excludes(surer.tie, tie)))
    .map(({ holder, owner, tie, confidence, evidence, featuresAt }) => {
      const chapters = [...new Set(evidence.signs.map(revealedInOf))].sort((a, b) => a - b);
      const least = COMES_ABOUT.test(tie) ? BEGUN : BELIEVED_SO_FAR;
      const byRule = evidence.signs.filter(
        (sign) => sign.source === 'rule' && isKin(tie) && tieFrom(holder, sign) === tie,
      );
      const from = Math.min(
        chapters.find((chapter) => chanceBy(weights, featuresAt(chapter)) >= least) ??
          chapters.at(-1)!,
        ...byRule.map(revealedInOf),
      );
      const soFar = chanceBy(weights, featuresAt(from));
      return {
        holder,
        owner,
        tie,
        confidence,
        soFar,
        from,
        signs: evidence.signs.filter((sign) => revealedInOf(sign) <= from),
      };
    });
}

const states = ({ source, tie }: Finding, decision: Decision) =>
  tie === (source === decision.holder ? decision.tie : inverseTie(decision.tie));

/** A proposal whose tie is not believed, or not yet, stays only if it is a feeling in its own right. */
function applyTo(
  proposals: readonly Finding[],
  decisions: readonly Decision[],
  isFeeling: (finding: Finding) => boolean,
  kind: keyof typeof PLAINLY_STATED,
): Finding[] {
  const kept = proposals.flatMap((finding) => {
    const decision = decisions.find((one) => states(finding, one));
    if (!finding.tie || finding.tie === 'ACQUAINTANCE') return finding;
    if (decision && revealedInOf(finding) >= decision.from) return finding;
    if (isFeeling(finding)) return { ...finding, tie: undefined, ends: undefined };
    const isPlain = finding.basis !== 'INFERRED' && finding.confidence >= PLAINLY_STATED[kind];
    if (isPlain && (decision || kind === 'elsewhere')) return finding;
    return decision ? { ...finding, revealedIn: decision.from } : [];
  });
  const unshown = decisions.filter(
    (decision) =>
      !kept.some((finding) => states(finding, decision) && revealedInOf(finding) <= decision.from),
  );
  return [...kept, ...unshown.flatMap(findingOfTie)];
}

/** Decides what each pair are to each other, and from which chapter. Without the passage model, the rules decide. */
export const tiesStage = defineStage({
  name: 'ties',
  requires: ['text', 'passages', 'cues', 'proposals', 'roles', 'feelings', 'meetings'],
  assigns: ['decisions'],
  run(doc) {
    if (doc.passages.length === 0) return { decisions: doc.proposals };
    const weights = loadModel<Features>('ties');
    const kind = isNovel(doc.text) ? 'inNovel' : 'elsewhere';
    const scored = openTies(doc).flatMap((open) => decide(open, weights, BELIEVED[kind]));
    const byPair = groupBy([...scored, ...furtherKin(scored)], ({ holder, owner }) =>
      pairKey(holder, owner),
    );
    const felt = new Set(doc.feelings.map(({ finding }) => finding.cited));
    const decisions = [...new Set([...doc.proposals.keys(), ...byPair.keys()])].map(
      (pair) =>
        [
          pair,
          applyTo(
            doc.proposals.get(pair) ?? [],
            byPair.get(pair) ?? [],
            ({ cited }) => felt.has(cited),
            kind,
          ),
        ] as const,
    );
    return { decisions: new Map(decisions) };
  },
});
