import { z } from 'zod';
import { REVISION_KINDS } from '../../domain/ledger/correction-entries.js';
import type {
  ChainLink,
  Entry,
  InteractionContent,
  RevealedAttribute,
  RevealedDescription,
} from '../../domain/ledger/entries.js';
import type {
  Description,
  PromptTrace,
  LostCorrection,
  RedraftReport,
  RejectedClaim,
  RevisedPair,
  SeriesBook,
} from '../../domain/ledger/reading-entries.js';
import { BASES, ORIGINS } from '../../domain/provenance.js';
import { type Verb, VERBS } from '../../domain/verbs.js';
import * as is from './value-shapes.js';
import { type Checks, chapter, count, flag, key, keys, shape, text } from './value-shapes.js';

const level = z.int().min(1).max(5).optional();
const origin = z.enum(ORIGINS);
const recorded = { id: key, recordedAt: is.instant };
const correcting = { ...recorded, reason: text.optional(), origin: origin.optional() };
const template = { model: text, templateId: text, templateVersion: count.max(2 ** 30) };
const renumbering = { moves: is.dictionary(is.chapterKey, chapter), dropped: z.array(chapter) };
const weighed = {
  revealedIn: chapter.optional(),
  importance: is.share.optional(),
  emotionalImpact: is.signedShare.optional(),
  tags: is.texts.optional(),
  knownTo: keys.optional(),
};

const content: Checks<InteractionContent> = {
  source: key,
  target: key,
  label: text,
  reasoning: text,
  context: text,
  evidence: is.evidence,
  at: is.moment,
  confidence: is.share,
  attitude: level,
  proximity: level,
  mutual: flag,
  dimension: is.dimension.optional(),
  tie: is.tie.optional(),
  tieWord: text.optional(),
  ends: z.array(is.tie).optional(),
  basis: z.enum(BASES).optional(),
  chain: z.array(shape<ChainLink>({ reason: text, evidence: is.evidence })).optional(),
  prompt: shape<PromptTrace>({
    ...template,
    promptHash: text,
    chunkHash: text,
    issuedAt: is.instant,
    isRepair: flag,
  }).optional(),
  awaits: z.enum(['EVIDENCE', 'REVIEW']).optional(),
  ...weighed,
};

/** Any field may change, and null removes one that an interaction can do without. */
const changes = z.strictObject(
  Object.fromEntries(
    Object.entries<z.ZodType>(content).map(([field, check]) => [
      field,
      check instanceof z.ZodOptional ? check.nullable() : check.optional(),
    ]),
  ),
);

const revisedPairs = z.array(
  shape<RevisedPair>({
    source: text,
    target: text,
    added: count,
    removed: count,
    tiesBefore: z.array(is.tie),
    ties: z.array(is.tie),
    unverified: is.texts,
  }),
);

const factor = z.strictObject({
  character: key,
  position: is.stance,
  strength: z.number(),
  influence: z.number(),
});

