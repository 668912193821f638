import { countNames, nameParts } from '../../../domain/names.js';
import { inverseTie, TIES } from '../../../domain/ties.js';
import { statesTie } from '../../../domain/view/bond.js';
import { descriptionOf } from '../../../domain/view/character-description.js';
import type { Subject } from '../../../domain/view/roster.js';
import type { StoryView } from '../../../domain/view/story-view.js';
import type { CastLine } from './prompt.js';

const MAX_ALIASES = 8;
/** Those whom a passage does not name are listed too, since it may call them "her father". */
const MAIN_CHARACTERS = 8;

/** By a whole name, or by any word of one, since "Mateo" may be the Mateo Álvarez who is known. */
function namedIn(text: string, everyone: readonly Subject[]): Subject[] {
  if (everyone.length === 0) return [];
  const groups = everyone.map(({ name, aliases }) => [name, ...aliases]);
  const counts = countNames(groups)(text);
  const capitalised = new Set(
    nameParts(text.match(/\p{Lu}[\p{L}\p{M}]+/gu)?.join(' ') ?? '').words,
  );
  const hasWordOf = (name: string) =>
    (/\p{Lo}/u.test(name) && text.includes(name)) ||
    (!name.includes('(') && capitalised.has(nameParts(name).words[0] ?? ''));
  return everyone.filter((_, index) => counts[index]! > 0 || groups[index]!.some(hasWordOf));
}

/** Each once, from the side that the instructions name. An inferred tie is left for a passage to state. */
function statedTies(view: StoryView, subject: Subject, others: readonly Subject[]) {
  const source = view.roster.subject(subject.key);
  return others.flatMap((other, index) => {
    const bond = view.relationship(source, view.roster.subject(other.key))?.bond;
    return (bond?.ties ?? [])
      .filter(
        (tie) =>
          tie !== 'ACQUAINTANCE' &&
          (TIES.indexOf(inverseTie(tie)) - TIES.indexOf(tie) || index - others.indexOf(subject)) >
            0 &&
          bond!.history.some((told) => !told.chain && statesTie(told, source.members, tie)),
      )
      .map((tie) => ({ tie, target: other.name }));
  });
}

/** What a prompt says of the cast: names as known `during` the chapter, the rest from `before` it. */
export function knownCast(
  { during, before }: { during: StoryView; before: StoryView },
  text: string,
  narrator: Subject | undefined,
  most: number,
): CastLine[] {
  const everyone = during.subjects('CHARACTER');
  const present = [...new Set([narrator ?? [], namedIn(text, everyone)].flat())].slice(0, most);
  const absent = everyone.slice(0, MAIN_CHARACTERS).filter((one) => !present.includes(one));
  return [...present, ...absent].slice(0, most).map((subject) => ({
    names: [subject.name, ...subject.aliases.slice(0, MAX_ALIASES)],
    description: descriptionOf(before, subject),
    ties: present.includes(subject) ? statedTies(before, subject, present) : [],
  }));
}
