import { tell } from '../../../doc/finding.js';
import { gendersAgree } from '../../../doc/person.js';
import type { Statement } from '../../../doc/statement.js';
import { wordBeside, type Text, type Token } from '../../../doc/text.js';
import { moodAt, subjectOf } from '../../../english/clauses.js';
import { isPossessive } from '../../../english/grammar.js';
import { PatternSet, type Match } from '../../../english/pattern.js';
import { peerRoleOf, roleOf, roleOfWord } from '../../../english/roles.js';
import { trustIn } from './trust.js';
import { WORDINGS } from './wordings.js';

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
