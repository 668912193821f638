import { inverseTie, type Tie } from './ties.js';
import { capitalised } from './wording.js';

/** The word that fits anyone comes first, and then those that say more. */
const WORDS: Record<Tie, string> = {
  PARENT: 'parent,father,mother',
  CHILD: 'child,son,daughter',
  SIBLING: 'sibling,brother,sister',
  SPOUSE: 'spouse,husband,wife',
  GRANDPARENT: 'grandparent,grandfather,grandmother',
  GRANDCHILD: 'grandchild,grandson,granddaughter',
  AUNT_OR_UNCLE: 'aunt or uncle,uncle,aunt',
  NIECE_OR_NEPHEW: 'niece or nephew,nephew,niece',
  COUSIN: 'cousin',
  IN_LAW: 'in-law',
  GUARDIAN: 'guardian',
  WARD: 'ward',
  FRIEND: 'friend',
  LOVER: 'lover',
  ADMIRER: 'admirer',
  ADMIRED: 'admired',
  ENEMY: 'enemy',
  RIVAL: 'rival',
  ACQUAINTANCE: 'acquaintance',
  COLLEAGUE: 'colleague',
  EMPLOYER: 'employer',
  EMPLOYEE: 'employee',
  MENTOR: 'mentor',
  STUDENT: 'student',
  PROVIDER: 'provider',
  CLIENT: 'client',
};

export const wordsOfTie = (tie: Tie): string[] => WORDS[tie].split(',');

interface Worded {
  readonly tie?: Tie | null;
  readonly tieWord?: string | null;
}

/** Undefined for no tie. */
export const wordOfTie = ({ tie, tieWord }: Worded) =>
  tie ? (tieWord ?? wordsOfTie(tie)[0]!) : undefined;

/** The labels of a reader that name a tie without its word. */
const OTHER_LABELS: Partial<Record<Tie, string>> = {
  SPOUSE: 'married couple',
  IN_LAW: 'relatives by marriage',
  ACQUAINTANCE: 'acquainted',
};

/** Whether a label says no more than the tie: "Sisters", "Housekeeper and employer", "Former lover, by inference". */
export function restatesTie(label: string, { tie, tieWord }: Worded): boolean {
  if (!tie) return false;
  const words = [...wordsOfTie(tie), ...wordsOfTie(inverseTie(tie)), OTHER_LABELS[tie], tieWord];
  const forms = words.flatMap((word) =>
    word ? [word.toLowerCase(), `${word.toLowerCase().replace(/y$/, 'ie')}s`] : [],
  );
  const sides = label
    .toLowerCase()
    .replace(/^(?:called an? |former |ex-)|, by inference$/g, '')
    .split(' and ');
  return (
    sides.length <= 2 &&
    sides.some((side) => forms.includes(side)) &&
    sides.every((side) => forms.includes(side) || !side.includes(' '))
  );
}

export const labelOfTie = (worded: Worded) => capitalised(wordOfTie(worded) ?? 'linked');
