import { oneLine, spelt } from '../../domain/wording.js';
import type { Bond, Change, Evidence, Interaction } from '../operations/fields.js';
import {
  citationOf,
  levelsOf,
  pairOf,
  signed,
  tieChangeOf,
  tiesOf,
  whenOf,
} from '../operations/phrases.js';

/** On one line, and never a tag or a link. The rest is left, so that a quote can be copied. */
export const plain = (text: string) =>
  oneLine(text).replace(/\\*(?:<(?=[a-z/!?])|\](?=\())/gi, (found) => found.replace(/./g, '\\$&'));

const quoted = (evidence: Evidence | undefined) =>
  evidence ? `\n  > ${plain(citationOf(evidence))}` : '';

const aside = (...notes: string[]) => {
  const said = notes.filter(Boolean);
  return said.length > 0 ? ` (${said.join('; ')})` : '';
};

export function interactionItem(told: Interaction): string {
  const notes = aside(tieChangeOf(told), levelsOf(told));
  return `- ${whenOf(told.at)}, ${plain(pairOf(told))}: **${plain(told.label)}**${notes}${quoted(told.evidence)}`;
}

function strengthInWords(strength: number): string {
  const size = Math.abs(strength);
  if (size < 0.05) return 'indifferent';
  return `${size < 0.25 ? 'slightly ' : size < 0.6 ? '' : 'very '}${strength > 0 ? 'warm' : 'cold'}`;
}

export function bondSentence(bond: Bond): string {
  const { source, target, strength } = bond;
  const ties = tiesOf(bond);
  const notes = aside(
    signed(strength),
    levelsOf(bond),
    ties.length > 0 ? `their ${ties.join(' and ')}` : '',
  );
  return `${plain(source.name)} is ${strengthInWords(strength)} towards ${plain(target.name)}${notes}.`;
}

export function bondItem(bond: Bond): string {
  const { latest } = bond;
  return `- ${bondSentence(bond)}${latest ? ` Latest: **${plain(latest.label)}**` : ''}${quoted(latest?.evidence)}`;
}

export function changeItem({
  at,
  dimension,
  oldValue,
  newValue,
  reason,
  interaction,
}: Change): string {
  return `- ${whenOf(at)}, ${spelt(dimension)} ${signed(oldValue)} → ${signed(newValue)}: ${plain(reason)}${quoted(interaction?.evidence)}`;
}

export const paragraphs = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join('\n\n');
