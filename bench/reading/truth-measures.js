// Holds a stored story against its truth table. docs/figures.md defines the measures.
import { inverseTie } from '../../dist/domain/ties.js';
import { formOf, formsOf } from './corpus.js';
import { allPages, paged } from './service.js';

/** A place or a pet is a fault only among the characters that a user sees first. */
const PROMINENT = 30;
const TOLD =
  'source { key } target { key } mutual tie confidence attitude { value } evidence { chapter { number } }';

/** The story at a chapter, or at its end, with the table's names for its characters. */
async function viewAt(ask, story, truth, chapter) {
  const read = async (selection) =>
    (
      await ask(
        `query ($story: ID!, $asOf: MomentInput) { story(id: $story, asOf: $asOf) { ${selection} } }`,
        { story, asOf: chapter && { chapter } },
      )
    ).story;
  const cast = (await read('characters(first: 500) { nodes { key name aliases } }')).characters
    .nodes;
  const bearers = new Map(
    truth.cast.map((member) => [
      member.name,
      cast
        .filter((one) => formsOf(one).some((form) => formsOf(member).includes(form)))
        .map(({ key }) => key),
    ]),
  );
  const keyOf = (name) => bearers.get(name)[0];
  async function tiesOf(a, b) {
    if (!keyOf(a) || !keyOf(b)) return [];
    const { relationship } = await read(
      `relationship(source: "${keyOf(a)}", target: "${keyOf(b)}") { ties formerTies }`,
    );
    return relationship ? [...relationship.ties, ...relationship.formerTies] : [];
  }
  return { cast, bearers, keyOf, tiesOf };
}

/** Yields `[measure, isRight, what was looked for]`. */
export async function* checksOf(ask, story, truth) {
  const { cast, bearers, keyOf, tiesOf } = await viewAt(ask, story, truth);
  const everyKey = [...bearers.values()].flat();
  for (const [name, keys] of bearers) {
    const isOne = keys.length === 1 && everyKey.filter((key) => key === keys[0]).length === 1;
    const found = cast
      .filter(({ key }) => keys.includes(key))
      .map((one) => [one.name, ...one.aliases].join('/'));
    yield ['people', isOne, `${name}, found as [${found.join(' + ')}]`];
  }
  const prominent = cast.slice(0, PROMINENT).map(({ name }) => formOf(name));
  for (const name of truth.notPeople) yield ['not people', !prominent.includes(formOf(name)), name];

  for (const [a, tie, b, chapter] of truth.ties) {
    const isFound = (await tiesOf(a, b)).includes(tie);
    yield ['ties found', isFound, `${a} ${tie} ${b}`];
    if (!isFound || !chapter) continue;
    const soon = await viewAt(ask, story, truth, chapter + 1);
    yield ['on time', (await soon.tiesOf(a, b)).includes(tie), `${a} ${tie} ${b} by ${chapter}`];
  }
  const allowed = [...truth.ties, ...truth.alsoTrue].flatMap(([a, tie, b]) => [
    `${a} ${tie} ${b}`,
    `${b} ${inverseTie(tie)} ${a}`,
  ]);
  const names = [...bearers.keys()];
  for (const [a, b] of names.flatMap((a, index) => names.slice(index + 1).map((b) => [a, b]))) {
    for (const tie of await tiesOf(a, b))
      if (tie !== 'ACQUAINTANCE')
        yield ['ties true', allowed.includes(`${a} ${tie} ${b}`), `${a} ${tie} ${b}`];
  }

  const told = await allPages(ask, story, paged('interactions', TOLD), (page) => page.interactions);
  const goes = ({ source, target }, a, b) => source.key === keyOf(a) && target.key === keyOf(b);
  const leanOf = ({ attitude, confidence }) => (attitude ? (attitude.value - 3) * confidence : 0);
  const hasSign = (lean, word) => (word === 'warm' ? lean > 0 : lean < 0);
  for (const [a, b, word] of truth.feelings ?? []) {
    const own = told.filter((one) => goes(one, a, b) || (one.mutual && goes(one, b, a)));
    yield [
      word,
      hasSign(
        own.reduce((sum, one) => sum + leanOf(one), 0),
        word,
      ),
      `${a} for ${b}`,
    ];
  }
  for (const [a, b, chapter, word, what] of truth.moments ?? []) {
    const leans = told
      .filter(
        (one) => (goes(one, a, b) || goes(one, b, a)) && one.evidence.chapter.number === chapter,
      )
      .map(leanOf);
    yield [
      'turning points',
      hasSign(Math.max(0, ...leans) + Math.min(0, ...leans), word),
      `${a}, ${b}, ${chapter}: ${what}`,
    ];
  }
  for (const { attitude, tie } of told)
    yield ['telling', attitude !== null || ![null, 'ACQUAINTANCE'].includes(tie)];
}

/** By measure, as `{ right, of }`. */
export function tally(checks) {
  const totals = {};
  for (const [measure, isRight] of checks) {
    totals[measure] ??= { right: 0, of: 0 };
    totals[measure].right += Number(isRight);
    totals[measure].of += 1;
  }
  return totals;
}
