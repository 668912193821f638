import { Min } from 'class-validator';
import { Args, ArgsType, Field, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { selectRelationships } from '../../domain/view/filters/relationships.js';
import { hasAttributes } from '../../domain/view/filters/subjects.js';
import type { SubjectKind } from '../../domain/vocabulary.js';
import { SubjectKindEnum } from '../enums.js';
import { RelationshipFilter } from '../inputs/filter.input.js';
import { AttributeInput } from '../inputs/story.input.js';
import { Graph } from '../types/network.type.js';
import { RelationshipNode } from '../types/relationship.type.js';
import { StoryType } from '../types/story.type.js';
import { subjectNode } from '../types/subject.type.js';

@ArgsType()
class GraphArgs {
  @Field(() => Int, {
    nullable: true,
    description: 'Only this many of the most prominent. Default: all.',
  })
  @Min(0)
  top?: number | null;

  @Field(() => [SubjectKindEnum], { nullable: true, description: 'Only nodes of these kinds.' })
  kinds?: SubjectKind[] | null;

  @Field(() => [AttributeInput], {
    nullable: true,
    description: 'Only nodes that have all of these.',
  })
  attributes?: AttributeInput[] | null;

  @Field(() => RelationshipFilter, { nullable: true, description: 'Which edges to keep.' })
  where?: RelationshipFilter | null;
}

@Resolver(() => StoryType)
export class GraphResolver {
  @FieldResolver(() => Graph, { description: 'The whole network in one answer.' })
  graph(
    @Root() { view }: StoryType,
    @Args(() => GraphArgs) { top, kinds, attributes, where }: GraphArgs,
  ): Graph {
    const subjects = view
      .subjects()
      .filter(
        (subject) => (kinds?.includes(subject.kind) ?? true) && hasAttributes(subject, attributes),
      )
      .slice(0, top ?? undefined);
    return {
      nodes: subjects.map((subject) => subjectNode(view, subject)),
      edges: selectRelationships(view, view.edgesAmong(subjects), where ?? {}, 'MOST_FELT').map(
        (edge) => new RelationshipNode(view, edge),
      ),
    };
  }
}
