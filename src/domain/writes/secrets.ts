import { type Nullable, omitNullish } from '../fields.js';
import { searchableById } from '../ledger/ledger.js';
import type { MomentRequest } from '../time.js';
import { keyOfId } from '../view/ids.js';
import { nounOf } from '../vocabulary.js';
import type { Draft, Path } from './draft.js';
import { MomentResolver } from './moments.js';
import { requireSubject } from './named-subjects.js';
import { revelationOf } from './revelation.js';

type Names = readonly string[] | null | undefined;

export const usesOfKnowers = (path: Path, names: Names) =>
  names?.map((name, index) => ({ name, path: [...path, 'knownTo', index] })) ?? [];

/** Their keys, or undefined for what is no secret. */
export function checkKnowers(draft: Draft, path: Path, names: Names): string[] | undefined {
  const keys = names?.flatMap((name, index) => {
    const own = [...path, index];
    const subject =
      draft.attempt(own, () => draft.roster.find(name)) ?? requireSubject(draft, own, name);
    if (subject && subject.kind !== 'CHARACTER')
      draft.refuse(
        own,
        'KIND_CONFLICT',
        `${subject.name} is ${nounOf(subject.kind)}, and only characters know things.`,
      );
    return subject?.key ?? [];
  });
  return keys && [...new Set(keys)];
}

interface SharingRequest extends Nullable<{
  at: MomentRequest;
  revealedIn: number;
  reason: string;
}> {
  readonly secret: string;
  readonly with: readonly string[];
}

export function planSharing(draft: Draft, request: SharingRequest): void {
  const { ledger } = draft;
  const secret =
    searchableById(ledger, keyOfId(request.secret)) ??
    ledger.events.find(({ givenId }) => givenId === request.secret);
  if (!secret)
    draft.refuse(
      ['secret'],
      'INTERACTION_NOT_FOUND',
      `This story has no standing interaction or event "${request.secret}".`,
    );
  else if (!secret.knownTo)
    draft.refuse(['secret'], 'INVALID_INPUT', 'It has no knownTo, so everyone knows it already.');
  const knownTo = checkKnowers(draft, ['with'], request.with)!;
  const at = new MomentResolver(draft).fix(['at'], request.at);
  if (!secret || !at || draft.problems.length > 0) return;
  draft.correct(request.reason, {
    type: 'sharing',
    target: secret.id,
    knownTo,
    at,
    ...omitNullish({ revealedIn: revelationOf(draft, { revealedIn: request.revealedIn, at }) }),
  });
}
