import { type Caches } from '../../platform/caches.js';
import { getOrCreate } from '../../platform/collections.js';
import { type BudgetedCache, type MemoryBudget } from '../../platform/memory-budget.js';
import { StoryGraphError } from '../errors.js';

/**
 * One vote relates everyone to everyone, so relationships can outgrow their story by far. This many
 * are those of a parliament of 775.
 */
export const MAX_RELATIONSHIPS = 600_000;

/** With its checkpoint, its bond and its places in lists. */
const RELATIONSHIP_BYTES = 1_000;

/** Counting each would cost as much as deriving it, so they are counted as they grow by a quarter. */
const GROWTH = 1.25;

interface Holding {
  readonly count: number;
  readonly caches: readonly WeakRef<Map<unknown, unknown>>[];
  readonly source: string;
}

/** What one view, or one line of ledgers, has in the budget. It leaves the budget when its owner is collected. */
class Account {
  private static nextId = 0;
  readonly id = Account.nextId++;
  readonly keys = new Set<string>();
}

const account = () => new Account();

const owners = new FinalizationRegistry<() => void>((release) => release());

const holdingCaches = new WeakMap<MemoryBudget, BudgetedCache<Holding>>();

const holdingsIn = (memory: MemoryBudget) =>
  getOrCreate(holdingCaches, memory, () =>
    memory.cache<Holding>(({ count }) => count * RELATIONSHIP_BYTES, {
      onEvict: ({ caches, source }) => caches.forEach((cache) => cache.deref()?.delete(source)),
    }),
  );

/** Weakly, or the registry would keep a closed service's stories alive. */
function releasing(memory: MemoryBudget, keys: ReadonlySet<string>) {
  const holdings = new WeakRef(holdingsIn(memory));
  return () => keys.forEach((key) => holdings.deref()?.delete(key));
}

const stepOf = (count: number) => Math.floor(Math.log(count) / Math.log(GROWTH));

export const isTimeToCount = (count: number) => stepOf(count) > stepOf(count - 1);

/** Counts the relationships that `caches` hold under `source`, and drops them when the budget needs their room. */
export function holdRelationships(
  memory: MemoryBudget,
  owner: Caches,
  source: string,
  count: number,
  caches: readonly Map<string, unknown>[],
): void {
  const { id, keys } = owner.of(account);
  if (keys.size === 0) owners.register(owner, releasing(memory, keys));
  const [holdings, key] = [holdingsIn(memory), `${id} ${source}`];
  keys.add(key);
  holdings.set(key, {
    count: Math.max(count * GROWTH, holdings.get(key)?.count ?? 0),
    source,
    caches: caches.map((cache) => new WeakRef(cache)),
  });
}

export function tooManyRelationships(): StoryGraphError {
  return new StoryGraphError(
    'TOO_LARGE',
    `That needs over ${MAX_RELATIONSHIPS} relationships at once. Ask for those of one character, or for a graph of fewer.`,
  );
}
