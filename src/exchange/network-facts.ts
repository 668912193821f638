import { DIMENSIONS } from '../domain/dimensions.js';
import { isVerified } from '../domain/evidence/evidence.js';
import { foldName } from '../domain/names.js';
import { levelWord } from '../domain/view/description.js';
import type { Relationship } from '../domain/view/relationship.js';
import type { Subject } from '../domain/view/roster.js';
import type { StoryView } from '../domain/view/story-view.js';
import { joinList } from './lists.js';

export type Facts = Readonly<Record<string, string | number | boolean | undefined>>;

/** Ours, and those that Gephi or the GEXF writer would take for a node's looks. */
const TAKEN =
  /^(?:id|key|label|name|kind|aliases|prominence|x|y|z|size|color|shape|thickness|__proto__)$/;
/** Gephi drops an edge that weighs nothing. */
const MIN_WEIGHT = 0.01;

const rounded = (value: number) => Number(value.toFixed(6));

export function nodeFacts(view: StoryView, subject: Subject): Facts {
  const attributes = subject.attributes.map(({ name, value }) => {
    const form = foldName(name);
    return [TAKEN.test(form) ? `attribute ${form}` : form, value] as const;
  });
  return {
    label: subject.name,
    kind: subject.kind,
    aliases: joinList(subject.aliases),
    prominence: view.prominenceOf(subject),
    ...Object.fromEntries(attributes),
  };
}

export function edgeFacts(edge: Relationship): Facts {
  const { bond, type, values } = edge;
  const { label, evidence } = bond.latestOwn ?? {};
  return {
    label,
    weight: rounded(Math.max(MIN_WEIGHT, Math.abs(edge.strength()))),
    strength: rounded(edge.strength()),
    tie: bond.ties[0],
    attitude: levelWord(type, 'attitude', bond.attitude),
    proximity: levelWord(type, 'proximity', bond.proximity),
    interactions: bond.history.length,
    chapter: evidence?.chapter,
    quote: evidence?.quote,
    verified: evidence && isVerified(evidence),
    ...Object.fromEntries(DIMENSIONS.map((name) => [name.toLowerCase(), rounded(values[name])])),
    formerTie: bond.formerTies[0],
    offPage: evidence?.offPage,
  };
}
