import { Field, Float, ObjectType } from 'type-graphql';
import { PageInfo } from '../pages.js';
import { EventType } from './event.type.js';
import { InteractionType } from './interaction.type.js';
import { PassageType } from './passage.type.js';

@ObjectType({ description: 'An interaction that matches.' })
class SearchHit {
  @Field(() => Float, { description: 'For ordering within one search.' })
  score!: number;

  @Field(() => InteractionType, { description: 'What was found.' })
  interaction!: InteractionType;
}

@ObjectType()
abstract class SearchPage {
  @Field(() => PageInfo, { description: 'How to go on.' })
  pageInfo!: PageInfo;

  @Field(() => Boolean, {
    description: 'False when the model could not be had, and only words were matched.',
  })
  byMeaning!: boolean;

  @Field(() => Boolean, {
    description:
      'False when even the best hit is no more like the query than an unrelated text is.',
  })
  fitsWell!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'Why this answer may be less than it could be. Null when all is well.',
  })
  notice?: string;
}

@ObjectType({ description: 'One page of a search.' })
export class SearchHitConnection extends SearchPage {
  @Field(() => [SearchHit], { description: 'Best first.' })
  nodes!: SearchHit[];
}

@ObjectType({ description: 'An event that matches.' })
class EventHit {
  @Field(() => Float, { description: 'For ordering within one search.' })
  score!: number;

  @Field(() => EventType, { description: 'What was found.' })
  event!: EventType;
}

@ObjectType({ description: 'One page of a search of events.' })
export class EventHitConnection extends SearchPage {
  @Field(() => [EventHit], { description: 'Best first.' })
  nodes!: EventHit[];
}

@ObjectType({ description: 'A passage that matches.' })
class PassageHit {
  @Field(() => Float, { description: 'For ordering within one search.' })
  score!: number;

  @Field(() => PassageType, { description: 'What was found.' })
  passage!: PassageType;
}

@ObjectType({ description: "One page of a search of the story's text." })
export class PassageHitConnection extends SearchPage {
  @Field(() => [PassageHit], { description: 'Best first.' })
  nodes!: PassageHit[];
}
