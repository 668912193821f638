import type { Tie } from '../../../domain/ties.js';
import type { Bond } from '../../doc/bond.js';
import type { Person } from '../../doc/person.js';
import type { Token } from '../../doc/text.js';
import { isCalled } from '../../english/grammar.js';
import { isKinTitle } from '../../english/titles.js';

const NOT_CALLED_BY_NAME = new Set<Tie>(['PARENT', 'GRANDPARENT', 'AUNT_OR_UNCLE']);
/** Fewer uses than this may be speeches given to the wrong speaker. */
const A_HABIT = 3;
const USES_PER_CALL = 2;

/** Nobody makes a habit of their own mother's name, or of calling a brother "Mr. Pell" to his face. */
export function isNamedLikeAStranger({ holder, owner, tie, statements }: Bond): boolean {
  if (tie === 'SIBLING') {
    return [usesOfName(holder, owner), usesOfName(owner, holder)].some(
      (uses) =>
        uses.filter((use) => isCalled(use) && /^(?:mr|mrs|miss)$/.test(use.name?.title ?? ''))
          .length >= A_HABIT,
    );
  }
  if (!NOT_CALLED_BY_NAME.has(tie)) return false;
  // A grand aunt may be spoken of by her title, though not by her bare name.
  const uses = usesOfName(owner, holder).filter(
    ({ name }) => tie !== 'AUNT_OR_UNCLE' || !name?.title,
  ).length;
  const share = holder.mentions.length / 100;
  return uses >= Math.max(A_HABIT, share, statements.length * USES_PER_CALL);
}

export function usesOfName(speaker: Person, { mentions }: Person): Token[] {
  return mentions.filter(
    ({ speech, name, isRetold }) =>
      speech?.speaker === speaker &&
      speech.speakerIsSure &&
      !isRetold &&
      name?.parts.length &&
      !isKinTitle(name.title),
  );
}

/** Someone whom the book calls "Aunt Pell" is not the mother of the young Pells. */
export function goesByKinTitle({ mentions }: Person): boolean {
  const titled = mentions.filter(({ name }) => /^(?:aunt|uncle|gran)/.test(name?.title ?? ''));
  return titled.length > mentions.length / 2;
}
