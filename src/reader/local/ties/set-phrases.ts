import { gendersAgree } from '../cast/person.js';
import { tell } from '../claims/finding.js';
import { moodAt, subjectOf } from '../text/clauses.js';
import { isPossessive } from '../text/grammar.js';
import { wordBeside, type Text, type Token } from '../text/model.js';
import { PatternSet, type Match } from '../text/pattern.js';
import { pluralRoleOf, roleOf, roleOfWord, type Role } from './roles.js';
import type { Statement } from './statement.js';
import { trustIn } from './trust.js';

const BOTH = 'a:WHO and b:WHO AUX|ADV*';
const BOTH_ARE = `${BOTH} be|become|remain ADV|ADJ*`;
const OTHER = 'ADJ|the|his|her|my* b:WHO';
const OTHERS = "b:OWNER 's?";

/**
 * What `a` is to `b`, how often that is right, and the ways of saying so. Where a pattern has no
 * `a`, it is the subject of `what`. The role "same" is the one that `what` names.
 */
const WORDINGS: readonly (readonly [role: string, strength: number, ...patterns: string[]])[] = [
  [
    'same',
    0.8,
    `${BOTH_ARE} what:PEERS !of|to|with`,
    `${BOTH_ARE} the best|closest|greatest of what:friends`,
    `a:WHO AUX|ADV* be|become|make ADV|ADJ* what:friends with ${OTHER}`,
  ],
  [
    'spouse',
    0.85,
    `what:married|wedded to? ${OTHER}`,
    'what:married ,? at|in? NUM? ,? a|an ADJ* NOUN named|called b:WHO',
    'what:married his|her|my ADJ* cousin|friend|neighbour|neighbor ,? b:WHO',
    'b:WHO , whom a:WHO AUX|ADV* what:married',
    `a:WHO , what:married to ${OTHER}`,
    `what:married for NUM|ADJ|a* year|month to ${OTHER}`,
    `${BOTH} get? what:married|wed|wedded !to|WHO|OWNER`,
    `${BOTH_ARE} man|husband and what:wife`,
    'what:made|took b:WHO as? his|my wife|bride',
    `a:WHO AUX|ADV* on his|her|my what:honeymoon with ${OTHER}`,
    `after|since what:marrying b:WHO , a:WHO`,
    `after|since a:WHO and ${OTHERS} what:wedding|marriage`,
    `after|since a:OWNER 's? what:marriage|wedding to|with ${OTHER}`,
  ],
  [
    'spouse',
    0.35,
    'what:marriage|wedding of a:WHO and b:WHO',
    `a:OWNER 's? what:marriage|wedding to|with ${OTHER}`,
  ],
  ['sibling', 0.85, `${BOTH_ARE} what:brother|sister and sister|brother`],
  [
    'child',
    0.8,
    `${OTHERS} what:eldest|youngest|firstborn , a:WHO ,`,
    'b:WHO have NUM ADJ* what:sons|daughters|children , of whom a:WHO be the',
    'b:WHO have NUM ADJ* what:sons|daughters|children ,|:|— a:WHO , the',
  ],
  ['child', 0.35, 'b:OWNER own? what:boy|girl|lad|lass a:NAME'],
  ['mother', 0.85, 'what:gave|given birth to b:WHO'],
  [
    'lover',
    0.75,
    `what:dating|dated ${OTHER}`,
    `what:having|had|began|started an? ADJ? affair with ${OTHER}`,
    `a:OWNER 's? what:affair|romance with ${OTHER}`,
    `what:engaged|betrothed to be married to ${OTHER}`,
    `what:promised|pledged|engaged herself|himself|myself to ${OTHER}`,
    `a:WHO AUX|ADV* be what:walking out with ${OTHER}`,
    `a:WHO AUX|ADV* be ${OTHERS} what:intended !NOUN`,
    `a:WHO AUX|ADV* be ${OTHERS} young what:man`,
    'what:affair|romance between a:WHO and b:WHO',
    `${BOTH_ARE} a|an what:couple|item !of`,
    `${BOTH} start|begin? what:dating|courting !WHO`,
    `a:WHO AUX|ADV* been what:going out with b:WHO for|since`,
  ],
  [
    'friend',
    0.6,
    'what:friendship|intimacy of|between a:WHO and b:WHO',
    'what:friendship that|which? AUX|ADV|VERB* up? between a:WHO and b:WHO',
    'between a:WHO and b:WHO there AUX|ADV|VERB* a ADJ* what:friendship',
    `a:OWNER 's? ADJ* what:friendship|intimacy with|for ${OTHER}`,
    `${BOTH_ARE} what:inseparable`,
    `what:befriended ${OTHER}`,
  ],
  [
    'enemy',
    0.7,
    'what:enmity|feud|vendetta of|between a:WHO and b:WHO',
    `a:OWNER 's? ADJ* what:feud|vendetta|enmity with|against|towards|toward ${OTHER}`,
    `what:made a|an ADJ* enemy of ${OTHER}`,
    `what:swore|sworn|vowed revenge|vengeance on|upon|against ${OTHER}`,
  ],
  [
    'rival',
    0.6,
    'what:rivalry of|between a:WHO and b:WHO',
    `a:OWNER 's? ADJ* what:rivalry with ${OTHER}`,
  ],
  [
    'employee',
    0.7,
    `what:works|worked|working for ${OTHER}`,
    `what:works|worked|working as a|an? ADJ* NOUN for ${OTHER}`,
    `what:served ${OTHER} ADV? for NUM|many|ADJ* years`,
    `what:served under ${OTHER}`,
    `${OTHERS} what:man a:NAME`,
    `what:employed|hired by ${OTHER}`,
    `what:kept|keeps house for ${OTHER}`,
    `a:WHO AUX|ADV|enter* in? the what:service|employ|employment of ${OTHER}`,
    `a:WHO AUX|ADV* be in ${OTHERS} what:service|employ|employment`,
  ],
  ['employee', 0.4, `what:waited|waits|waiting|wait on|upon ${OTHER}`],
  [
    'employer',
    0.65,
    `what:hired|employs ${OTHER}`,
    'what:employed|engaged b:WHO as',
    'what:paid|pays b:WHO his|her|my ADJ* wage|wages|salary',
    `what:paid|pays|raised ${OTHERS} wage|wages|salary`,
    'what:dismissed|sacked b:WHO without|from a|his|her|my? character|notice|service|post|job',
  ],
  [
    'doctor',
    0.65,
    `what:prescribed|prescribes for ${OTHER}`,
    `what:operated on|upon ${OTHER}`,
    'what:attended|treated b:WHO in|during|through|for his|her|my|a|the? ADJ* illness|fever|confinement|sickness',
  ],
  [
    'colleague',
    0.7,
    `${BOTH} what:work together|side`,
    `${BOTH} what:served together`,
    `a:WHO AUX|ADV* be ${OTHERS} what:partner in the|a? ADJ* firm|business|practice`,
    `${BOTH_ARE} business what:partners`,
    `${BOTH_ARE} what:partners in the|a? ADJ* firm|business|practice|company`,
  ],
  ['colleague', 0.55, `what:works|worked with|alongside ${OTHER}`],
  [
    'teacher',
    0.6,
    'what:taught|teaches|teaching b:WHO SUBJECT',
    'what:taught b:WHO at|in school|college|university',
    'what:taught b:WHO to read|write',
    `what:tutored|coached|mentored ${OTHER}`,
    'what:gave|gives|giving b:WHO NOUN|ADJ? lessons',
  ],
  [
    'pupil',
    0.7,
    `what:studied|trained under ${OTHER}`,
    `what:apprenticed to ${OTHER}`,
    `what:took|takes|taking NOUN|ADJ? lessons from|with ${OTHER}`,
  ],
  ['lodger', 0.6, `what:lodged|lodges|boarded with ${OTHER}`],
  [
    'guardian',
    0.8,
    `what:adopted|fostered ${OTHER}`,
    'what:raised|reared b:WHO as|since|alone !the|to|if',
    'what:raised|reared b:WHO from a? baby|child|infancy|childhood|birth',
    'what:brought b:WHO up as|like his|her|my own',
    `what:left|made|appointed|named guardian to|of ${OTHER}`,
    'what:brought up b:WHO as|from|since|alone',
  ],
  ['guardian', 0.6, 'what:brought|bringing b:WHO up !to|the|a|here|in|into|from|stairs|short'],
  ['ward', 0.8, `what:adopted|fostered|raised|reared by ${OTHER}`, `what:brought up by ${OTHER}`],
];

