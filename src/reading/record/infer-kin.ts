import type { Ledger } from '../../domain/ledger/ledger.js';
import type { Interaction } from '../../domain/ledger/records.js';
import { pairKey } from '../../domain/pair-key.js';
import { isKin } from '../../domain/ties.js';
import { statesTie } from '../../domain/view/bond.js';
import type { Subject } from '../../domain/view/roster.js';
import { StoryView } from '../../domain/view/story-view.js';
import { capitalised, spelt } from '../../domain/wording.js';
import type { InteractionRequest } from '../../domain/writes/interactions.js';
import { BELIEVABLE, FamilyTree, type Kinship } from '../family/family-tree.js';

interface Bond extends Kinship<Subject> {
  /** The one claim that states it, or those that it is inferred from. */
  readonly grounds: readonly Interaction[];
}

/** A half-sister's mother need not be one's own, so such ties are not built on. */
const QUALIFIED = /step|half|foster|adopt|god|great|in-law/i;

export const isInferredByModel = ({ origin, basis }: Interaction): boolean =>
  origin === 'LLM_READER' && basis === 'INFERRED';

/** The family ties that passages state by this chapter, surest first. */
function statedBonds(view: StoryView): Bond[] {
  const claims = view.interactions().filter(({ tie, chain }) => tie && isKin(tie) && !chain);
  return claims
    .map((claim) => {
      const [holder, owner] = [
        view.roster.subject(claim.source),
        view.roster.subject(claim.target),
      ];
      const [{ ties, history }, tie] = [view.relationship(holder, owner)!.bond, claim.tie!];
      const isPlain =
        ties.includes(tie) &&
        !history.some(
          (told) => statesTie(told, holder.members, tie) && QUALIFIED.test(told.tieWord ?? ''),
        );
      const confidence = isPlain ? claim.confidence : BELIEVABLE;
      return { holder, owner, tie, confidence, grounds: [claim] };
    })
    .sort((a, b) => b.confidence - a.confidence);
}

function requestOf({ roster }: StoryView, bond: Bond, chapter: number): InteractionRequest {
  const { holder, owner, tie, confidence } = bond;
  const chain = bond.grounds
    .toSorted((a, b) => a.arrival - b.arrival)
    .map(({ source, target, tie: told, tieWord = spelt(told!), evidence }) => ({
      reason: `${roster.subject(source).name} is the ${tieWord} of ${roster.subject(target).name}.`,
      evidence,
    }));
  const word = tie === 'IN_LAW' ? 'in-law' : spelt(tie);
  return {
    source: holder.key,
    target: owner.key,
    tie,
    label: `${capitalised(word)}, by inference`,
    reasoning: `No one passage says so, but ${holder.name} seems to be the ${word} of ${owner.name}. ${chain.map(({ reason }) => reason).join(' ')}`,
    context: 'Inferred from the family tree.',
    evidence: chain.at(-1)!.evidence,
    chain,
    basis: 'INFERRED',
    confidence: Math.round(confidence * 100) / 100,
    revealedIn: chapter,
  };
}

/** The family ties that follow from those known by a chapter, and that no earlier chapter gave. */
export function inferKin(ledger: Ledger, chapter: number): InteractionRequest[] {
  const view = StoryView.of(ledger, { chapter });
  const keyOf = (a: string, b: string) =>
    pairKey(view.roster.survivorOf(a), view.roster.survivorOf(b));
  const related = new Set(
    view
      .interactions()
      .filter(({ tie }) => tie && isKin(tie))
      .filter((claim) => !isInferredByModel(claim) || claim.revealedIn !== chapter)
      .map(({ source, target }) => keyOf(source, target)),
  );
  const { bonds } = new FamilyTree<Subject, Bond>(statedBonds(view), {
    isStated: ({ grounds }) => grounds.length === 1,
    hasRoomForParent: ({ grounds }, parents) => grounds.length === 1 || parents.length < 2,
    // Two who have a child need not be married, and a model says so where they are.
    compose: ({ holder, grounds }, { owner, grounds: more }, tie, confidence) =>
      tie === 'SPOUSE'
        ? undefined
        : { holder, owner, tie, confidence, grounds: [...grounds, ...more] },
  });
  return bonds
    .filter(({ holder, owner }) => !related.has(keyOf(holder.key, owner.key)))
    .map((bond) => requestOf(view, bond, chapter));
}
