import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { StoreKind } from '../../store/store.js';
import { describedEnum } from '../enums.js';

const StoreKindEnum = describedEnum<StoreKind>('StoreKind', 'Where stories are kept.', {
  embedded: 'One SQLite file in the data folder.',
  neo4j: 'A Neo4j database.',
});

@ObjectType({ description: 'What this service runs on.' })
export class ServiceInfo {
  @Field(() => String, { description: "StoryGraph's version." })
  version!: string;

  @Field(() => StoreKindEnum, { description: 'Where stories are kept.' })
  store!: StoreKind;

  @Field(() => String, { description: 'The model that new vectors are made with.' })
  embeddingModel!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The model that the LLM reader asks by default. Null if none is set up.',
  })
  chatModel?: string;
}

@ObjectType({ description: "What the caller's API key allows. Without keys, that is everything." })
export class Access {
  @Field(() => Boolean, { description: 'Whether mutations are allowed.' })
  canWrite!: boolean;

  @Field(() => [ID], { nullable: true, description: 'The stories that it is for. Null for all.' })
  stories?: readonly string[];

  @Field(() => Int, {
    nullable: true,
    description: 'Nothing from a later chapter shows, whatever `asOf` asks. Null for no such cap.',
  })
  lastChapter?: number;
}