const MUTUAL_TIES = /^(?:SPOUSE|SIBLING|COUSIN|FRIEND|LOVER|ENEMY|RIVAL|COLLEAGUE)$/;
const RULING_OUT = /^(?:would|could|might|not|never|impossible|unthinkable|question|over|end)$/;
const WORDS_OF_A_VERDICT = 6;
const SCHOOL_SUBJECTS =
  /^(?:latin|greek|french|german|english|music|piano|drawing|history|maths?|mathematics|arithmetic|chemistry|physics)$/;

const PHRASES = new PatternSet(
  WORDINGS.flatMap(([role, strength, ...patterns]) =>
    patterns.map((pattern) => [pattern, { role, strength }] as const),
  ),
  {
    WHO: (token) => !!token.person && !isPossessive(token) && !token.word.endsWith('self'),
    OWNER: (token) => !!token.person && isPossessive(token),
    NAME: (token) => !!token.person && !!token.name && !isPossessive(token),
    PEERS: (token) => peerRoleOf(token) !== undefined,
    SUBJECT: ({ word }) => SCHOOL_SUBJECTS.test(word),
  },
);

/** The role in "friends" or "cousins", which two people hold towards each other. */
export function peerRoleOf(token: Token): Role | undefined {
  const role = pluralRoleOf(token);
  return role && MUTUAL_TIES.test(role.tie) ? role : undefined;
}

