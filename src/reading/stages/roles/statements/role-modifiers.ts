import type { Role } from '../../../doc/role.js';
import { beside, wordBeside, type Token } from '../../../doc/text.js';
import { words } from '../../../doc/words.js';
import { isDeterminer, isPossessive, ownerOf } from '../../../english/grammar.js';
import { pluralRoleOf, roleOf, roleOfWord } from '../../../english/roles.js';

const MODIFIERS = words(`only own very most best kid baby twin teenage sworn beloved trusted adopted
  adoptive foster step hired elder eldest younger youngest first late married unmarried widowed`);
const MAX_MODIFIERS = 3;
const BY_UPBRINGING = words('adopted adoptive foster step');

/** Pairs of words that name a role, though the second alone does not. */
const COMPOUNDS = new Map(
  Object.entries({
    'best mate': 'friend',
    'old mate': 'friend',
    'business partner': 'colleague',
    'hired man': 'servant',
    'hired girl': 'servant',
    'hired hand': 'servant',
    'medical man': 'doctor',
    'legal adviser': 'lawyer',
    'constant companion': 'friend',
    'inseparable companion': 'friend',
    'line manager': 'boss',
    'commanding officer': 'boss',
    'little boy': 'son',
    'eldest boy': 'son',
    'youngest boy': 'son',
    'little girl': 'daughter',
    'eldest girl': 'daughter',
    'youngest girl': 'daughter',
  }),
);
const COMPOUND_NOUNS = new Set([...COMPOUNDS.keys()].map((words) => words.split(' ').at(-1)));

/** The first of the words that describe a noun: "only" in "her only surviving son". */
export function firstModifierOf(noun: Token): Token {
  let first = noun;
  for (let step = 1; step <= MAX_MODIFIERS; step++) {
    const token = beside(noun, -step);
    if (!token || token.name || token.speech !== noun.speech) break;
    const isCompound = token.pos === 'NOUN' && step === 1 && opensPhrase(token);
    if (token.pos !== 'ADJ' && !MODIFIERS.has(token.word) && !isCompound) break;
    first = token;
  }
  return first;
}

function opensPhrase(noun: Token): boolean {
  const before = beside(noun, -1);
  if (!before || roleOf(noun)) return false;
  return (
    before.word === "'s" || before.pos === 'ADJ' || isPossessive(before) || isDeterminer(before)
  );
}

/** The role that a noun names with the word before it: a foster father is a guardian. */
export function roleInContext(noun: Token): Role | undefined {
  const before = wordBeside(noun, -1);
  const role = roleOf(noun) ?? pluralRoleOf(noun);
  if (role && BY_UPBRINGING.has(before) && /^(?:PARENT|CHILD)$/.test(role.tie)) {
    const tie = role.tie === 'PARENT' ? 'GUARDIAN' : 'WARD';
    return { ...role, tie, word: `${before} ${role.word}` };
  }
  if (role && /^(?:former|ex)$/.test(before)) return roleOfWord(`ex-${role.word}`);
  if (before === 'future' && role?.tie === 'SPOUSE') return roleOfWord('betrothed');
  if (noun.word === 'mistress' && ownerOf(noun)?.person?.gender === 'female') {
    return { word: noun.word, tie: 'EMPLOYER', gender: 'female' };
  }
  // "My little girl" is said fondly to any child.
  const isFond = noun.speech && before === 'little';
  if (role || isFond || !COMPOUND_NOUNS.has(noun.word)) return role;
  return roleOfWord(COMPOUNDS.get(`${before} ${noun.word}`));
}
