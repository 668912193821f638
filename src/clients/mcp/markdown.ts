import { namesOf, plainText, secrecyOf, spelt, strengthInWords } from '../../domain/wording.js';
import type {
  Bond,
  Change,
  Evidence,
  Interaction,
  Passage,
  StoryEvent,
} from '../operations/fields.js';
import {
  citationOf,
  levelsOf,
  pairOf,
  partsOf,
  signed,
  tieChangeOf,
  tiesOf,
  whenOf,
} from '../operations/phrases.js';

const quoted = (evidence: Evidence | undefined) =>
  evidence ? `\n  > ${plainText(citationOf(evidence))}` : '';

const aside = (...notes: string[]) => {
  const said = notes.filter(Boolean);
  return said.length > 0 ? ` (${said.join('; ')})` : '';
};

export function interactionItem(told: Interaction): string {
  const notes = aside(tieChangeOf(told), levelsOf(told), plainText(secrecyOf(told)));
  return `- ${whenOf(told.at)}, ${plainText(pairOf(told))}: **${plainText(told.label)}**${notes} \`${told.key}\`${quoted(told.evidence)}`;
}

export function eventItem(event: StoryEvent): string {
  const notes = plainText(aside(partsOf(event), secrecyOf(event)));
  const words = event.content ? `\n  > ${plainText(event.content)}` : '';
  return `- ${whenOf(event.at)}: **${plainText(event.reason)}** ${notes} \`${event.key}\`${words}`;
}

export function passageItem({ chapter, characters, text }: Passage): string {
  return `- chapter ${chapter.number}${aside(plainText(namesOf(characters)))}\n  > ${plainText(text)}`;
}

export function bondSentence(bond: Bond): string {
  const { source, target, strength } = bond;
  const ties = tiesOf(bond);
  const notes = aside(
    signed(strength),
    levelsOf(bond),
    ties.length > 0 ? `their ${ties.join(' and ')}` : '',
  );
  return `${plainText(source.name)} is ${strengthInWords(strength)} towards ${plainText(target.name)}${notes}.`;
}

export function bondItem(bond: Bond): string {
  const { latest } = bond;
  return `- ${bondSentence(bond)}${latest ? ` Latest: **${plainText(latest.label)}**` : ''}${quoted(latest?.evidence)}`;
}

export function changeItem({
  at,
  dimension,
  oldValue,
  newValue,
  reason,
  interaction,
}: Change): string {
  return `- ${whenOf(at)}, ${spelt(dimension)} ${signed(oldValue)} → ${signed(newValue)}: ${plainText(reason)}${quoted(interaction?.evidence)}`;
}

export const paragraphs = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join('\n\n');
