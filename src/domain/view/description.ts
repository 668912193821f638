import { subjectsOf } from '../ledger/entries.js';
import { keysPlaying, reasonOf, type StoryEvent } from '../ledger/events/story-event.js';
import type { Ledger, Searchable } from '../ledger/ledger.js';
import type { Interaction } from '../ledger/records.js';
import { type RelationshipType, type Scale, typeBetween, wordOfLevel } from '../vocabulary.js';
import { Roster } from './roster.js';

export function levelWord(
  type: RelationshipType,
  scale: Scale,
  level: number | undefined,
): string | undefined {
  return level === undefined ? undefined : wordOfLevel(type, scale, level);
}

function describeInteraction(roster: Roster, interaction: Interaction): string {
  const { label, attitude, proximity, reasoning, context, evidence } = interaction;
  const [source, target] = [roster.subject(interaction.source), roster.subject(interaction.target)];
  const type = typeBetween(source.kind, target.kind);
  const levels = [
    levelWord(type, 'attitude', attitude),
    levelWord(type, 'proximity', proximity),
  ].filter(Boolean);
  const feeling = levels.length > 0 ? ` (${levels.join(', ')})` : '';
  return `${source.name} and ${target.name}: ${label}${feeling}. ${reasoning} ${context} ${evidence.quote}`;
}

/** A crowd's names would drown what is said. */
const MAX_NAMES = 3;

function describeEvent(roster: Roster, event: StoryEvent): string {
  const { kind, topic, stance, content = '' } = event;
  const keys = kind === 'speech' ? keysPlaying(event, 'speaker') : subjectsOf(event);
  const names =
    keys.length > MAX_NAMES ? '' : `${keys.map((key) => roster.subject(key).name).join(' and ')}: `;
  const position = kind === 'speech' ? ` (${stance?.toLowerCase()}, ${topic})` : '';
  return `${names}${reasonOf(event)}${position}. ${content}`;
}

/** The text that search reads. It uses the names known when it shows, so a match spoils nothing. */
export function describe({ cast }: Ledger, told: Searchable): string {
  const roster = Roster.of(cast, told.shownFrom ?? 0);
  return (told.type === 'event' ? describeEvent(roster, told) : describeInteraction(roster, told))
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}
