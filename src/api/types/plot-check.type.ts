import { Field, ObjectType } from 'type-graphql';
import { checkPlot, type PlotProblem } from '../../domain/plot/check-plot.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { describedEnum } from '../enums.js';
import { actionNodes, ActionType } from './action.type.js';
import { EvidenceType } from './evidence.type.js';
import { CharacterType } from './subject.type.js';

const SeverityEnum = describedEnum<PlotProblem['severity']>(
  'Severity',
  'How much a plot problem matters.',
  {
    ERROR: 'The plot cannot be so.',
    WARNING: 'It can, but a reader may stumble.',
  },
);

@ObjectType('PlotProblem', { description: 'A hole in the plot.' })
class PlotProblemType {
  @Field(() => String, { description: 'Stable, from the table in docs/guides/plots.md.' })
  readonly code: string;

  @Field(() => SeverityEnum, { description: 'How much it matters.' })
  readonly severity: PlotProblem['severity'];

  @Field(() => Boolean, {
    description:
      'Whether it is that something is missing. Before the end, that may only be yet to come.',
  })
  readonly isOmission: boolean;

  @Field(() => String, { description: 'A sentence for the writer.' })
  readonly message: string;

  @Field(() => [CharacterType], { description: 'Those concerned.' })
  readonly characters: CharacterType[];

  @Field(() => [ActionType], { description: 'The actions concerned, the one most at fault first.' })
  readonly actions: ActionType[];

  @Field(() => [EvidenceType], { description: 'The passages concerned.' })
  readonly passages: EvidenceType[];

  constructor(
    view: StoryView,
    {
      code,
      severity,
      isOmission = false,
      message,
      characters,
      deeds = [],
      passages = [],
    }: PlotProblem,
  ) {
    this.code = code;
    this.severity = severity;
    this.isOmission = isOmission;
    this.message = message;
    this.characters = characters
      .filter(({ kind }) => kind === 'CHARACTER')
      .map((character) => new CharacterType(view, character));
    this.actions = actionNodes(
      view,
      deeds.map(({ id }) => id),
    );
    this.passages = [...deeds.flatMap(({ evidence }) => evidence ?? []), ...passages].map(
      (evidence) => new EvidenceType(view, evidence),
    );
  }
}

@ObjectType('PlotCheck', { description: 'What the rules of plot find.' })
export class PlotCheckType {
  @Field(() => [PlotProblemType], {
    description: 'Errors only; warnings have a field of their own.',
  })
  readonly problems: PlotProblemType[];

  @Field(() => [PlotProblemType], { description: 'What is possible, but deserves a look.' })
  readonly warnings: PlotProblemType[];

  @Field(() => [String], {
    description:
      'Codes of the rules that had nothing to check, so that silence is not taken for a pass.',
  })
  readonly skipped: readonly string[];

  constructor(view: StoryView) {
    const { errors, warnings, skipped } = checkPlot(view);
    this.problems = errors.map((problem) => new PlotProblemType(view, problem));
    this.warnings = warnings.map((problem) => new PlotProblemType(view, problem));
    this.skipped = skipped;
  }
}
