import { readFileSync } from 'node:fs';
import { RULES } from '../../../src/domain/plot/check-plot.js';
import { EmbeddedStore } from '../../../src/store/embedded/embedded-store.js';
import { interaction } from '../../support/api.js';
import { useApi } from '../../support/stores.js';

const api = useApi(async () => new EmbeddedStore(':memory:'));

const act = (sentence, at = { day: 1 }, location = 'Study', more = {}) => {
  const [actor, verb, target] = sentence.split(' ');
  return { actor, verb, target, at, location, ...more };
};
const cast = (name, role, more = {}) => ({ name, roles: [role], ...more });
const killing = act('James KILLED Victor');
const framing = act('James FRAMED Margaret', { day: 2 });
const talk = (source, target, chapter, more = {}) =>
  interaction({ source, target, at: { chapter }, ...more });
const until = (chapter) => [
  talk('Ann', 'Bob', 1),
  talk('Ann', 'Bob', chapter),
  ...[1, 5, 9].map((at) => talk('Ann', 'Cy', at)),
];

/** For each rule: a plot that trips it, and a near miss. */
const CASES = {
  FRAMED_WITHOUT_FRAMING: [
    { characters: [cast('Margaret', 'framed')], actions: [act('Margaret FRAMED James')] },
    { characters: [cast('Margaret', 'framed')], actions: [framing] },
  ],
  FRAMED_IS_KILLER: [
    { actions: [killing, act('James FRAMED James')] },
    { actions: [killing, framing] },
  ],
  FRAMED_IS_VICTIM: [
    { actions: [killing, act('James FRAMED Victor')] },
    { actions: [killing, framing] },
  ],
  ACTS_AFTER_DEATH: [
    { actions: [killing, act('Victor PRESENT', { day: 1.001 })] },
    { actions: [killing, act('Victor PRESENT')] },
  ],
  TWO_PLACES_AT_ONCE: [
    { actions: [killing, act('Victor PRESENT', { day: 1 }, 'Garden')] },
    { actions: [killing, act('Victor PRESENT', { day: 1 }, 'the STUDY')] },
  ],
  WITNESS_ABSENT: [
    { actions: [killing, act('Tom WITNESSED Victor', { day: 1 }, 'Garden')] },
    { actions: [killing, act('Tom WITNESSED Victor', { day: 1 }, null), act('Tom PRESENT')] },
  ],
  KILLER_ELSEWHERE: [
    { actions: [killing, act('James PRESENT', { day: 1 }, 'Garden')] },
    { actions: [killing, act('James PRESENT', { day: 1.001 }, 'Garden')] },
  ],
  KILLER_WITHOUT_KILLING: [
    { characters: [cast('Tom', 'killer')], actions: [killing] },
    { characters: [cast('James', 'killer')], actions: [killing] },
  ],
  VICTIM_WITHOUT_KILLING: [
    { characters: [cast('Tom', 'victim')], actions: [killing] },
    { characters: [cast('Victor', 'victim')], actions: [killing] },
  ],
  FRAMED_WITHOUT_MOTIVE: [
    { actions: [framing] },
    { characters: [{ name: 'Margaret', apparentMotive: 'The will' }], actions: [framing] },
  ],
  FRAMED_HAS_ALIBI: [
    { actions: [killing, framing, act('Margaret PRESENT', { day: 1 }, 'Opera')] },
    { actions: [killing, framing, act('Margaret PRESENT', { day: 0.9 }, 'Opera')] },
  ],
  FRAMED_NEVER_CLEARED: [
    { actions: [framing, act('Tom EXONERATED Margaret')] },
    { actions: [framing, act('Tom EXONERATED Margaret', { day: 3 })] },
  ],
  FRAMING_WITHOUT_EVIDENCE: [
    { actions: [framing] },
    { actions: [{ ...framing, planted: 'A glove' }] },
  ],
  CHARACTER_VANISHES: [{ interactions: until(6) }, { interactions: until(7) }],
  SIMILAR_NAMES: [
    { interactions: [talk('Mr. Marten', 'Martin Vale', 1)] },
    { interactions: [talk('Mr. Marten', 'Mrs. Marten', 1)] },
  ],
  CONTRADICTORY_TIES: [
    {
      interactions: [
        talk('Ann', 'Bob', 1, { tie: 'PARENT' }),
        talk('Bob', 'Ann', 2, { tie: 'PARENT' }),
      ],
    },
    {
      interactions: [
        talk('Ann', 'Bob', 1, { tie: 'PARENT' }),
        talk('Bob', 'Ann', 2, { tie: 'CHILD' }),
      ],
    },
  ],
};

async function verdictOn(code, plot) {
  const { story } = await api.ingest(
    plot,
    'story { plotCheck { problems { code } warnings { code } skipped } }',
  );
  const { problems, warnings, skipped } = story.plotCheck;
  const lists = {
    ERROR: problems.map((found) => found.code),
    WARNING: warnings.map((found) => found.code),
    skipped,
  };
  return Object.keys(lists).find((list) => lists[list].includes(code)) ?? 'passed';
}

describe.each(RULES)('$code', ({ code, severity }) => {
  it('is tripped', async () => expect(await verdictOn(code, CASES[code][0])).toBe(severity));
  it('lets a near miss pass', async () =>
    expect(await verdictOn(code, CASES[code][1])).toBe('passed'));
  it('is skipped with nothing to check', async () =>
    expect(await verdictOn(code, {})).toBe('skipped'));
  it('is documented', () =>
    expect(readFileSync('docs/guides/plots.md', 'utf8')).toContain(`| \`${code}\``));
});

describe('a chapter is a span', () => {
  const inChapter3 = act('James KILLED Victor', { chapter: 3 });

  it.each([
    ['TWO_PLACES_AT_ONCE', 'skipped', act('James PRESENT', { chapter: 3 }, 'Garden')],
    ['ACTS_AFTER_DEATH', 'passed', act('Victor PRESENT', { chapter: 3 })],
    ['ACTS_AFTER_DEATH', 'passed', act('Victor PRESENT', { day: 20 })],
    ['ACTS_AFTER_DEATH', 'ERROR', act('Victor PRESENT', { chapter: 4 })],
    ['WITNESS_ABSENT', 'passed', act('Tom WITNESSED', { chapter: 3 })],
    ['WITNESS_ABSENT', 'passed', act('Tom WITNESSED', { day: 16 })],
    ['WITNESS_ABSENT', 'ERROR', act('Tom WITNESSED', { chapter: 2 })],
  ])('so %s is %s for %j', async (code, verdict, action) => {
    expect(await verdictOn(code, { actions: [inChapter3, action] })).toBe(verdict);
  });
});
