import { Field, Int, ObjectType } from 'type-graphql';
import { type Evidence, isVerified } from '../../domain/evidence/evidence.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { ChapterType } from './chapter.type.js';

@ObjectType('Evidence', { description: 'The passage that proves something.' })
export class EvidenceType {
  @Field(() => String, { description: "The chapter's own words where verified, else as given." })
  readonly quote = this.evidence.quote;

  @Field(() => ChapterType, { nullable: true, description: 'Null where none was named or found.' })
  readonly chapter =
    this.evidence.chapter === undefined
      ? undefined
      : new ChapterType(this.view, this.evidence.chapter);

  @Field(() => Boolean, {
    description: 'True when quote is exactly chapter.text.slice(start, end), in UTF-16 code units.',
  })
  readonly verified = isVerified(this.evidence);

  @Field(() => Boolean, {
    description:
      "True for the writer's own note, or words spoken in play, which the text does not have.",
  })
  readonly offPage = this.evidence.offPage ?? false;

  @Field(() => Int, {
    nullable: true,
    description: 'Where the quote starts. Null unless verified.',
  })
  readonly start = this.evidence.start;

  @Field(() => Int, {
    nullable: true,
    description: 'Where the quote ends, exclusive. Null unless verified.',
  })
  readonly end = this.start === undefined ? undefined : this.start + this.quote.length;

  constructor(
    private readonly view: StoryView,
    private readonly evidence: Evidence,
  ) {}
}

@ObjectType('ChainLink', { description: 'One step of an inference.' })
export class ChainLinkType {
  @Field(() => String, { description: 'What this step establishes.' })
  reason!: string;

  @Field(() => EvidenceType, { description: 'The passage that it rests on.' })
  evidence!: EvidenceType;
}
