import { Field, ObjectType } from 'type-graphql';
import { PageInfo } from '../pages.js';

@ObjectType({ description: 'A piece of a file. Only JSONL comes in several.' })
export class ExportPage {
  @Field(() => String, { description: 'Join the pages, and save them as UTF-8.' })
  text!: string;

  @Field(() => String, { nullable: true, description: 'What the format could not hold, if any.' })
  notice?: string;

  @Field(() => PageInfo, { description: 'How to go on. All pages show the revision of the first.' })
  pageInfo!: PageInfo;
}
