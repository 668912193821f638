import type { BookChapter } from '../book/book.js';
import type { CastMember, Claim, KnownCharacter } from '../reader.js';
import type { Bond, Case } from './bond.js';
import type { EarlyFamily, Family } from './family.js';
import type { Cue, CueVerdict, MarkedScene } from './cue.js';
import type { Feeling } from './feeling.js';
import type { Finding } from './finding.js';
import type { Meeting } from './meeting.js';
import type { JudgedPassage, Verdict } from './passage.js';
import type { Entity, Person } from './person.js';
import type { RolePhrase } from './role.js';
import type { MarkedStretch, StretchVerdict } from './stretch.js';
import type { Text } from './text.js';

/** What the book's words for roles, such as "her sister", say about who is what to whom. */
export interface Roles {
  readonly phrases: readonly RolePhrase[];
  readonly cases: readonly Case[];
  readonly family: Family;
  readonly socialBonds: readonly Bond[];
}

/** All that can be known of a book. A layer that is `true` lies on the tokens and speeches of `text`. */
export interface Layers {
  readonly chapters: readonly BookChapter[];
  readonly known: readonly KnownCharacter[];
  readonly text: Text;
  readonly cast: readonly Person[];
  readonly entities: readonly Entity[];
  readonly genders: true;
  readonly narration: true;
  readonly speakers: true;
  readonly pronouns: true;
  readonly referents: true;
  /** Empty where the passage model does not run. */
  readonly passages: readonly JudgedPassage[];
  readonly cues: readonly Cue[];
  /** What the reading had to leave out. */
  readonly notices: readonly string[];
  readonly roles: Roles;
  /** The family, once it is sure enough to tell who "her mother" is. */
  readonly relatives: Family;
  readonly earlyFamilies: readonly EarlyFamily[];
  readonly proposedFeelings: readonly Feeling[];
  /** Every feeling that was weighed, believed or not, with the chance that its quote bears it out. */
  readonly hints: readonly Finding[];
  readonly feelings: readonly Feeling[];
  /** By pair, in reading order. */
  readonly meetings: ReadonlyMap<string, readonly Meeting[]>;
  readonly workBonds: readonly Bond[];
  /** By pair: the feelings, and the ties that the rules propose. */
  readonly proposals: ReadonlyMap<string, readonly Finding[]>;
  /** The same, with the ties that are believed. */
  readonly decisions: ReadonlyMap<string, readonly Finding[]>;
  /** Those that are inferred for a whole story, where no claim has one. */
  readonly attitudes: readonly Finding[];
  readonly findings: readonly Finding[];
  readonly claims: readonly Claim[];
  readonly disclosures: ReadonlyMap<Person, CastMember['sameAs']>;
}

export type Layer = keyof Layers;

/** Plain data, with no class or function in it, so that it can be saved. */
export interface Doc extends Partial<Layers> {
  /** How many stages of the list have run. */
  readonly stagesDone: number;
}

/** What a stage may use besides the doc. */
export interface Tools {
  /** Has the passage model judge marked passages. Undefined where it does not run. */
  judge(this: void, passages: readonly string[]): Promise<readonly Verdict[] | undefined>;
  /** The same for the cue model. */
  findCues(
    this: void,
    scenes: readonly MarkedScene[],
  ): Promise<readonly (readonly CueVerdict[])[] | undefined>;
  /** The same for the referent model. */
  findReferents(
    this: void,
    stretches: readonly MarkedStretch[],
  ): Promise<readonly StretchVerdict[] | undefined>;
  /** Told of each chapter that the slowest stage has finished. */
  onChapter?(this: void, chapter: number): void;
}

export interface Stage<Needs extends Layer = Layer, Gives extends Layer = Layer> {
  readonly name: string;
  readonly requires: readonly Needs[];
  readonly assigns: readonly Gives[];
  run(
    doc: Doc & Pick<Layers, Needs>,
    tools?: Tools,
  ): Pick<Layers, Gives> | Promise<Pick<Layers, Gives>>;
}

/** Has the compiler hold `run` to what the stage declares. */
export function defineStage<Needs extends Layer, Gives extends Layer>(
  stage: Stage<Needs, Gives>,
): Stage {
  return stage as unknown as Stage;
}
