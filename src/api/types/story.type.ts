import { Arg, Args, Field, ID, Int, ObjectType } from 'type-graphql';
import { booksOf } from '../../domain/books.js';
import { hasRole } from '../../domain/plot/parts.js';
import { searchNames } from '../../domain/search-names.js';
import { hasAttributes } from '../../domain/view/filters/subjects.js';
import type { Subject } from '../../domain/view/roster.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { titleOf } from '../../domain/view/summary.js';
import type { SubjectKind } from '../../domain/vocabulary.js';
import {
  CharactersArgs,
  InteractionsArgs,
  RelationshipsArgs,
  SubjectsArgs,
} from '../inputs/filter.input.js';
import { connectionOf, PageArgs, paginate } from '../pages.js';
import { BookType, ChapterConnection, ChapterType } from './chapter.type.js';
import {
  InteractionConnection,
  interactionNode,
  InteractionType,
  pageOfInteractions,
} from './interaction.type.js';
import { MomentType } from './moment.type.js';
import {
  pageOfRelationships,
  RelationshipConnection,
  RelationshipNode,
} from './relationship.type.js';
import { SettingsType } from './settings.type.js';
import {
  CharacterConnection,
  CharacterType,
  ConceptConnection,
  ConceptType,
  EntityConnection,
  EntityType,
  subjectNode,
  SubjectType,
} from './subject.type.js';

const NAME = {
  description:
    'A key, id, name or alias, ignoring case. One that fits several is an error that lists them.',
};
const BY_NAME = {
  nullable: true,
  description: 'Null for a name that is unknown, or not yet revealed.',
};
const BY_PROMINENCE = { description: 'Most prominent first.' };

@ObjectType('Story', { description: 'A story as it stood at one moment.' })
export class StoryType {
  constructor(readonly view: StoryView) {}

  @Field(() => ID, {
    description: 'Equals `key` at the present, and differs for each `asOf` and `knownBy`.',
  })
  readonly id = this.view.ledger.story + this.view.lens.idSuffix;

  @Field(() => ID, { description: 'Chosen by whoever first wrote to it, and never changes.' })
  readonly key = this.view.ledger.story;

  @Field(() => String, { description: 'As configured or read from the book, else the key.' })
  readonly title = titleOf(this.view.ledger);

  @Field(() => MomentType, { description: 'The moment read, to which strength has decayed.' })
  get at() {
    return new MomentType(this.view, { day: this.view.lens.day, at: this.view.lens.asOf });
  }

  @Field(() => SettingsType, { description: 'How time runs and strength fades.' })
  get settings() {
    return new SettingsType(this.view);
  }

  @Field(() => Int, {
    description: "The last chapter's number, whatever the moment, so that a slider can be drawn.",
  })
  readonly chapterCount = this.view.ledger.extent.lastChapter ?? 0;

  @Field(() => [BookType], {
    description: 'The books of a series, in order. Their chapters are numbered straight through.',
  })
  get books(): BookType[] {
    return booksOf(this.view.ledger).filter(
      ({ firstChapter }) => firstChapter <= this.view.lens.chapter,
    );
  }

  @Field(() => ChapterConnection, { description: 'Those read so far, in order.' })
  chapters(@Args(() => PageArgs) page: PageArgs) {
    return paginate(
      this.view.chapterNumbers(),
      page,
      (number) => number,
      (number) => new ChapterType(this.view, number),
    );
  }

  @Field(() => ChapterType, {
    nullable: true,
    description: 'Null for one that is unknown, or not yet read.',
  })
  chapter(
    @Arg('number', () => Int, { description: 'From 1. What precedes chapter 1 is 0.' })
    number: number,
  ) {
    return this.view.chapterNumbers().includes(number)
      ? new ChapterType(this.view, number)
      : undefined;
  }