const FIELDS: { [Type in Entry['type']]: Checks<Omit<Extract<Entry, { type: Type }>, 'type'>> } = {
  subject: {
    key,
    kind: is.kind,
    names: z.array(is.revealedName),
    leads: flag,
    attributes: z
      .array(shape<RevealedAttribute>({ name: text, value: text, revealedIn: chapter }))
      .optional(),
    description: shape<RevealedDescription>({ text, revealedIn: chapter }).optional(),
    revealedIn: chapter.optional(),
  },
  chapter: {
    number: chapter,
    title: text.optional(),
    text,
    day: is.day.optional(),
    mentions: is.dictionary(key, count.max(1e7)).optional(),
  },
  interaction: { ...recorded, ...content, origin, silent: flag },
  action: {
    ...recorded,
    actor: key,
    verb: z.enum(Object.keys(VERBS) as Verb[]),
    target: key.optional(),
    at: is.moment,
    location: text.optional(),
    motive: text.optional(),
    planted: text.optional(),
    origin: origin.optional(),
    evidence: is.evidence.optional(),
    revealedIn: chapter.optional(),
  },
  event: {
    ...recorded,
    ...weighed,
    givenId: text.optional(),
    kind: text,
    at: is.moment,
    parts: z.array(z.strictObject({ name: text, keys })),
    topic: text.min(1).optional(),
    stance: is.stance.optional(),
    content: text.optional(),
    reason: text.optional(),
    adjustment: z.strictObject({ dimension: is.dimension, change: z.number() }).optional(),
    decision: z
      .strictObject({ base: is.stance, influence: z.number(), factors: z.array(factor) })
      .optional(),
    silent: flag,
  },
  advance: { at: is.moment },
  roles: {
    subject: key,
    roles: z.array(is.role),
    apparentMotive: text.optional(),
    revealedIn: chapter,
  },
  amendment: { ...correcting, target: key, changes },
  retraction: { ...correcting, target: key },
  'tie-end': {
    ...correcting,
    source: key,
    target: key,
    tie: is.tie,
    at: is.moment,
    revealedIn: chapter.optional(),
  },
  sharing: {
    ...correcting,
    target: key,
    knownTo: keys,
    at: is.moment,
    revealedIn: chapter.optional(),
  },
  'kind-change': { ...correcting, subject: key, kind: is.kind },
  merge: { ...correcting, subject: key, into: key, revealedIn: chapter },
  rename: { ...correcting, subject: key, name: text.min(1), revealedIn: chapter },
  removal: { ...correcting, subject: key, members: keys.min(1) },
  split: {
    ...correcting,
    subject: key,
    members: keys.min(1),
    names: z.array(is.revealedName).min(1),
    interactions: keys,
    mentions: is.dictionary(is.chapterKey, count.max(1e7)),
  },
  'role-removal': { ...correcting, subject: key, members: keys, role: is.role },
  'detail-removal': {
    ...correcting,
    subject: key,
    members: keys,
    alias: text.optional(),
    attribute: text.optional(),
    isDescription: flag,
  },
  revision: {
    ...correcting,
    kind: z.enum(REVISION_KINDS),
    chapter: chapter.optional(),
    title: text,
    count,
    awaitsModel: flag,
    back: z.strictObject(renumbering),
  },
  series: { books: z.array(shape<SeriesBook>({ title: text, firstChapter: chapter })) },
  undo: { correction: key },
  anchor: { target: key, quote: text, evidence: is.evidence },
  purge: { target: key, promptHash: text.optional() },
  erased: {},
  settings: { change: is.settingsChange },
  request: { requestId: text, bodyDigest: text, interactions: keys, actions: keys },
  redraft: { ...renumbering, superseded: keys },
  book: {
    filename: text,
    fileDigest: text,
    job: text.optional(),
    report: shape<RedraftReport>({
      appeared: revisedPairs,
      changed: revisedPairs,
      lostEvidence: revisedPairs,
      lostCorrections: z
        .array(
          shape<LostCorrection>({ key, source: text, target: text, chapter: chapter.optional() }),
        )
        .optional(),
    }).optional(),
  },
  'model-reading': {
    ...template,
    revealedIn: chapter,
    textDigest: text,
    summary: text,
    rejected: z.array(
      shape<RejectedClaim>({ list: text, claim: text, reason: text, promptHash: text }),
    ),
    mentions: is.dictionary(key, count.max(1e7)).optional(),
    descriptions: z.array(shape<Description>({ subject: key, text })).optional(),
    narrator: key.optional(),
    hasCrime: flag,
  },
  answer: { model: text, promptHash: text, issuedAt: is.instant, text },
};

const SHAPES = new Map<unknown, z.ZodType>(
  Object.entries(FIELDS).map(([type, fields]) => [type, z.strictObject({ type: text, ...fields })]),
);

/** Why a value is not an entry of the stored format, if it is not. */
export function flawOf(value: unknown): string | undefined {
  const type = (value as { type?: unknown } | null)?.type;
  const entryShape = SHAPES.get(type);
  if (!entryShape) return `There is no entry of the type ${JSON.stringify(type)}.`;
  const [issue] = entryShape.safeParse(value).error?.issues ?? [];
  return issue && `${[type, ...issue.path].map(String).join('.')}: ${issue.message}.`;
}
