import { Args, ArgsType, Field, FieldResolver, Resolver, Root } from 'type-graphql';
import type { ExportFormat } from '../../exchange/export-story.js';
import { Costs } from '../cost.js';
import { describedEnum } from '../enums.js';
import { ExportPage } from '../types/export.type.js';
import { StoryType } from '../types/story.type.js';

const ExportFormatEnum = describedEnum<ExportFormat>('ExportFormat', 'A kind of file.', {
  JSONL: 'The whole ledger, without loss. It is refused for a story that is read `asOf` a moment.',
  GEXF: 'The network, for Gephi.',
  CSV: 'A row for each interaction.',
  CSV_NODES: "A row for each subject: Gephi's table of nodes.",
  CSV_EDGES: "A row for each direction of a relationship: Gephi's table of edges.",
});

@ArgsType()
class ExportArgs {
  @Field(() => ExportFormatEnum, { defaultValue: 'JSONL', description: 'What to write.' })
  format!: ExportFormat;

  @Field(() => String, { nullable: true, description: "The previous page's `endCursor`." })
  after?: string | null;
}

@Resolver(() => StoryType)
export class ExportResolver {
  @FieldResolver(() => ExportPage, { description: 'The story as a file.' })
  @Costs(200_000)
  async export(
    @Root() { view }: StoryType,
    @Args(() => ExportArgs) { format, after }: ExportArgs,
  ): Promise<ExportPage> {
    const { exportStory } = await import('../../exchange/export-story.js');
    const { text, notice, next } = exportStory(view, format, after);
    return { text, notice, pageInfo: { hasNextPage: next !== undefined, endCursor: next } };
  }
}
