import type { BookChapter } from '../../book/book.js';
import type { Doc, Stage } from '../../doc/doc.js';
import type { KnownCharacter, Reading } from '../../reader.js';
import { castStage } from '../../stages/cast/find-cast.js';
import { claimsStage } from '../../stages/claims/write-claims.js';
import { disclosuresStage } from '../../stages/disclosures/find-disclosures.js';
import { feelingsStage } from '../../stages/feelings/find-feelings.js';
import { identitiesStage } from '../../stages/identities/join-identities.js';
import { meetingsStage } from '../../stages/meetings/find-meetings.js';
import { pairsStage } from '../../stages/pairs/read-pairs.js';
import { narrationStage, pronounsStage } from '../../stages/pronouns/resolve-pronouns.js';
import { rolesStage, relativesStage } from '../../stages/roles/evidence.js';
import { speakersStage } from '../../stages/speakers/attribute-speech.js';
import { tokensStage } from '../../stages/tokens/analyse.js';
import { workStage } from '../../stages/work/occupations.js';
import { runStages } from './pipeline.js';

/** Whom each name, speech and pronoun belongs to. It is repeated as more becomes known. */
const ROUND = [narrationStage, speakersStage, pronounsStage];

export const STAGES: readonly Stage[] = [
  tokensStage,
  castStage,
  ...ROUND,
  rolesStage,
  identitiesStage,
  ...ROUND,
  rolesStage,
  // Knowing the family tells who "her mother" is, and so who spoke.
  relativesStage,
  ...ROUND,
  feelingsStage,
  meetingsStage,
  workStage,
  pairsStage,
  claimsStage,
  disclosuresStage,
];

export function newDoc(
  chapters: readonly BookChapter[],
  known: readonly KnownCharacter[] = [],
): Doc {
  return { chapters, known, stagesDone: 0 };
}

export function readingOf({ cast = [], claims = [], disclosures }: Doc): Reading {
  return {
    cast: cast.map((person) => {
      const mentions: Record<number, number> = {};
      for (const { sentence } of person.mentions)
        mentions[sentence.chapter] = (mentions[sentence.chapter] ?? 0) + 1;
      const sameAs = disclosures?.get(person);
      return { id: person.id, names: person.names, mentions, ...(sameAs && { sameAs }) };
    }),
    claims,
  };
}

/** Reads an English book by rule, with no network. The same chapters give the same reading. */
export async function readLocally(
  chapters: readonly BookChapter[],
  known?: readonly KnownCharacter[],
): Promise<Reading> {
  return readingOf(await runStages(STAGES, newDoc(chapters, known)));
}
