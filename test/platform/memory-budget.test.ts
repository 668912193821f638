import { budgetOf } from '../../src/app/budget.js';
import { MemoryBudget } from '../../src/platform/memory-budget.js';

const weigh = (text) => text.length - 1;

it('evicts what was used longest ago, whichever cache holds it', () => {
  const [budget, evicted] = [new MemoryBudget(10), []];
  const [first, second] = [
    budget.cache(weigh),
    budget.cache(weigh, { onEvict: (text) => evicted.push(text) }),
  ];
  first.set('a', 'aaaa');
  second.set('a', 'bbbb');
  first.get('a');
  first.set('c', 'cccc');
  expect([first.get('a'), second.get('a'), evicted, budget.used]).toEqual([
    'aaaa',
    undefined,
    ['bbbb'],
    8,
  ]);
  first.set('a', 'aa');
  first.delete('c');
  expect([first.get('a'), budget.used]).toEqual(['aa', 2]);
});

it('holds a cache to its share, at no cost to the others', () => {
  const budget = new MemoryBudget(10);
  const [stories, texts] = [budget.cache(weigh), budget.cache(weigh, { share: 0.3 })];
  stories.set('a', 'aaaaaa');
  for (const text of ['bb', 'cc', 'dd', 'too long']) texts.set(text, text);
  expect([stories.get('a'), texts.get('cc'), texts.get('dd'), budget.used]).toEqual([
    'aaaaaa',
    undefined,
    'dd',
    8,
  ]);
});

it.each([0, 1.5, 1e7])('refuses a budget of %d megabytes', (megabytes) =>
  expect(() => budgetOf(megabytes)).toThrow('--max-old-space-size'),
);
