import { countNames, nameParts } from '../../../domain/names.js';
import { inverseTie, TIES } from '../../../domain/ties.js';
import { statesTie } from '../../../domain/view/bond.js';
import { descriptionOf } from '../../../domain/view/character-description.js';
import type { Subject } from '../../../domain/view/roster.js';
import type { StoryView } from '../../../domain/view/story-view.js';
import type { CastLine } from './prompt.js';

/** Of the main characters, and of the last chapter's, since a passage may call one "the child". */
const UNNAMED_SHOWN = 6;

/** The names of each that a text has: whole, or by a first name, as "Mateo" for Mateo Álvarez. */
function namesIn(text: string, everyone: readonly Subject[]): Map<Subject, string[]> {
  const forms = [...new Set(everyone.flatMap(({ name, aliases }) => [name, ...aliases]))];
  if (forms.length === 0) return new Map();
  const counts = countNames(forms.map((form) => [form]))(text);
  const capitalised = new Set(text.match(/\p{Lu}[\p{L}\p{M}]+/gu));
  const firstNameOf = (form: string) =>
    nameParts(form).title ? '' : (/^(\p{Lu}\S+) \p{Lu}/u.exec(form)?.[1] ?? '');
  const used = new Set(
    forms.filter(
      (form, index) =>
        counts[index]! > 0 ||
        capitalised.has(firstNameOf(form)) ||
        // Scripts without spaces have no edges to their words.
        (/\p{Lo}/u.test(form) && text.includes(form)),
    ),
  );
  return new Map(
    everyone
      .map((one) => [one, [one.name, ...one.aliases].filter((form) => used.has(form))] as const)
      .filter(([, names]) => names.length > 0),
  );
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
  const named = namesIn(text, everyone);
  const present = [...new Set([narrator ?? [], ...named.keys()].flat())].slice(0, most);
  const wasJustSeen = (one: Subject) =>
    before.mentionsOf(one).at(-1)?.chapter === before.lens.chapter;
  const absent = [
    ...everyone
      .filter(wasJustSeen)
      .filter((one) => !present.includes(one))
      .slice(0, UNNAMED_SHOWN),
    ...everyone.slice(0, UNNAMED_SHOWN),
  ];
  return [...new Set([...present, ...absent])].slice(0, most).map((subject) => ({
    names: [...new Set([subject.name, ...(named.get(subject) ?? [])])],
    ...(present.includes(subject) && {
      description: descriptionOf(before, subject),
      ties: statedTies(before, subject, present),
    }),
  }));
}
