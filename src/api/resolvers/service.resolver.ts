import { Arg, Authorized, Ctx, Query, Resolver } from 'type-graphql';
import { RELATIONSHIP_TYPES, type RelationshipType } from '../../domain/vocabulary.js';
import { VERSION } from '../../platform/version.js';
import type { Context } from '../context.js';
import { RelationshipTypeEnum } from '../enums.js';
import { anyKey } from '../permissions.js';
import { Access, ServiceInfo } from '../types/service.type.js';
import { Vocabulary, vocabularyOf } from '../types/vocabulary.type.js';

@Resolver()
export class ServiceResolver {
  @Authorized(anyKey)
  @Query(() => ServiceInfo, { description: 'What this service runs on.' })
  service(@Ctx() { service }: Context): ServiceInfo {
    const { store, embeddingModel, readings } = service;
    return { version: VERSION, store: store.kind, embeddingModel, chatModel: readings.model };
  }

  @Authorized(anyKey)
  @Query(() => Access, { description: 'What the caller may do.' })
  access(@Ctx() { grant }: Context): Access {
    return grant;
  }

  @Authorized(anyKey)
  @Query(() => [Vocabulary], {
    description:
      'The words for attitude and proximity. Case is ignored, and a space or underscore equals a hyphen.',
  })
  vocabulary(
    @Arg('type', () => RelationshipTypeEnum, { nullable: true, description: 'Default: all six.' })
    type?: RelationshipType | null,
  ): Vocabulary[] {
    return (type ? [type] : RELATIONSHIP_TYPES).map(vocabularyOf);
  }
}
