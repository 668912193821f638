import { inverseTie, type Tie } from '../../../domain/ties.js';
import { getOrCreate } from '../../../platform/collections.js';
import type { Cue } from '../../doc/cue.js';
import type { Layers } from '../../doc/doc.js';
import { chapterOf, tell, type Finding, type Step } from '../../doc/finding.js';
import { LIKELY } from '../../doc/meeting.js';
import { certaintyOf, citing, type JudgedPassage } from '../../doc/passage.js';
import { pairKey, type Person } from '../../doc/person.js';
import { isNovel } from '../../doc/text.js';

/** One reason to think that `from` is the `kind` of the other, or feels so towards them. */
export interface Sign extends Step {
  readonly source: 'model' | 'cue' | 'rule' | 'statement' | 'feeling' | 'talk';
  readonly from: Person;
  readonly kind: Tie | 'warm' | 'cold' | 'grave' | 'romance' | 'talk';
  readonly weight: number;
  readonly revealedIn?: number;
  readonly passage?: JudgedPassage;
  readonly cue?: Cue;
  readonly finding?: Finding;
}

export interface PairEvidence {
  readonly people: readonly [Person, Person];
  readonly isOfNovel: boolean;
  readonly signs: Sign[];
  /** The chapter of each passage in which both figure. */
  readonly together: number[];
}

/** The sign as said of `holder`: "B is the child of A" is "A is the parent of B". */
export function tieFrom(holder: Person, { source, from, kind }: Sign): Tie | undefined {
  if (source === 'feeling' || source === 'talk') return undefined;
  return from === holder ? (kind as Tie) : inverseTie(kind as Tie);
}

export type Sources = Pick<
  Layers,
  'text' | 'passages' | 'cues' | 'proposals' | 'roles' | 'feelings' | 'meetings'
>;

/** All that bears on what each pair are to each other, by pair. */
export function gatherEvidence({
  text,
  passages,
  cues,
  proposals,
  roles,
  feelings,
  meetings,
}: Sources): Map<string, PairEvidence> {
  const pairs = new Map<string, PairEvidence>();
  const of = (a: Person, b: Person) =>
    getOrCreate(pairs, pairKey(a, b), (): PairEvidence => ({
      people: [a, b],
      isOfNovel: isNovel(text),
      signs: [],
      together: [],
    }));
  const add = (finding: Finding, source: Sign['source'], kind: Sign['kind']) => {
    const { source: from, target, cited, reason, confidence: weight, revealedIn } = finding;
    of(from, target).signs.push({ source, from, kind, weight, cited, reason, revealedIn, finding });
  };
  for (const passage of passages) {
    const { a, b, ties } = passage;
    const cited = citing(passage, a);
    const [ofA, ofB] = [certaintyOf(a, passage), certaintyOf(b, passage)];
    const certainty = Math.sqrt(ofA[0] * ofA[1] * ofB[0] * ofB[1]);
    const reason = tell`The way that ${a} and ${b} figure here suggests it.`;
    of(a, b).together.push(chapterOf({ cited }));
    for (const [kind, chance] of ties)
      of(a, b).signs.push({
        source: 'model',
        from: a,
        kind,
        weight: chance * certainty,
        cited,
        reason,
        passage,
      });
  }
  for (const cue of cues) {
    const { holder: from, owner, tie: kind, chance: weight, cited } = cue;
    const reason = tell`“${cited[0].text}” points to it.`;
    of(from, owner).signs.push({ source: 'cue', from, kind, weight, cited, reason, cue });
  }
  for (const finding of [...proposals.values()].flat())
    if (finding.tie && finding.tie !== 'ACQUAINTANCE') add(finding, 'rule', finding.tie);
  for (const { holder: from, owner, role, strength: weight, cited, reason } of roles.cases.flatMap(
    ({ statements }) => statements,
  ))
    of(from, owner).signs.push({
      source: 'statement',
      from,
      kind: role.tie,
      weight,
      cited,
      reason,
    });
  for (const { finding, sense } of feelings) {
    add(finding, 'feeling', finding.attitude! > 3 ? 'warm' : 'cold');
    if (sense.grave) add(finding, 'feeling', 'grave');
    if (sense.romance && sense.romance !== 'refused') add(finding, 'feeling', 'romance');
  }
  for (const meeting of [...meetings.values()].flat())
    if (meeting.confidence >= LIKELY) add(meeting, 'talk', 'talk');
  return pairs;
}
