import {
  Arg,
  Args,
  ArgsType,
  Authorized,
  Ctx,
  Field,
  FieldResolver,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { placeOf } from '../../domain/plot/plot.js';
import type { Verb } from '../../domain/verbs.js';
import { planActionRetraction } from '../../domain/writes/actions.js';
import type { Draft } from '../../domain/writes/draft.js';
import { planIngest } from '../../domain/writes/ingest.js';
import { addMurder, planMurder } from '../../domain/writes/murder.js';
import type { Context } from '../context.js';
import { Costs } from '../cost.js';
import { ActionVerbEnum } from '../enums.js';
import { PlotMurderInput, RetractActionInput } from '../inputs/plot.input.js';
import { TryPlotInput } from '../inputs/try-plot.input.js';
import {
  correct,
  createdBy,
  INPUT,
  Input,
  mutate,
  type Outcome,
  StoryMutation,
} from '../mutate.js';
import { PageArgs, paginate } from '../pages.js';
import { wholeStoryReader } from '../permissions.js';
import { ActionConnection, actionNodes, ActionType } from '../types/action.type.js';
import { CorrectionPayload, WritePayload } from '../types/payload.type.js';
import { PlotCheckType } from '../types/plot-check.type.js';
import { StoryType } from '../types/story.type.js';
import { SubjectType } from '../types/subject.type.js';

@ArgsType()
class ActionsArgs extends PageArgs {
  @Field(() => [ActionVerbEnum], { nullable: true, description: 'With any of these verbs.' })
  verbs?: Verb[] | null;

  @Field(() => String, { nullable: true, description: 'With this subject as actor or target.' })
  involving?: string | null;

  @Field(() => String, { nullable: true, description: 'At this place, ignoring case.' })
  location?: string | null;
}

@ObjectType({
  description: 'The answer to writing or trying a plot. Ask its story for `plotCheck`.',
})
class PlotPayload extends WritePayload {
  @Field(() => [ActionType], {
    description: "The request's actions, in its order; a murder's come last.",
  })
  actions!: ActionType[];

  @Field(() => [SubjectType], {
    description: 'Subjects that this request created, so that a misspelt name shows.',
  })
  created!: SubjectType[];
}

function plotPayload({ written, ...payload }: Outcome<readonly string[]>): PlotPayload {
  return {
    ...payload,
    actions: written ? actionNodes(written.view, written.result) : [],
    created: createdBy(written),
  };
}

@Resolver(() => StoryType)
export class PlotResolver {
  @FieldResolver(() => ActionConnection, { description: 'The timeline of the plot, oldest first.' })
  actions(
    @Root() { view }: StoryType,
    @Args(() => ActionsArgs) { verbs, involving, location, ...page }: ActionsArgs,
  ) {
    const members = involving == null ? undefined : (view.find(involving)?.members ?? []);
    const actions = view
      .actions()
      .filter(
        (action) =>
          (verbs?.includes(action.verb) ?? true) &&
          (members?.some((key) => key === action.actor || key === action.target) ?? true) &&
          (location == null || placeOf({ location }) === placeOf(action)),
      );
    return paginate(
      actions,
      page,
      ({ id }) => id,
      (action) => new ActionType(view, action),
    );
  }

  @FieldResolver(() => PlotCheckType, { description: 'The holes in what shows of the plot.' })
  @Costs(5_000)
  plotCheck(@Root() { view }: StoryType) {
    return new PlotCheckType(view);
  }

  @Authorized(wholeStoryReader)
  @Query(() => PlotPayload, {
    description: 'A story as it would be with this plot. Nothing is stored.',
  })
  @Costs(10_000)
  async tryPlot(
    @Ctx() context: Context,
    @Arg('input', () => TryPlotInput, { ...INPUT, description: 'The plot.' }) input: TryPlotInput,
  ): Promise<PlotPayload> {
    const plan = (draft: Draft) => [
      ...planIngest(draft, input).actions,
      ...(input.murder ? addMurder(draft, ['murder'], input.murder) : []),
    ];
    return plotPayload(await mutate(context, input, plan, { dryRun: true }));
  }

  @StoryMutation(
    () => PlotPayload,
    'Writes the actions of a murder: alliances, the killing, its witnesses, the framing, the discovery. Creates the story on first use.',
  )
  async plotMurder(
    @Ctx() context: Context,
    @Input(() => PlotMurderInput) input: PlotMurderInput,
  ): Promise<PlotPayload> {
    return plotPayload(
      await mutate(context, input, (draft) => planMurder(draft, input), {
        createsStory: true,
      }),
    );
  }

  @StoryMutation(() => CorrectionPayload, 'Withdraws an action, and the roles that it implies.')
  retractAction(
    @Ctx() context: Context,
    @Input(() => RetractActionInput) input: RetractActionInput,
  ) {
    return correct(context, input, (draft) => planActionRetraction(draft, input));
  }
}