  @Field(() => CharacterConnection, BY_PROMINENCE)
  characters(@Args(() => CharactersArgs) { role, attributes, ...page }: CharactersArgs) {
    return this.pageOfSubjects(
      'CHARACTER',
      page,
      (character) =>
        hasAttributes(character, attributes) && (!role || hasRole(this.view, character, role)),
    );
  }

  @Field(() => ConceptConnection, BY_PROMINENCE)
  concepts(@Args(() => SubjectsArgs) page: SubjectsArgs) {
    return this.pageOfSubjects('CONCEPT', page);
  }

  @Field(() => EntityConnection, BY_PROMINENCE)
  entities(@Args(() => SubjectsArgs) page: SubjectsArgs) {
    return this.pageOfSubjects('ENTITY', page);
  }

  @Field(() => CharacterType, BY_NAME)
  character(@Arg('name', () => String, NAME) name: string) {
    return this.lookUp(name, 'CHARACTER');
  }

  @Field(() => ConceptType, BY_NAME)
  concept(@Arg('name', () => String, NAME) name: string) {
    return this.lookUp(name, 'CONCEPT');
  }

  @Field(() => EntityType, BY_NAME)
  entity(@Arg('name', () => String, NAME) name: string) {
    return this.lookUp(name, 'ENTITY');
  }

  @Field(() => SubjectType, BY_NAME)
  subject(@Arg('name', () => String, NAME) name: string) {
    return this.lookUp(name);
  }

  @Field(() => RelationshipNode, {
    nullable: true,
    description: 'Null when nothing is recorded between the two, in either direction.',
  })
  relationship(
    @Arg('source', () => String, NAME) source: string,
    @Arg('target', () => String, NAME) target: string,
  ) {
    const [from, to] = [this.view.find(source), this.view.find(target)];
    const relationship = from && to && this.view.relationship(from, to);
    return relationship && new RelationshipNode(this.view, relationship);
  }

  @Field(() => RelationshipConnection, {
    description: 'Each direction that has an entry of its own; most strongly felt first.',
  })
  relationships(@Args(() => RelationshipsArgs) args: RelationshipsArgs) {
    return pageOfRelationships(this.view, this.view.edgesAmong(this.view.subjects()), args);
  }

  @Field(() => InteractionConnection, { description: 'Oldest first.' })
  interactions(@Args(() => InteractionsArgs) args: InteractionsArgs) {
    return pageOfInteractions(this.view, this.view.interactions(), args);
  }

  @Field(() => InteractionType, {
    nullable: true,
    description: 'Null for one that is unknown, retracted or not yet revealed.',
  })
  interaction(
    @Arg('id', () => ID, { description: 'Its key or id.' }) id: string,
    @Arg('orRetracted', () => Boolean, {
      defaultValue: false,
      description: 'Also finds a retracted one.',
    })
    orRetracted: boolean,
  ) {
    return interactionNode(this.view, id, orRetracted);
  }

  private lookUp(name: string, kind?: SubjectKind) {
    const subject = this.view.find(name, kind);
    return subject && subjectNode(this.view, subject);
  }

  private pageOfSubjects(
    kind: SubjectKind,
    { search, ...page }: SubjectsArgs,
    keeps: (subject: Subject) => boolean = () => true,
  ) {
    const kept = this.view.subjects(kind).filter(keeps);
    return paginate(
      search == null ? kept : searchNames(search, kept),
      page,
      ({ key }) => key,
      (subject) => subjectNode(this.view, subject),
    );
  }
}

@ObjectType({ description: 'A story whose ledger cannot be read, or does not fit in memory.' })
class DamagedStory {
  @Field(() => ID, { description: 'For `deleteStory`.' })
  key!: string;

  @Field(() => String, { description: 'What is wrong, and what to do.' })
  message!: string;
}

@ObjectType({ description: 'One page of a list.' })
export class StoryConnection extends connectionOf<StoryType>('ReadableStory', () => StoryType) {
  @Field(() => [DamagedStory], {
    description:
      "This page's stories that `nodes` must leave out. That is found when a story is first loaded.",
  })
  damaged!: DamagedStory[];
}
