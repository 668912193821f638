import { formerTie } from '../../../../domain/wording.js';
import { pairId } from '../pair-id.js';
import type { Graph } from '../queries.js';
import { strengthWord, tiePhrase } from '../words.js';

interface End {
  readonly key: string;
  /** How this end feels about the other. */
  strength: number;
  tieWord?: string | null;
}

/** Both directions of a pair, drawn as one edge. */
export interface Bond {
  readonly id: string;
  readonly ends: readonly [End, End];
  readonly label?: string | null;
}

const CLOSE_TIE =
  /^(?:father|mother|parent|son|daughter|child|brother|sister|sibling|husband|wife|spouse|lover)$/;
const COUPLE = /^(?:husband|wife|spouse|lover)$/;
/** A pair that is colder than this, both ways together, are enemies. */
const ENMITY = -0.1;
const EDGES_PER_NODE = 2;
/** So few make no tangle, so a small map is filled up to this. */
const MIN_EDGES = 20;
const EDGES_IN_FOCUS = 12;

const isTelling = (tieWord?: string | null) => Boolean(tieWord) && tieWord !== 'acquaintance';

/** A tie that has ended says more than none. */
function wordOf({ tieWord, formerTies }: Pick<Graph['edges'][number], 'tieWord' | 'formerTies'>) {
  return isTelling(tieWord) || !formerTies[0] ? tieWord : formerTie(formerTies[0]);
}

export const warmthOf = ({ ends: [a, b] }: Bond) => (a.strength + b.strength) / 2;

export const isEnmity = (bond: Bond) => warmthOf(bond) < ENMITY;

export const joins = ({ ends }: Bond, key: string) => ends.some((end) => end.key === key);

/** How much a pair matters: by feeling either way, and by being close kin. */
export function weightOf({ ends: [a, b] }: Bond): number {
  const tie = CLOSE_TIE.test(a.tieWord ?? '') ? 0.35 : isTelling(a.tieWord) ? 0.15 : 0;
  return tie + (Math.abs(a.strength) + Math.abs(b.strength)) / 2;
}

/** The weightiest first. */
export function bondsOf({ edges }: Graph): Bond[] {
  const bonds = new Map<string, Bond>();
  for (const edge of edges) {
    const { source, target, strength, label, reverse } = edge;
    const id = pairId({ source, target });
    const own = { key: source.key, strength, tieWord: wordOf(edge) };
    const other = { key: target.key, strength: 0, tieWord: reverse && wordOf(reverse) };
    const known = bonds.get(id);
    if (known) Object.assign(known.ends[1], own);
    else bonds.set(id, { id, label, ends: [own, other] });
  }
  return [...bonds.values()].sort((a, b) => weightOf(b) - weightOf(a));
}

function fewForEach(bonds: readonly Bond[], most: number, needs: 'some' | 'every'): Bond[] {
  const degrees = new Map<string, number>();
  const degreeOf = ({ key }: End) => degrees.get(key) ?? 0;
  return bonds.filter(({ ends }) => {
    if (!ends[needs]((end) => degreeOf(end) < most)) return false;
    for (const end of ends) degrees.set(end.key, degreeOf(end) + 1);
    return true;
  });
}

/** All of them would be a tangle: this keeps couples, everyone's weightiest, and the sharpest enmities. */
export function mainBonds(
  bonds: readonly Bond[],
  nodeCount: number,
  perNode = EDGES_PER_NODE,
): Bond[] {
  const enmities = bonds.filter(isEnmity);
  const kept = new Set([
    ...bonds.filter(({ ends }) => COUPLE.test(ends[0].tieWord ?? '')),
    ...fewForEach(bonds, perNode, 'some'),
    ...fewForEach(enmities, 1, 'every').slice(0, Math.min(8, Math.ceil(nodeCount / 4))),
  ]);
  for (const bond of bonds) if (kept.size < MIN_EDGES) kept.add(bond);
  return bonds.filter((bond) => kept.has(bond));
}

export function bondsAround(bonds: readonly Bond[], key: string): Bond[] {
  const own = bonds.filter((bond) => joins(bond, key));
  const coldest = own.filter((bond) => warmthOf(bond) < 0).slice(0, EDGES_IN_FOCUS / 4);
  return [...new Set([...coldest, ...own])].slice(0, EDGES_IN_FOCUS);
}

/** What to write on an edge that is read from the end `from` to the other. */
export function wordsOf(bond: Bond, from: End): string {
  if (isTelling(from.tieWord)) return tiePhrase(from.tieWord!);
  const tieWord = bond.ends[0].tieWord;
  if (isTelling(tieWord)) return tieWord!;
  return bond.label ? bond.label.replace(/, by inference$/, '') : strengthWord(warmthOf(bond));
}
