import type { Dimension, PerDimension } from '../dimensions.js';
import { inStoryOrder, type Interaction } from '../ledger/records.js';
import { type HalfLife, influenced, type Standing, valueOn } from '../strength.js';
import { areOpposite, signOfTie, type StatedTie } from '../ties.js';
import { dimensionOf } from './bond.js';
import type { CausedInfluence } from './influences.js';

/** The part of a dimension's value that is owed to a tie. */
interface Feed extends StatedTie {
  standing?: Standing;
}

/** Less than this is left over from rounding. */
const MIN_VALUE = 1e-9;

export function statesOpposites(interactions: readonly Interaction[]): boolean {
  return [1, -1].every((sign) => interactions.some(({ tie }) => signOfTie(tie) === sign));
}

/** A feeling that names no tie belongs to the latest tie of its sign: a friend's kindness is friendship. */
function creditedFor({ cause, goal }: CausedInfluence, feeds: readonly Feed[]): Feed | undefined {
  if (cause.type !== 'interaction') return undefined;
  return feeds.findLast(({ tie }) =>
    cause.tie ? tie === cause.tie : signOfTie(tie) === Math.sign(goal),
  );
}

/** Follows one side's values, and how much of them each tie has fed. */
class Feeds {
  readonly influences: CausedInfluence[] = [];
  private readonly totals: Partial<Record<Dimension, Standing>> = {};
  private feeds: Feed[] = [];

  constructor(private readonly halfLives: PerDimension<HalfLife>) {}

  state(cause: Interaction): void {
    const { tie, day } = cause;
    if (!tie || signOfTie(tie) === 0 || cause.ends?.includes(tie)) return;
    const stated = { tie, dimension: dimensionOf(cause) };
    const ended = this.feeds.filter((feed) => areOpposite(feed, stated));
    this.feeds = this.feeds.filter((feed) => !ended.includes(feed));
    for (const { tie: cleared, dimension, standing } of ended) {
      const fed = valueOn(day, standing, this.halfLives[dimension]);
      if (Math.abs(fed) < MIN_VALUE) continue;
      const rest = valueOn(day, this.totals[dimension], this.halfLives[dimension]) - fed;
      const goal = Math.abs(rest) < MIN_VALUE ? 0 : rest;
      this.add({ goal, share: 1, addend: 0, dimension, day, cause, cleared });
    }
    if (!this.feeds.some((feed) => feed.tie === tie && feed.dimension === stated.dimension))
      this.feeds.push(stated);
  }

  move(influence: CausedInfluence): void {
    const feeds = this.feeds.filter(({ dimension }) => dimension === influence.dimension);
    const credited = creditedFor(influence, feeds);
    for (const feed of feeds) {
      const goal = feed === credited ? influence.goal : 0;
      feed.standing = this.after(feed.standing, { ...influence, goal, addend: 0 });
    }
    this.add(influence);
  }

  private add(influence: CausedInfluence): void {
    this.totals[influence.dimension] = this.after(this.totals[influence.dimension], influence);
    this.influences.push(influence);
  }

  private after(standing: Standing | undefined, influence: CausedInfluence): Standing {
    const { day, dimension } = influence;
    return { day, value: influenced(valueOn(day, standing, this.halfLives[dimension]), influence) };
  }
}

/**
 * Adds a step wherever one side states the opposite of a tie, which takes away what that tie had
 * fed. What events and other ties fed stays. `told` are the interactions that count for the side.
 */
export function withClearings(
  influences: readonly CausedInfluence[],
  told: readonly Interaction[],
  halfLives: PerDimension<HalfLife>,
): readonly CausedInfluence[] {
  if (!statesOpposites(told)) return influences;
  const feeds = new Feeds(halfLives);
  // The sort is stable, so a statement comes before its own pull.
  const steps = [...told.map((cause) => ({ cause, stating: cause })), ...influences].sort((a, b) =>
    inStoryOrder(a.cause, b.cause),
  );
  for (const step of steps) {
    if ('stating' in step) feeds.state(step.stating);
    else feeds.move(step);
  }
  return feeds.influences;
}
