import { atOnce } from '../../platform/steps.js';
import { type Dimension, DIMENSIONS } from '../dimensions.js';
import { isCorrection } from '../ledger/correction-entries.js';
import { partsPlayed } from '../ledger/events/event-influences.js';
import { masksOf, type StoryEvent } from '../ledger/events/story-event.js';
import type { Interaction } from '../ledger/records.js';
import { valuesOn } from '../strength.js';
import { signOfTie } from '../ties.js';
import { dimensionOf } from './bond.js';
import { type Change, changeCausedBy } from './changes.js';
import { footprintOf } from './footprint.js';
import type { Subject } from './roster.js';
import type { StoryView } from './story-view.js';

/** A change that is known to happen, and whose values are worked out only if they are wanted. */
export interface PendingChange {
  readonly source: Subject;
  readonly target: Subject;
  readonly dimension: Dimension;
  readonly resolve: () => Change;
}

/** One for each of the dimensions, which may repeat. */
function stepsIn(
  dimensions: readonly Dimension[],
  view: StoryView,
  cause: Interaction | StoryEvent,
  source: Subject,
  target: Subject,
): PendingChange[] {
  return dimensions.map((dimension, index) => ({
    source,
    target,
    dimension,
    resolve() {
      const nth = dimensions.slice(0, index).filter((earlier) => earlier === dimension).length;
      return changeCausedBy(view.relationship(source, target)!, cause, dimension, nth);
    },
  }));
}

function dimensionsMoved(view: StoryView, cause: Interaction, source: Subject, target: Subject) {
  // Only a tie that has an opposite can clear anything, which takes the pair's record to tell.
  if (signOfTie(cause.tie) === 0) return cause.attitude === undefined ? [] : [dimensionOf(cause)];
  const influences = view.relationship(source, target)!.influences();
  return influences.filter((step) => step.cause === cause).map(({ dimension }) => dimension);
}

function* effectsOfInteraction(
  view: StoryView,
  interaction: Interaction,
): Generator<PendingChange> {
  if (!view.showsInteraction(interaction)) return;
  const [source, target] = [
    view.roster.subject(interaction.source),
    view.roster.subject(interaction.target),
  ];
  const stepsOf = (from: Subject, to: Subject) =>
    stepsIn(dimensionsMoved(view, interaction, from, to), view, interaction, from, to);
  yield* stepsOf(source, target);
  if (interaction.mutual) yield* stepsOf(target, source);
}

export function* effectsOfEvent(view: StoryView, event: StoryEvent): Generator<PendingChange> {
  const named = masksOf(event, (key) => view.roster.subject(key));
  for (const source of new Set([...named.keys(), ...view.holdersOfTopic(event)])) {
    const ours = partsPlayed(
      view.ledger.lineage,
      event,
      named.get(source) ?? 0,
      view.trailOf(source),
    );
    for (const [target, theirs] of named) {
      const dimensions =
        source === target
          ? []
          : event.influences
              .filter(({ of, towards }) => ours & of && theirs & towards)
              .map(({ dimension }) => dimension);
      yield* stepsIn(dimensions, view, event, source, target);
    }
  }
}

/** Each edge with what it was and is, one source at a time: all at once might not fit in memory. */
function* edgesOfBoth(before: StoryView, after: StoryView) {
  const edgesOf = (view: StoryView, key: string) => {
    const isKnown = view.ledger.cast.subjects.has(key) && view.roster.survivorOf(key) === key;
    const source = isKnown ? view.roster.subject(key) : undefined;
    const edges = source && view.isShown(source) ? view.relationshipsOf(source) : [];
    return new Map(edges.filter((edge) => edge.hasOwnRecord).map((edge) => [edge.key, edge]));
  };
  const sources = new Set([...before.subjects(), ...after.subjects()].map(({ key }) => key));
  const footprint = atOnce(footprintOf(before.ledger, after.ledger));
  const touched = new Set(
    [...(footprint?.subjects ?? [])].flatMap((key) =>
      [before, after].map(({ roster }) => roster.survivorOf(key)),
    ),
  );
  const touchesAll = !footprint?.pairs || footprint.hubs.size > 0;
  for (const source of sources) {
    if (!touchesAll && !touched.has(source)) continue;
    const [old, current] = [edgesOf(before, source), edgesOf(after, source)];
    for (const [key, relationship] of new Map([...old, ...current]))
      yield { relationship, states: [old.get(key), current.get(key)] };
  }
}

/** What corrections and settings did, as one step for each value that differs on the same day. */
function* effectsOfRederiving(
  before: StoryView,
  after: StoryView,
  skipped: ReadonlySet<string>,
): Generator<PendingChange> {
  const { day } = after.lens;
  for (const { relationship, states } of edgesOfBoth(before, after)) {
    const [was, is] = states.map(
      (edge) => edge && valuesOn(day, edge.folded.standings, edge.halfLives),
    );
    for (const dimension of DIMENSIONS) {
      const [oldValue, newValue] = [was?.[dimension] ?? 0, is?.[dimension] ?? 0];
      if (oldValue === newValue || skipped.has(`${relationship.key} ${dimension}`)) continue;
      const change = {
        relationship,
        dimension,
        oldValue,
        newValue,
        day,
        at: undefined,
        reason: 'Derived anew after a correction',
      };
      yield {
        source: relationship.source,
        target: relationship.target,
        dimension,
        resolve: () => change,
      };
    }
  }
}

/** What the writes between two revisions did to strength, but for those that asked to be silent. */
export function* effectsOfWrites(before: StoryView, after: StoryView): Generator<PendingChange> {
  const added = after.ledger.entries.from(before.ledger.entries.length);
  const rederives = added.some(
    (entry) => isCorrection(entry) || ['undo', 'purge', 'settings', 'redraft'].includes(entry.type),
  );
  const told = new Set<string>();
  for (const entry of added) {
    const interaction =
      entry.type === 'interaction' ? after.ledger.interactionsById.get(entry.id) : undefined;
    const event = entry.type === 'event' ? after.ledger.eventsById.get(entry.id) : undefined;
    for (const effect of (interaction && effectsOfInteraction(after, interaction)) ??
      (event && after.lens.shows(event) ? effectsOfEvent(after, event) : undefined) ??
      []) {
      if (rederives) told.add(`${effect.source.key}>${effect.target.key} ${effect.dimension}`);
      if (!(interaction ?? event)?.silent) yield effect;
    }
  }
  if (rederives) yield* effectsOfRederiving(before, after, told);
}
