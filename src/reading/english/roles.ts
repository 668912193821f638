import type { Tie } from '../../domain/ties.js';
import type { Gender } from '../doc/person.js';
import type { Role } from '../doc/role.js';
import type { Token } from '../doc/text.js';

/** The words for men, for women and for either. A word after "=" is the plain one for those before. */
const ROLE_WORDS: readonly (readonly [Tie, string, string, string])[] = [
  [
    'PARENT',
    'father dad,daddy,papa,pa=father',
    'mother mum,mummy,mom,mommy,mam,mamma,mama,ma=mother',
    'parent',
  ],
  ['CHILD', 'son', 'daughter', 'child'],
  ['SIBLING', 'brother half-brother stepbrother', 'sister half-sister stepsister', 'sibling twin'],
  ['SPOUSE', 'husband ex-husband', 'wife bride widow ex-wife', 'spouse'],
  [
    'GRANDPARENT',
    'grandfather grandpa,grandad,granddad,grandpapa=grandfather',
    'grandmother grandma,granny,gran,nan,nana,grandmamma,grandmama=grandmother',
    '',
  ],
  ['GRANDCHILD', 'grandson', 'granddaughter grand-daughter=granddaughter', 'grandchild'],
  ['AUNT_OR_UNCLE', 'uncle great-uncle', 'aunt great-aunt auntie,aunty=aunt', ''],
  ['NIECE_OR_NEPHEW', 'nephew', 'niece', ''],
  ['COUSIN', '', '', 'cousin'],
  [
    'IN_LAW',
    'brother-in-law father-in-law son-in-law',
    'sister-in-law mother-in-law daughter-in-law',
    '',
  ],
  [
    'GUARDIAN',
    'stepfather step-father,stepdad=stepfather foster-father',
    'stepmother step-mother,stepmum,stepmom=stepmother foster-mother',
    'guardian',
  ],
  [
    'WARD',
    'stepson step-son=stepson foster-son',
    'stepdaughter step-daughter=stepdaughter foster-daughter',
    'ward stepchild',
  ],
  [
    'FRIEND',
    '',
    'confidante',
    'friend chum pal buddy bestie schoolfriend playfellow playmate crony confidant comrade ally',
  ],
  [
    'LOVER',
    'boyfriend fiancé fiance ex-boyfriend',
    'girlfriend fiancée fiancee ex-girlfriend',
    'lover sweetheart betrothed ex-lover',
  ],
  ['ADMIRER', 'suitor', '', 'admirer'],
  ['ENEMY', '', '', 'enemy foe nemesis adversary arch-enemy,archenemy=enemy persecutor tormentor'],
  ['RIVAL', '', '', 'rival'],
  ['ACQUAINTANCE', '', '', 'neighbour neighbor flatmate roommate housemate classmate schoolmate'],
  [
    'COLLEAGUE',
    '',
    '',
    'colleague co-worker coworker shipmate messmate accomplice teammate associate confederate fellow-officer,fellow-clerk,fellow-worker,fellow-servant=colleague',
  ],
  ['EMPLOYER', 'master', 'patroness', 'employer boss patron supervisor manager'],
  [
    'EMPLOYEE',
    'butler valet footman coachman manservant steward groom foreman under-gardener',
    'maid housemaid housekeeper kitchen-maid,scullery-maid=maid maidservant parlourmaid chambermaid nursemaid',
    'servant cook gardener clerk secretary assistant employee driver chauffeur bodyguard deputy adjutant bailiff nanny babysitter aide-de-camp aide intern agent waiter waitress receptionist serving-man,man-servant,maid-servant,house-servant=servant',
  ],
  ['MENTOR', 'schoolmaster', 'governess schoolmistress', 'teacher tutor mentor instructor coach'],
  ['STUDENT', '', '', 'pupil student apprentice protégé protégée disciple trainee'],
  [
    'PROVIDER',
    'landlord',
    'landlady',
    'doctor physician surgeon apothecary nurse lawyer solicitor attorney banker therapist accountant pastor dentist barrister',
  ],
  ['CLIENT', '', '', 'client patient lodger tenant customer'],
];

const MUTUAL_TIES = /^(?:SPOUSE|SIBLING|COUSIN|FRIEND|LOVER|ENEMY|RIVAL|COLLEAGUE)$/;
const PREFER_GENDERED = new Set<Tie>([
  'PARENT',
  'CHILD',
  'SIBLING',
  'SPOUSE',
  'GRANDPARENT',
  'GRANDCHILD',
  'AUNT_OR_UNCLE',
  'NIECE_OR_NEPHEW',
]);

const ROLES = new Map<string, Role>();
for (const [tie, ...lists] of ROLE_WORDS) {
  (['male', 'female', undefined] as const).forEach((gender, i) => {
    for (const item of lists[i]?.split(' ').filter(Boolean) ?? []) {
      const [spellings = '', word = spellings] = item.split('=');
      for (const spelling of spellings.split(',')) ROLES.set(spelling, { word, tie, gender });
    }
  });
}

export const isFormer = ({ word }: Role): boolean => word.startsWith('ex-');

/** A stepmother shows as a parent. The family tree takes her for a guardian, so as not to make her blood kin. */
export function tieShownFor({ word, tie }: Role): Tie {
  if (!word.startsWith('step')) return tie;
  return tie === 'GUARDIAN' ? 'PARENT' : tie === 'WARD' ? 'CHILD' : tie;
}

export function roleOfWord(word: string | undefined): Role | undefined {
  return ROLES.get(word ?? '');
}

/** The role that a singular noun names. */
export function roleOf(token: Token | undefined): Role | undefined {
  return token?.name?.parts.length ? undefined : ROLES.get(token?.word ?? '');
}

export function pluralRoleOf({ word }: Token): Role | undefined {
  if (word === 'children') return ROLES.get('child');
  if (!word.endsWith('s')) return undefined;
  return ROLES.get(word.endsWith('ies') ? `${word.slice(0, -3)}y` : word.slice(0, -1));
}

/** The role in "friends" or "cousins", which two people hold towards each other. */
export function peerRoleOf(token: Token): Role | undefined {
  const role = pluralRoleOf(token);
  return role && MUTUAL_TIES.test(role.tie) ? role : undefined;
}

/** The plainest word for a tie: "aunt" for a woman who is AUNT_OR_UNCLE. */
export function wordFor(tie: Tie, gender: Gender | undefined): string {
  const roles = [...ROLES.values()].filter((role) => role.tie === tie);
  const either = roles.find((role) => !role.gender);
  if (tie === 'IN_LAW') return 'relative by marriage';
  const fitting = PREFER_GENDERED.has(tie)
    ? roles.find((role) => gender && role.gender === gender)
    : undefined;
  return (fitting ?? either)?.word ?? tie.toLowerCase().replaceAll('_', ' ');
}
