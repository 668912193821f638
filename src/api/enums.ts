import { registerEnumType } from 'type-graphql';
import type { Dimension } from '../domain/dimensions.js';
import type { Stance } from '../domain/event-kinds.js';
import type { Basis, Origin } from '../domain/provenance.js';
import type { Role } from '../domain/roles.js';
import { inverseTie, TIES } from '../domain/ties.js';
import type { Verb } from '../domain/verbs.js';
import type { RelationshipOrder } from '../domain/view/filters/relationships.js';
import { JOINED_KINDS, RELATIONSHIP_TYPES, type SubjectKind } from '../domain/vocabulary.js';
import { spelt } from '../domain/wording.js';
import type { JobStatus } from '../store/job-store.js';

/** Registers an enum from its values' descriptions. A value's name is the value in capitals. */
export function describedEnum<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): Record<string, Value> {
  const named = (Object.keys(values) as Value[]).map(
    (value) => [value.toUpperCase().replaceAll('-', '_'), value] as const,
  );
  const members = Object.fromEntries(named);
  const valuesConfig = Object.fromEntries(
    named.map(([member, value]) => [member, { description: values[value] }]),
  );
  registerEnumType(members, { name, description, valuesConfig });
  return members;
}

export const RelationshipTypeEnum = describedEnum(
  'RelationshipType',
  'Decided by the kinds of the two subjects.',
  Object.fromEntries(
    RELATIONSHIP_TYPES.map((type) => [type, `From ${JOINED_KINDS[type].map(spelt).join(' to ')}.`]),
  ),
);

export const TieEnum = describedEnum(
  'Tie',
  'Source is the … of target. Each has an inverse, which the other direction shows. May gain values.',
  Object.fromEntries(
    TIES.map((tie) => [
      tie,
      `Source is the ${spelt(tie)}, and target the ${spelt(inverseTie(tie))}.`,
    ]),
  ),
);

export const DimensionEnum = describedEnum<Dimension>(
  'Dimension',
  'An aspect of strength. In each, -1 is hostile and 1 devoted.',
  {
    POLITICAL: 'Alliance and opposition. Fades fastest.',
    PERSONAL: 'Liking and love.',
    MENTOR: 'Between teacher and student.',
    RIVAL: 'Between competitors. Bitter rivals are negative.',
    FAMILY: 'Between kin. Fades slowest.',
  },
);

export const SubjectKindEnum = describedEnum<SubjectKind>('SubjectKind', 'What a subject is.', {
  CHARACTER: 'A person, or anyone who acts as one.',
  CONCEPT: 'An idea, such as land reform or honour.',
  ENTITY: 'A thing, a place or a body, such as a house or a company.',
});

export const BasisEnum = describedEnum<Basis>(
  'Basis',
  'How an interaction follows from its quote.',
  {
    STATED: 'The narration states it.',
    SAID: 'A character says it, and may be wrong.',
    INFERRED: 'It is inferred, and the quote does not state it.',
    CO_PRESENCE: 'The two merely appear together.',
  },
);

export const OriginEnum = describedEnum<Origin>(
  'Origin',
  'How an interaction came in. May gain values.',
  {
    DIRECT: 'Through `ingest`.',
    LOCAL_READER: 'From the built-in reader.',
    LLM_READER: 'From a language model.',
    IMPORTED: 'From a row of a table, through `importStory`.',
  },
);

export const RelationshipOrderEnum = describedEnum<RelationshipOrder>(
  'RelationshipOrder',
  'What comes first in a list of relationships.',
  {
    MOST_FELT: 'The largest strength, whether good or bad.',
    WARMEST: 'The highest strength.',
    COLDEST: 'The lowest strength.',
    ATTITUDE: 'The highest attitude.',
    PROXIMITY: 'The highest proximity.',
    MOST_RECENT: 'The latest interaction.',
  },
);

export const JobStatusEnum = describedEnum<JobStatus>('JobStatus', 'Where a job stands.', {
  QUEUED: 'Waiting for its turn.',
  RUNNING: 'Under way, or interrupted and about to resume.',
  DONE: 'The ledger is written. Vectors may still be following.',
  FAILED: 'Stopped, for the reason in `error`.',
  CANCELLED: 'Stopped on request. The chapters done so far stay.',
});

export const RoleEnum = describedEnum<Role>('Role', 'A part in a mystery. May gain values.', {
  KILLER: 'Kills.',
  VICTIM: 'Is killed.',
  ACCOMPLICE: 'Helps the killer.',
  WITNESS: 'Sees something.',
  BETRAYER: 'Betrays.',
  BETRAYED: 'Is betrayed.',
  ALLY: 'Joins with another.',
  DETECTIVE: 'Finds things out.',
  SUSPECT: 'Is suspected.',
  FRAMED_SUSPECT: 'Is made to look guilty.',
  BYSTANDER: 'Has no part in it.',
  OTHER: 'A role that is not in this list. `roleDetails` has its word.',
});

export const ActionVerbEnum = describedEnum<Verb>(
  'ActionVerb',
  'What an action does. May gain values.',
  {
    KILLED: 'Makes the actor a KILLER, and the target a VICTIM.',
    FRAMED: 'Makes the target a FRAMED_SUSPECT.',
    WITNESSED:
      'Makes the actor a WITNESS. With a victim as target, or none, it claims the sight of a killing.',
    BETRAYED: 'Makes the actor a BETRAYER, and the target BETRAYED.',
    ALLIED_WITH: 'Makes each an ALLY.',
    DISCOVERED: 'Makes the actor a DETECTIVE.',
    PRESENT: 'Only places the actor.',
    EXONERATED: 'The actor clears the target.',
  },
);

export const StanceEnum = describedEnum<Stance>('Stance', 'Where someone stands on a topic.', {
  SUPPORT: 'For.',
  OPPOSE: 'Against.',
  NEUTRAL: 'Neither.',
});
