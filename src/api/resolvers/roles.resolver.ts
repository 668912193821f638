import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { hasRole, partOf } from '../../domain/plot/parts.js';
import type { Role } from '../../domain/roles.js';
import { planRoleRemoval } from '../../domain/writes/roles.js';
import type { Context } from '../context.js';
import { RoleEnum } from '../enums.js';
import { RemoveRoleInput } from '../inputs/plot.input.js';
import { correct, Input, StoryMutation } from '../mutate.js';
import { RoleDetail } from '../types/cast.type.js';
import { CorrectionPayload } from '../types/payload.type.js';
import { CharacterType } from '../types/subject.type.js';

@Resolver(() => CharacterType)
export class RolesResolver {
  @FieldResolver(() => [RoleEnum], {
    description: 'Those declared or implied by actions so far, the primary one first.',
  })
  roles(@Root() { view, subject }: CharacterType): Role[] {
    return [...new Set(partOf(view, subject).roles.map(({ role }) => role))];
  }

  @FieldResolver(() => RoleEnum, {
    nullable: true,
    description: 'The first of the latest declaration, else the weightiest implied. Null for none.',
  })
  primaryRole(@Root() { view, subject }: CharacterType) {
    return partOf(view, subject).roles[0]?.role;
  }

  @FieldResolver(() => [RoleDetail], {
    description: 'The same as `roles`, with their words and chapters.',
  })
  roleDetails(@Root() { view, subject }: CharacterType): readonly RoleDetail[] {
    return partOf(view, subject).roles;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Why they might be thought to have done it, if given.',
  })
  apparentMotive(@Root() { view, subject }: CharacterType) {
    return partOf(view, subject).apparentMotive;
  }

  @FieldResolver(() => Boolean, {
    description: 'A killer or an accomplice, as far as is revealed.',
  })
  isGuilty(@Root() { view, subject }: CharacterType) {
    return hasRole(view, subject, 'KILLER', 'ACCOMPLICE');
  }

  @FieldResolver(() => Boolean, { description: 'A suspect or framed, as far as is revealed.' })
  isImplicated(@Root() { view, subject }: CharacterType) {
    return hasRole(view, subject, 'SUSPECT', 'FRAMED_SUSPECT');
  }

  @StoryMutation(() => CorrectionPayload, 'Takes a declared role away from a character.')
  removeRole(@Ctx() context: Context, @Input(() => RemoveRoleInput) input: RemoveRoleInput) {
    return correct(context, input, (draft) => planRoleRemoval(draft, input));
  }
}
