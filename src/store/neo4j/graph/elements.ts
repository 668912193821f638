import { DIMENSIONS } from '../../../domain/dimensions.js';
import { isVerified } from '../../../domain/evidence/evidence.js';
import { formatIsoDate } from '../../../domain/iso-date.js';
import {
  isSearchable,
  reasonOf,
  type StoryEvent,
} from '../../../domain/ledger/events/story-event.js';
import { plainFieldsOf } from '../../../domain/ledger/interaction-fields.js';
import type { Action, Interaction } from '../../../domain/ledger/records.js';
import { partOf } from '../../../domain/plot/parts.js';
import { overallStrength, valuesOn } from '../../../domain/strength.js';
import { dimensionOf } from '../../../domain/view/bond.js';
import { descriptionOf } from '../../../domain/view/character-description.js';
import { describe, levelWord } from '../../../domain/view/description.js';
import type { Relationship } from '../../../domain/view/relationship.js';
import type { Subject } from '../../../domain/view/roster.js';
import type { StoryView } from '../../../domain/view/story-view.js';
import type { RelationshipType } from '../../../domain/vocabulary.js';
import type {
  ActionEdge,
  ChapterNode,
  Edge,
  EventNode,
  InteractionNode,
  Properties,
  SubjectNode,
} from './shapes.js';

const integer = (value: number | undefined) => (value === undefined ? null : BigInt(value));

const unlessEmpty = (list: readonly string[]) => (list.length > 0 ? list : null);

function levelProperties(
  type: RelationshipType,
  { attitude, proximity }: { attitude?: number; proximity?: number },
): Properties {
  return {
    attitude: integer(attitude),
    attitudeWord: levelWord(type, 'attitude', attitude) ?? null,
    proximity: integer(proximity),
    proximityWord: levelWord(type, 'proximity', proximity) ?? null,
  };
}

function textProperties({ ledger }: StoryView, interaction: Interaction): Properties {
  const { label, reasoning, context, evidence, at } = interaction;
  return {
    story: ledger.story,
    label,
    description: describe(ledger, interaction),
    reasoning,
    context,
    quote: evidence.quote,
    chapter: integer(evidence.chapter ?? at.chapter),
    verified: isVerified(evidence),
    offPage: evidence.offPage ?? null,
  };
}

/** An attribute of such a name is in the list of `attributes` alone. */
const RESERVED =
  /^(story|key|name|aliases|roles|attributes|description|uid|embedding|vector[A-Z].*)$|\0/;

export function subjectNode(view: StoryView, subject: Subject): SubjectNode {
  const { key, kind, name, aliases, attributes } = subject;
  const roles = partOf(view, subject).roles.map(({ role, word }) => word ?? role);
  const own = attributes.filter((attribute) => !RESERVED.test(attribute.name));
  return {
    key,
    kind,
    properties: {
      ...Object.fromEntries(
        own.map((attribute) => [attribute.name.toWellFormed(), attribute.value]),
      ),
      story: view.ledger.story,
      key,
      name,
      aliases,
      description: descriptionOf(view, subject) ?? null,
      roles: unlessEmpty(roles),
      attributes: unlessEmpty(
        attributes.map((attribute) => `${attribute.name}=${attribute.value}`),
      ),
    },
  };
}

/** No subject's key has a space. */
const chapterKey = (number: number) => `chapter ${number}`;

export function chapterNode({ ledger }: StoryView, number: number): ChapterNode | undefined {
  if (!ledger.extent.chapters.has(number)) return undefined;
  const title = ledger.chapters.get(number)?.title ?? null;
  return {
    key: chapterKey(number),
    properties: { story: ledger.story, number: integer(number), title },
  };
}

export function actionEdge({ ledger, roster }: StoryView, action: Action): ActionEdge {
  const { id: key, actor, target = actor, verb, evidence, at } = action;
  return {
    key,
    verb,
    actor: roster.survivorOf(actor),
    target: roster.survivorOf(target),
    properties: {
      story: ledger.story,
      key,
      day: action.day,
      date: at.date === undefined ? null : formatIsoDate(at.date),
      chapter: integer(at.chapter ?? evidence?.chapter),
      revealedIn: integer(action.shownFrom),
      location: action.location ?? null,
      motive: action.motive ?? null,
      planted: action.planted ?? null,
      quote: evidence?.quote ?? null,
      verified: evidence ? isVerified(evidence) : null,
      offPage: evidence?.offPage ?? null,
    },
  };
}

export function interactionNode(view: StoryView, interaction: Interaction): InteractionNode {
  const type = view.typeOf(interaction);
  const { chapter } = interaction.evidence;
  return {
    key: interaction.id,
    source: view.roster.survivorOf(interaction.source),
    target: view.roster.survivorOf(interaction.target),
    chapter: chapter === undefined ? null : chapterKey(chapter),
    properties: Object.assign(
      textProperties(view, interaction),
      levelProperties(type, interaction),
      plainFieldsOf(interaction, null),
      {
        key: interaction.id,
        type,
        tie: interaction.tie ?? null,
        dimension: dimensionOf(interaction),
        mutual: interaction.mutual ?? false,
        day: interaction.day,
        offset: integer(interaction.evidence.start),
        revealedIn: integer(interaction.shownFrom),
        confidence: interaction.confidence,
        origin: interaction.origin,
        tags: interaction.tags ?? null,
        knownTo: interaction.knownTo ?? null,
        recordedAt: formatIsoDate(interaction.recordedAt),
      },
    ),
  };
}

export function eventNode({ ledger, roster }: StoryView, event: StoryEvent): EventNode {
  const { id: key, kind, at, day } = event;
  return {
    key,
    parts: event.parts.map(({ name, keys }) => ({
      name,
      keys: keys.map((participant) => roster.survivorOf(participant)),
    })),
    properties: {
      story: ledger.story,
      key,
      givenId: event.givenId ?? null,
      kind,
      day,
      date: at.date === undefined ? null : formatIsoDate(at.date),
      chapter: integer(at.chapter),
      topic: event.topic ?? null,
      stance: event.stance ?? null,
      content: event.content ?? null,
      reason: reasonOf(event),
      description: isSearchable(event) ? describe(ledger, event) : null,
      tags: event.tags ?? null,
      knownTo: event.knownTo ?? null,
    },
  };
}

/** Undefined unless this direction has an interaction, or an event of just the two. Strength is as of its last change. */
export function edge(view: StoryView, relationship: Relationship): Edge | undefined {
  const {
    source,
    target,
    type,
    bond,
    folded: { last, lastDirectEvent, standings },
    halfLives,
  } = relationship;
  const { latestOwn } = bond;
  if (!latestOwn && !lastDirectEvent) return undefined;
  const strengthDay = Math.max(latestOwn?.day ?? -Infinity, last?.day ?? -Infinity);
  const values = valuesOn(strengthDay, standings, halfLives);
  return {
    source: source.key,
    target: target.key,
    type,
    properties: Object.assign(
      latestOwn
        ? textProperties(view, latestOwn)
        : { story: view.ledger.story, description: describe(view.ledger, lastDirectEvent!) },
      levelProperties(type, bond),
      Object.fromEntries(
        DIMENSIONS.map((dimension) => [dimension.toLowerCase(), values[dimension]]),
      ),
      {
        tie: bond.ties[0] ?? null,
        ties: unlessEmpty(bond.ties),
        formerTies: unlessEmpty(bond.formerTies),
        strength: overallStrength(values),
        strengthDay,
      },
    ),
  };
}
