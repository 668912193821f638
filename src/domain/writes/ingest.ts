import { digest } from '../../platform/digest.js';
import type { Nullable } from '../fields.js';
import type { InteractionEntry, RequestEntry } from '../ledger/entries.js';
import type { Origin } from '../provenance.js';
import type { SubjectKind } from '../vocabulary.js';
import { type ActionRequest, addActions } from './actions.js';
import { addChapters, type ChapterRequest } from './chapters.js';
import type { Draft } from './draft.js';
import { checkInteraction, type InteractionRequest } from './interactions.js';
import { MomentResolver } from './moments.js';
import { createUnknown } from './named-subjects.js';
import { foresee } from './revelation.js';
import { usesOfKnowers } from './secrets.js';
import { addRoles, type CharacterRequest } from './roles.js';
import { type Declaration, declareSubjects, type SubjectRequest } from './subjects.js';

export type IngestRequest = Nullable<{
  requestId: string;
  strict: boolean;
  silent: boolean;
  chapters: readonly ChapterRequest[];
  characters: readonly CharacterRequest[];
  concepts: readonly SubjectRequest[];
  entities: readonly SubjectRequest[];
  interactions: readonly InteractionRequest[];
  actions: readonly ActionRequest[];
}>;

/** Blind to the order of fields, and to whether an absent one is null or, for `offPage`, its default. */
function digestOfBody(request: object): string {
  const canonical = (_: string, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([name, field]) => field !== null && (name !== 'offPage' || field))
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value;
  return digest(JSON.stringify(request, canonical));
}

function declarationsOf(request: IngestRequest): Declaration[] {
  const listed = (list: 'characters' | 'concepts' | 'entities', kind: SubjectKind) =>
    (request[list] ?? []).map((subject, index) => ({ ...subject, kind, path: [list, index] }));
  return [
    ...listed('characters', 'CHARACTER'),
    ...listed('concepts', 'CONCEPT'),
    ...listed('entities', 'ENTITY'),
  ];
}

function addInteractions(
  draft: Draft,
  { interactions, strict, silent }: IngestRequest,
  origin: Origin,
): string[] {
  const requests = interactions ?? [];
  createUnknown(
    draft,
    requests.flatMap(({ source, target, knownTo }, index) => [
      { name: source, path: ['interactions', index, 'source'] },
      { name: target, path: ['interactions', index, 'target'] },
      ...usesOfKnowers(['interactions', index], knownTo),
    ]),
    strict,
  );
  const moments = new MomentResolver(draft);
  const entries = requests.flatMap((request, index): InteractionEntry | [] => {
    const content = checkInteraction(draft, ['interactions', index], request, moments);
    return content
      ? {
          type: 'interaction',
          id: draft.newId('i'),
          origin,
          recordedAt: draft.now,
          ...content,
          ...(silent && { silent }),
        }
      : [];
  });
  draft.add(entries);
  return entries.map(({ id }) => id);
}

/** Returns the ids of the request's interactions and actions, in its order. */
export function planIngest(
  draft: Draft,
  request: IngestRequest,
  origin: Origin = 'DIRECT',
): Pick<RequestEntry, 'interactions' | 'actions'> {
  const { requestId } = request;
  const earlier = requestId == null ? undefined : draft.ledger.requests.get(requestId);
  if (earlier) {
    if (earlier.bodyDigest !== digestOfBody(request)) {
      draft.refuse(
        ['requestId'],
        'REQUEST_ID_REUSED',
        `The requestId "${requestId}" was already used for a different request. Give each request its own.`,
      );
    }
    return earlier;
  }
  addChapters(draft, request.chapters ?? []);
  const declarations = declarationsOf(request);
  foresee(draft, [...declarations, ...(request.interactions ?? []), ...(request.actions ?? [])]);
  declareSubjects(draft, declarations);
  const interactions = addInteractions(draft, request, origin);
  const actions = addActions(draft, request.actions ?? [], { strict: request.strict });
  addRoles(draft, request.characters ?? []);
  if (requestId != null)
    draft.add([
      { type: 'request', requestId, bodyDigest: digestOfBody(request), interactions, actions },
    ]);
  return { interactions, actions };
}
