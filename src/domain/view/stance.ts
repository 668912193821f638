import type { Stance } from '../event-kinds.js';
import { positionIn } from '../ledger/events/trails.js';
import { foldName } from '../names.js';
import type { Subject } from './roster.js';
import type { StoryView } from './story-view.js';

export interface Factor {
  readonly character: Subject;
  readonly position: Stance;
  readonly strength: number;
  readonly influence: number;
}

export interface Decision {
  readonly stance: Stance;
  readonly base: Stance;
  readonly influence: number;
  /** Largest first. */
  readonly factors: readonly Factor[];
  readonly reasoning: string;
}

const MIN_BOND = 0.3;
const WEIGHT = 0.2;
const SWAY = 0.2;
const DECISIVE_BOND = 0.7;
const MIN_FACTOR = 0.05;
const FACTORS_NAMED = 3;

/** Three steps of 0.1 make 0.30000000000000004, which must not count as more than 0.3. */
const exceeds = (value: number, threshold: number) => Math.abs(value) > threshold + 1e-9;

export function positionOf(view: StoryView, character: Subject, topic: string): Stance | undefined {
  return positionIn(view.ledger.lineage, view.trailOf(character), foldName(topic));
}

function factorsOf(view: StoryView, character: Subject, topic: string): Factor[] {
  return view
    .relationshipsOf(character)
    .flatMap((relationship) => {
      const position = positionOf(view, relationship.target, topic);
      if (!position || position === 'NEUTRAL' || !exceeds(relationship.strength(), MIN_BOND))
        return [];
      const strength = relationship.strength();
      return {
        character: relationship.target,
        position,
        strength,
        influence: (position === 'SUPPORT' ? WEIGHT : -WEIGHT) * strength,
      };
    })
    .sort((a, b) => Math.abs(b.influence) - Math.abs(a.influence));
}

const VERBS = { SUPPORT: 'supports', OPPOSE: 'opposes', NEUTRAL: 'stays neutral on' };

function explain(
  name: string,
  topic: string,
  { stance, base, influence, factors }: Omit<Decision, 'reasoning'>,
): string {
  const opening = `${name} ${VERBS[stance]} ${topic}`;
  if (base !== 'NEUTRAL') return `${opening} from conviction, which no bond sways.`;
  if (factors.length === 0)
    return `${opening}, since nobody they feel strongly about has taken a side.`;
  if (stance === 'NEUTRAL')
    return `${opening}, since the pull of others (${influence.toFixed(2)}) is too weak or too divided.`;
  const causes = factors
    .filter((factor) => Math.sign(factor.influence) === Math.sign(influence))
    .slice(0, FACTORS_NAMED)
    .map(
      ({ character, strength, position }) =>
        `${strength > 0 ? 'ally' : 'enemy'} ${character.name} (${strength.toFixed(2)}), who ${VERBS[position]} it`,
    );
  return `${opening}, swayed by their ${causes.join(', and their ')}.`;
}

export function decideStance(
  view: StoryView,
  character: Subject,
  topic: string,
  base: Stance,
): Decision {
  const all = factorsOf(view, character, topic);
  const influence = all.reduce((sum, factor) => sum + factor.influence, 0);
  const hasDecisiveBond =
    exceeds(influence, 0) &&
    all.some(
      (factor) =>
        exceeds(factor.strength, DECISIVE_BOND) &&
        Math.sign(factor.influence) === Math.sign(influence),
    );
  const isSwayed = base === 'NEUTRAL' && (exceeds(influence, SWAY) || hasDecisiveBond);
  const stance = isSwayed ? (influence > 0 ? 'SUPPORT' : 'OPPOSE') : base;
  const decision = {
    stance,
    base,
    influence,
    factors: all.filter((factor) => exceeds(factor.influence, MIN_FACTOR)),
  };
  return { ...decision, reasoning: explain(character.name, topic, decision) };
}
