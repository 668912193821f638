import type { GraphQLResolveInfo } from 'graphql';
import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  Info,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { ExportFormat } from '../../exchange/export-story.js';
import type { Context } from '../context.js';
import { describedEnum } from '../enums.js';
import { PageInfo } from '../pages.js';
import { StoryType } from '../types/story.type.js';

const ExportFormatEnum = describedEnum<ExportFormat>('ExportFormat', 'A kind of file.', {
  JSONL: 'The whole ledger, without loss. It is refused for a story that is read `asOf` a moment.',
  GEXF: 'The network, for Gephi.',
  CSV: 'A row for each interaction.',
  CSV_NODES: "A row for each subject: Gephi's table of nodes.",
  CSV_EDGES: "A row for each direction of a relationship: Gephi's table of edges.",
});

/** It works through the whole story, so one answer may hold only a few. */
const EXPORT_COST = 200_000;

@ArgsType()
class ExportArgs {
  @Field(() => ExportFormatEnum, { defaultValue: 'JSONL', description: 'What to write.' })
  format!: ExportFormat;

  @Field(() => String, { nullable: true, description: "The previous page's `endCursor`." })
  after?: string | null;
}

@ObjectType({ description: 'A piece of a file. Only JSONL comes in several.' })
class ExportPage {
  @Field(() => String, { description: 'Join the pages, and save them as UTF-8.' })
  text!: string;

  @Field(() => String, { nullable: true, description: 'What the format could not hold, if any.' })
  notice?: string;

  @Field(() => PageInfo, { description: 'How to go on. All pages show the revision of the first.' })
  pageInfo!: PageInfo;
}

@Resolver(() => StoryType)
export class ExportResolver {
  @FieldResolver(() => ExportPage, { description: 'The story as a file.' })
  async export(
    @Root() { view }: StoryType,
    @Args(() => ExportArgs) { format, after }: ExportArgs,
    @Ctx() { budget }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<ExportPage> {
    budget.spend(EXPORT_COST, info);
    const { exportStory } = await import('../../exchange/export-story.js');
    const { text, notice, next } = exportStory(view, format, after);
    return { text, notice, pageInfo: { hasNextPage: next !== undefined, endCursor: next } };
  }
}
