import type { Evidence } from '../evidence/evidence.js';
import { groundEvidence } from '../evidence/ground.js';
import { type Nullable, pickPresent, omitNullish } from '../fields.js';
import { isOnlySentiment } from '../labels.js';
import type { InteractionContent } from '../ledger/entries.js';
import { interactionFields } from '../ledger/interaction-fields.js';
import type { MomentRequest } from '../time.js';
import {
  levelOfWord,
  nounOf,
  type RelationshipType,
  type Scale,
  typeBetween,
  typeFromTo,
  wordOfLevel,
} from '../vocabulary.js';
import type { Draft, Path } from './draft.js';
import type { MomentResolver } from './moments.js';
import { revelationOf } from './revelation.js';
import { checkKnowers } from './secrets.js';

type Named = 'source' | 'target' | 'label' | 'reasoning' | 'context';

/** An interaction as a caller or a reader gives it: with names, words and an unchecked quote. */
export interface InteractionRequest
  extends
    Pick<InteractionContent, Named>,
    Nullable<Omit<InteractionContent, Named | 'evidence' | 'at'>> {
  readonly evidence: Pick<Evidence, 'quote'> & Nullable<Omit<Evidence, 'quote'>>;
  readonly at?: MomentRequest | null;
  readonly attitudeWord?: string | null;
  readonly proximityWord?: string | null;
  /** Stands in for the evidence, unchecked. No input of the API has it. */
  readonly grounded?: Evidence;
}

const KEPT_AS_GIVEN = interactionFields('plain', 'given', 'reader');

function checkPair(draft: Draft, path: Path, request: InteractionRequest) {
  const [source, target] = (['source', 'target'] as const).map((part) =>
    draft.attempt([...path, part], () => draft.roster.find(request[part])),
  );
  if (!source || !target) return undefined;
  const type = typeBetween(source.kind, target.kind);
  if (source.key === target.key) {
    draft.refuse(
      [...path, 'target'],
      'SELF_RELATIONSHIP',
      `Source and target are both ${source.name}. An interaction needs two subjects.`,
    );
  } else if (!typeFromTo(source.kind, target.kind)) {
    draft.refuse(
      [...path, 'target'],
      'UNSUPPORTED_PAIRING',
      `No relationship runs from ${nounOf(source.kind)} (${source.name}) to ${nounOf(target.kind)} (${target.name}). Swap source and target for ${type}.`,
    );
  }
  if (request.tie && type !== 'has_relationship_with') {
    draft.refuse(
      [...path, 'tie'],
      'INVALID_INPUT',
      `A tie joins two characters, and this is ${type}. Leave it out.`,
    );
  }
  if (request.tieWord != null && !request.tie)
    draft.refuse(
      [...path, 'tieWord'],
      'INVALID_INPUT',
      'A tieWord refines a tie. Give the tie too.',
    );
  if (request.mutual && source.kind !== target.kind) {
    draft.refuse(
      [...path, 'mutual'],
      'INVALID_INPUT',
      `${type} runs one way only, so it cannot be mutual.`,
    );
  }
  return { source: source.key, target: target.key, type };
}

function checkLevel(
  draft: Draft,
  path: Path,
  request: InteractionRequest,
  scale: Scale,
  type: RelationshipType | undefined,
): number | undefined {
  const [level, word, wordPath] = [
    request[scale],
    request[`${scale}Word`],
    [...path, `${scale}Word`],
  ];
  // The range is the same for every type, so it can be checked even where the pair is in doubt.
  const meant =
    level == null
      ? undefined
      : draft.attempt([...path, scale], () => wordOfLevel(type ?? 'relates_to', scale, level));
  const spelt =
    word == null || !type
      ? undefined
      : draft.attempt(wordPath, () => levelOfWord(type, scale, word));
  if (meant && spelt && spelt !== level) {
    draft.refuse(
      wordPath,
      'LEVEL_MISMATCH',
      `The ${scale} ${level} means "${meant}", but the word given is "${word}". Give one of the two.`,
    );
  }
  return level ?? spelt;
}

export function checkEvidence(
  draft: Draft,
  path: Path,
  { evidence: given, at, revealedIn }: Pick<InteractionRequest, 'evidence' | 'at' | 'revealedIn'>,
  grounded: Evidence | undefined,
): Evidence | undefined {
  const evidence =
    grounded ??
    draft.attempt([...path, 'evidence', 'quote'], () =>
      groundEvidence(
        draft.ledger,
        { ...omitNullish(given), quote: given.quote },
        at?.chapter ?? undefined,
      ),
    );
  if (revealedIn != null && revealedIn < (evidence?.chapter ?? 0)) {
    draft.refuse(
      [...path, 'revealedIn'],
      'INVALID_MOMENT',
      `It cannot be revealed in chapter ${revealedIn}, before its quote in chapter ${evidence?.chapter}.`,
    );
  }
  return evidence;
}

/** Notes every problem of the request. Its subjects must exist by now. */
export function checkInteraction(
  draft: Draft,
  path: Path,
  request: InteractionRequest,
  moments: MomentResolver,
  grounded = request.grounded,
): InteractionContent | undefined {
  const problemsBefore = draft.problems.length;
  const { label, reasoning, context } = request;
  const pair = checkPair(draft, path, request);
  if (isOnlySentiment(label)) {
    draft.refuse(
      [...path, 'label'],
      'VAGUE_LABEL',
      `"${label}" is only a sentiment, which the attitude already gives. Say what passes between the two, such as "Secret Alliance" or "Unrequited Love".`,
    );
  }
  const attitude = checkLevel(draft, path, request, 'attitude', pair?.type);
  const proximity = checkLevel(draft, path, request, 'proximity', pair?.type);
  const evidence = checkEvidence(draft, path, request, grounded);
  const at = moments.fix([...path, 'at'], request.at, evidence?.chapter);
  const knownTo = checkKnowers(draft, [...path, 'knownTo'], request.knownTo);
  if (!pair || !evidence || !at || draft.problems.length > problemsBefore) return undefined;
  const revealedIn = revelationOf(draft, { revealedIn: request.revealedIn, at, evidence });
  return {
    source: pair.source,
    target: pair.target,
    label,
    reasoning,
    context,
    evidence,
    at,
    confidence: request.confidence ?? 1,
    ...omitNullish({ attitude, proximity, revealedIn, knownTo }),
    ...pickPresent(request, KEPT_AS_GIVEN),
    ...(request.mutual && { mutual: true }),
    ...(request.tags && request.tags.length > 0 && { tags: [...new Set(request.tags)] }),
  };
}
