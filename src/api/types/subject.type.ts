import { Args, Field, ID, Int, InterfaceType, ObjectType } from 'type-graphql';
import { descriptionOf } from '../../domain/view/character-description.js';
import { interactionTest } from '../../domain/view/filters/facts.js';
import type { Subject } from '../../domain/view/roster.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { SubjectKindEnum } from '../enums.js';
import { InteractionsArgs, RelationshipsArgs } from '../inputs/filter.input.js';
import { connectionOf } from '../pages.js';
import { InteractionConnection, pageOfInteractions } from './interaction.type.js';
import { pageOfRelationships, RelationshipConnection } from './relationship.type.js';

const TYPE_NAMES = { CHARACTER: 'Character', CONCEPT: 'Concept', ENTITY: 'Entity' };

@ObjectType({ description: 'A fact to filter or colour by.' })
class Attribute {
  @Field(() => String, { description: 'Such as faction, party or state.' })
  name!: string;

  @Field(() => String, { description: 'The latest given.' })
  value!: string;
}

export const typeNameOf = ({ kind }: SubjectType): string => TYPE_NAMES[kind];

@InterfaceType('Subject', {
  description: 'A character, a concept or an entity.',
})
export abstract class SubjectType {
  @Field(() => ID, { description: 'Differs for each story and each `asOf`.' })
  get id(): string {
    return this.view.idOf(this.subject.key);
  }

  @Field(() => ID, { description: 'Your own or an opaque one. It never changes.' })
  readonly key = this.subject.key;

  @Field(() => SubjectKindEnum, { description: 'What it is.' })
  readonly kind = this.subject.kind;

  @Field(() => String, { description: 'The best of the names revealed so far.' })
  readonly name = this.subject.name;

  @Field(() => [String], { description: 'The other names revealed so far.' })
  readonly aliases = this.subject.aliases;

  constructor(
    readonly view: StoryView,
    readonly subject: Subject,
  ) {}

  @Field(() => [Attribute], { description: 'Those revealed so far.' })
  readonly attributes = this.subject.attributes;

  @Field(() => Int, {
    description: 'Mentions in the text plus interactions, actions and events, so far.',
  })
  get prominence(): number {
    return this.view.prominenceOf(this.subject);
  }

  @Field(() => RelationshipConnection, {
    description:
      'With everyone who shares an interaction or event, in either direction; most strongly felt first.',
  })
  relationships(@Args(() => RelationshipsArgs) args: RelationshipsArgs) {
    return pageOfRelationships(this.view, this.view.relationshipsOf(this.subject), args);
  }

  @Field(() => InteractionConnection, { description: 'All that it takes part in, oldest first.' })
  interactions(@Args(() => InteractionsArgs) args: InteractionsArgs) {
    const own = this.view
      .interactions()
      .filter(interactionTest(this.view, { involving: [this.key] }));
    return pageOfInteractions(this.view, own, args);
  }
}

@ObjectType('Character', {
  implements: SubjectType,
  description: 'A person, or anyone who acts as one.',
})
export class CharacterType extends SubjectType {
  @Field(() => String, {
    nullable: true,
    description: "Who they are, so far: the writer's own words, else those that a reader found.",
  })
  get description(): string | undefined {
    return descriptionOf(this.view, this.subject);
  }
}

@ObjectType('Concept', {
  implements: SubjectType,
  description: 'An idea, such as land reform or honour.',
})
export class ConceptType extends SubjectType {}

@ObjectType('Entity', {
  implements: SubjectType,
  description: 'A thing, a place or a body, such as a house or a company.',
})
export class EntityType extends SubjectType {}

export const CharacterConnection = connectionOf<CharacterType>('Character', () => CharacterType);
export const ConceptConnection = connectionOf<ConceptType>('Concept', () => ConceptType);
export const EntityConnection = connectionOf<EntityType>('Entity', () => EntityType);

export function subjectNode(view: StoryView, subject: Subject): SubjectType {
  const Type = { CHARACTER: CharacterType, CONCEPT: ConceptType, ENTITY: EntityType }[subject.kind];
  return new Type(view, subject);
}
