import type { Ledger } from '../ledger/ledger.js';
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

/** The text that search reads. It uses the names known when it shows, so a match spoils nothing. */
export function describe({ cast }: Ledger, interaction: Interaction): string {
  const { label, attitude, proximity, reasoning, context, evidence, shownFrom = 0 } = interaction;
  const roster = Roster.of(cast, shownFrom);
  const [source, target] = [roster.subject(interaction.source), roster.subject(interaction.target)];
  const type = typeBetween(source.kind, target.kind);
  const levels = [
    levelWord(type, 'attitude', attitude),
    levelWord(type, 'proximity', proximity),
  ].filter(Boolean);
  const feeling = levels.length > 0 ? ` (${levels.join(', ')})` : '';
  return `${source.name} and ${target.name}: ${label}${feeling}. ${reasoning} ${context} ${evidence.quote}`.replace(
    /\s+/g,
    ' ',
  );
}
