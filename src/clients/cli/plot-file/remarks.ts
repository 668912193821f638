import type { ResultOf } from 'gql.tada';
import { foldName } from '../../../domain/names.js';
import { EVIDENCE } from '../../operations/fields.js';
import { graphql } from '../../operations/graphql.js';
import type { PlotFile } from './plot-file.js';

const PROBLEM = graphql(
  `fragment Problem on PlotProblem {
    code message characters { name aliases } actions { key verb } passages { ...Evidence }
  }`,
  [EVIDENCE],
);
type Problem = ResultOf<typeof PROBLEM>;

export interface Remark
  extends Pick<Problem, 'code' | 'message'>, Partial<Pick<Problem, 'passages'>> {
  severity: 'error' | 'warning';
  line: number | undefined;
}

export const TRY_PLOT = graphql(
  `query ($input: TryPlotInput!) {
    tryPlot(input: $input) {
      userErrors { code message path } warnings { code message path } actions { key }
      story { plotCheck { problems { ...Problem } warnings { ...Problem } skipped } }
    }
  }`,
  [PROBLEM],
);
type Trial = ResultOf<typeof TRY_PLOT>['tryPlot'];

const MURDER_FIELD_OF_VERB: Record<string, string> = {
  FRAMED: 'framedSuspect',
  WITNESSED: 'witnesses',
  DISCOVERED: 'detective',
  ALLIED_WITH: 'accomplices',
};

/** The line of the first action concerned that the file has, else of the first character. */
function lineOf(
  file: PlotFile,
  trial: Trial,
  { actions, characters }: Problem,
): number | undefined {
  const actionPaths = actions.map(({ key, verb }) => {
    const index = trial.actions.findIndex((action) => action.key === key);
    return index < file.input.actions.length
      ? ['actions', index]
      : ['murder', MURDER_FIELD_OF_VERB[verb] ?? 'killer'];
  });
  const characterPaths = characters.map(({ name, aliases }) => [
    'characters',
    file.input.characters.findIndex((listed) =>
      [name, ...aliases].map(foldName).includes(foldName(listed.name)),
    ),
  ]);
  return [...actionPaths, ...characterPaths].map((path) => file.lineOf(path)).find(Boolean);
}

/** What is wrong with the input and with the plot, in the order of the file's lines. */
export function remarksOf(trial: Trial, file: PlotFile | undefined): Remark[] {
  const ofInput = (
    severity: Remark['severity'],
    { code, message, path }: Trial['warnings'][0],
  ) => ({
    line: file?.lineOf(path),
    severity,
    code,
    message,
  });
  const ofPlot = (severity: Remark['severity'], problem: Problem) => ({
    line: file && lineOf(file, trial, problem),
    severity,
    code: problem.code,
    message: problem.message,
    passages: problem.passages,
  });
  const { problems = [], warnings = [] } = trial.story?.plotCheck ?? {};
  return [
    ...trial.userErrors.map((error) => ofInput('error', error)),
    ...problems.map((problem) => ofPlot('error', problem)),
    ...trial.warnings.map((warning) => ofInput('warning', warning)),
    ...warnings.map((warning) => ofPlot('warning', warning)),
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
