import { oneLine, spelt } from '../../../domain/wording.js';
import type { Bond } from '../../operations/fields.js';
import { levelsOf, signed, someOf, tiesOf, whenOf } from '../../operations/phrases.js';
import {
  askPairStrength,
  askProfile,
  type PairStrength,
  type Profile,
} from '../../operations/questions.js';
import { StoryClient } from '../../operations/story-client.js';
import type { QuestionOptions } from '../common-options.js';
import { Session } from '../session.js';
import { print, printJson, table } from '../terminal.js';

export interface StrengthOptions extends QuestionOptions {
  readonly limit: number;
}

const tableOf = (rows: string[][]) => table(rows.map((row) => row.map(oneLine)));
const tiesCell = (bond: Bond) => tiesOf(bond).join(', ');

function pairText({ subjects, at, relationship }: PairStrength): string {
  const both = subjects.map(({ name }) => name).join(' and ');
  if (!relationship) return `Nothing has passed between ${both} by ${whenOf(at)}.`;
  const { reverse, changes } = relationship;
  const row = (heading: string, cell: (bond: Bond) => string) => [
    heading,
    cell(relationship),
    cell(reverse),
  ];
  const names = Object.keys(relationship.dimensions) as (keyof Bond['dimensions'])[];
  const felt = names.filter((name) => relationship.dimensions[name] || reverse.dimensions[name]);
  const sides = [
    row('', ({ source, target }) => `${source.name} → ${target.name}`),
    row('overall', ({ strength }) => signed(strength)),
    ...felt.map((name) => row(name, ({ dimensions }) => signed(dimensions[name]))),
    row('feeling', levelsOf),
    row('ties', tiesCell),
  ].filter(([, ours, theirs]) => ours || theirs);
  const steps = changes.nodes
    .toReversed()
    .map((step) => [
      whenOf(step.at),
      spelt(step.dimension),
      `${signed(step.oldValue)} → ${signed(step.newValue)}`,
      step.reason,
    ]);
  const count = someOf('last', steps.length, changes.totalCount, 'step');
  const why = `How ${relationship.source.name} came to it, in ${count}:`;
  return [
    `${both}, at ${whenOf(at)}:`,
    tableOf(sides),
    ...(steps.length > 0 ? [why, tableOf(steps)] : []),
  ].join('\n\n');
}

function profileText({ at, subject }: Profile): string {
  const { nodes, totalCount } = subject.relationships;
  const count = someOf('strongest', nodes.length, totalCount, 'relationship');
  const heading = `${subject.name}, at ${whenOf(at)}: ${count}`;
  const rows = nodes.map((bond) => [
    bond.target.name,
    signed(bond.strength),
    levelsOf(bond),
    tiesCell(bond),
    bond.latest?.label ?? '',
  ]);
  if (rows.length === 0) return heading;
  return `${heading}\n\n${tableOf([['Towards', 'Strength', 'Feeling', 'Ties', 'Latest'], ...rows])}`;
}

export function strength(
  name: string,
  other: string | undefined,
  options: StrengthOptions,
): Promise<void> {
  return Session.run(options, async ({ send }) => {
    const story = await StoryClient.open(send, options);
    const answer = await (other === undefined
      ? askProfile(story, name, options.limit)
      : askPairStrength(story, [name, other], options.limit));
    if (options.json) printJson(answer);
    else print('subject' in answer ? profileText(answer) : pairText(answer));
  });
}
