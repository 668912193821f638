import type { BookChapter } from '../../book/book.js';
import type { Doc, Stage, Tools } from '../../doc/doc.js';
import type { Entity } from '../../doc/person.js';
import { PassageModel } from '../../models/passage-model.js';
import type { CastMember, KnownCharacter, Reading } from '../../reader.js';
import { entitiesStage } from '../../stages/cast/entities.js';
import { castStage } from '../../stages/cast/find-cast.js';
import { claimsStage } from '../../stages/claims/write-claims.js';
import { cuesStage } from '../../stages/cues/find-cues.js';
import { disclosuresStage } from '../../stages/disclosures/find-disclosures.js';
import { feelingsStage } from '../../stages/feelings/find-feelings.js';
import { weighingStage } from '../../stages/feelings/weigh-feelings.js';
import { gendersStage } from '../../stages/genders/choose-genders.js';
import { identitiesStage } from '../../stages/identities/join-identities.js';
import { samePeopleStage } from '../../stages/identities/join-same-people.js';
import { meetingsStage } from '../../stages/meetings/find-meetings.js';
import { tiesStage } from '../../stages/pairs/decide-ties.js';
import { attitudesStage } from '../../stages/pairs/infer-attitudes.js';
import { notesStage } from '../../stages/pairs/notes.js';
import { pairsStage } from '../../stages/pairs/read-pairs.js';
import { passagesStage } from '../../stages/passages/judge-passages.js';
import { narrationStage, pronounsStage } from '../../stages/pronouns/resolve-pronouns.js';
import { referentsStage } from '../../stages/referents/choose-referents.js';
import { earlyFamiliesStage, rolesStage, relativesStage } from '../../stages/roles/evidence.js';
import { speakersStage } from '../../stages/speakers/attribute-speech.js';
import { tokensStage } from '../../stages/tokens/analyse.js';
import { workStage } from '../../stages/work/occupations.js';
import { runStages } from './pipeline.js';

/** Whom each name, speech and pronoun belongs to. It is repeated as more becomes known. */
const ROUND = [narrationStage, speakersStage, pronounsStage];

export const STAGES: readonly Stage[] = [
  tokensStage,
  castStage,
  entitiesStage,
  gendersStage,
  ...ROUND,
  rolesStage,
  identitiesStage,
  samePeopleStage,
  ...ROUND,
  rolesStage,
  // Knowing the family tells who "her mother" is, and so who spoke.
  relativesStage,
  ...ROUND,
  referentsStage,
  passagesStage,
  rolesStage,
  cuesStage,
  earlyFamiliesStage,
  feelingsStage,
  weighingStage,
  meetingsStage,
  workStage,
  pairsStage,
  tiesStage,
  attitudesStage,
  notesStage,
  claimsStage,
  disclosuresStage,
];

export function newDoc(
  chapters: readonly BookChapter[],
  known: readonly KnownCharacter[] = [],
): Doc {
  return { chapters, known, stagesDone: 0 };
}

function memberOf({ id, names, mentions: tokens }: Entity): CastMember {
  const mentions: Record<number, number> = {};
  for (const { sentence } of tokens)
    mentions[sentence.chapter] = (mentions[sentence.chapter] ?? 0) + 1;
  return { id, names, mentions };
}

export function readingOf({
  cast = [],
  entities = [],
  claims = [],
  disclosures,
  notices,
}: Doc): Reading {
  return {
    cast: cast.map((person) => {
      const sameAs = disclosures?.get(person);
      return { ...memberOf(person), ...(sameAs && { sameAs }) };
    }),
    entities: entities.map(memberOf),
    claims,
    notices,
  };
}

const model = new PassageModel();

/** Reads an English book, with no network. The same chapters give the same reading. */
export async function readLocally(
  chapters: readonly BookChapter[],
  known?: readonly KnownCharacter[],
  onChapter?: Tools['onChapter'],
): Promise<Reading> {
  const tools: Tools = {
    judge: (passages) => model.judge(passages),
    findCues: (scenes) => model.findCues(scenes),
    findReferents: (stretches) => model.findReferents(stretches),
    onChapter,
  };
  return readingOf(await runStages(STAGES, newDoc(chapters, known), tools));
}