/** Ties told by a verb or an idiom: "she married him", "he kept house for her". */
export function findSetPhrases({ sentences }: Text): Statement[] {
  return sentences.flatMap((sentence) => {
    const told = new Map<Token, Statement>();
    for (const [match, { role, strength }] of PHRASES.matchAll(sentence)) {
      const found = statementOf(match, role, strength);
      if (found && found.strength > (told.get(found.cited[0])?.strength ?? 0)) {
        told.set(found.cited[0], found);
      }
    }
    return [...told.values()];
  });
}

function statementOf(
  { first, last, captured: { a, b, what } }: Match,
  roleWord: string,
  strength: number,
): Statement | undefined {
  if (!what || !b || moodAt(what) !== 'asserted' || isToCome(what)) return undefined;
  if (isRuledOut(last)) return undefined;
  const subject = a ?? subjectOf(what);
  const role = roleWord === 'same' ? (peerRoleOf(what) ?? roleOf(what)) : roleOfWord(roleWord);
  const [holder, owner] = [subject?.person, b.person];
  if (!role || !subject || !holder || !owner || holder === owner) return undefined;
  if (!gendersAgree(role.gender, holder.gender)) return undefined;
  const words = what.sentence.paragraph.source.slice(first.start, last.end).replace(/\s+/g, ' ');
  return {
    holder,
    owner,
    role,
    reason: tell`The words “${words}” give ${holder} as ${owner}'s ${role.word}.`,
    strength: strength * trustIn(subject) * trustIn(b),
    cited: [what, subject, b],
  };
}

/** "A friendship between Ann and Hugh was impossible". */
function isRuledOut(last: Token): boolean {
  const rest = last.sentence.tokens.slice(last.index + 1, last.index + 1 + WORDS_OF_A_VERDICT);
  return rest[0]?.pos === 'AUX' && rest.some(({ word }) => RULING_OUT.test(word));
}

function isToCome(word: Token): boolean {
  return (
    wordBeside(word, -1) === 'be' ||
    (/^(?:when|before|once)$/.test(wordBeside(word, -5)) && word.speech !== undefined)
  );
}
