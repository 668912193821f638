import { Field, Int, ObjectType } from 'type-graphql';
import type { Role } from '../../domain/roles.js';
import { RoleEnum } from '../enums.js';
import { connectionOf } from '../pages.js';
import { CharacterType } from './subject.type.js';

@ObjectType({ description: 'How often a chapter mentions a character.' })
export class Mentions {
  @Field(() => Int, { description: "The chapter's number." })
  chapter!: number;

  @Field(() => Int, { description: 'At least 1.' })
  count!: number;
}

@ObjectType({ description: 'Two characters who may be one. Its fields fit `mergeCharacters`.' })
class Duplicate {
  @Field(() => CharacterType, { description: 'The less prominent.' })
  character!: CharacterType;

  @Field(() => CharacterType, { description: 'The more prominent.' })
  into!: CharacterType;

  @Field(() => String, { description: 'Why they look alike.' })
  reason!: string;
}

export const DuplicateConnection = connectionOf<Duplicate>('Duplicate', () => Duplicate);

@ObjectType({ description: 'A role that a character has.' })
export class RoleDetail {
  @Field(() => RoleEnum, { description: 'Which.' })
  role!: Role;

  @Field(() => String, { nullable: true, description: 'For OTHER, the word that was given.' })
  word?: string;

  @Field(() => Int, {
    nullable: true,
    description:
      'The chapter from which it shows. Null if it follows from an action that has none.',
  })
  revealedIn?: number;

  @Field(() => Boolean, { description: 'Whether it only follows from an action.' })
  isImplied!: boolean;
}
