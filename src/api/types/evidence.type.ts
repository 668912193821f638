import { Field, Int, ObjectType } from 'type-graphql';
import { type Evidence, isVerified } from '../../domain/evidence/evidence.js';
import type { StoryView } from '../../domain/view/story-view.js';
import { ChapterType } from './chapter.type.js';

@ObjectType('Evidence', { description: 'The passage that proves something.' })
export class EvidenceType {
  @Field(() => String, { description: "The chapter's own words where verified, else as given." })
  readonly quote: string;

  @Field(() => ChapterType, { nullable: true, description: 'Null where none was named or found.' })
  readonly chapter?: ChapterType;

  @Field(() => Boolean, {
    description: 'True when quote is exactly chapter.text.slice(start, end), in UTF-16 code units.',
  })
  readonly verified: boolean;

  @Field(() => Int, {
    nullable: true,
    description: 'Where the quote starts. Null unless verified.',
  })
  readonly start?: number;

  @Field(() => Int, {
    nullable: true,
    description: 'Where the quote ends, exclusive. Null unless verified.',
  })
  readonly end?: number;

  constructor(view: StoryView, evidence: Evidence) {
    const { quote, chapter, start } = evidence;
    this.quote = quote;
    this.chapter = chapter === undefined ? undefined : new ChapterType(view, chapter);
    this.verified = isVerified(evidence);
    this.start = start;
    this.end = start === undefined ? undefined : start + quote.length;
  }
}

@ObjectType('ChainLink', { description: 'One step of an inference.' })
export class ChainLinkType {
  @Field(() => String, { description: 'What this step establishes.' })
  reason!: string;

  @Field(() => EvidenceType, { description: 'The passage that it rests on.' })
  evidence!: EvidenceType;
}
