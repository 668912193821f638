import { gendersAgree, pairKey, type Person } from '../cast/person.js';
import { tell } from '../claims/finding.js';
import { moodAt, personFrom, subjectOf } from '../text/clauses.js';
import { beforePhrase } from '../text/grammar.js';
import { beside, wordBeside, type Sentence, type Text, type Token } from '../text/model.js';
import { PatternSet } from '../text/pattern.js';
import { groupBy, maxBy } from '../text/tally.js';
import { trustIn } from './role-phrases.js';
import { pluralRoleOf, roleOfWord, type Role } from './roles.js';
import type { Statement } from './statement.js';

const SPOUSE = roleOfWord('spouse') as Role;
const EMPLOYEE = roleOfWord('employee') as Role;
const COLLEAGUE = roleOfWord('colleague') as Role;
const SIBLING = roleOfWord('sibling') as Role;
const PAIRINGS_OF_A_HOUSEHOLD = 3;
const GUARDIAN = roleOfWord('guardian') as Role;

const JOINT_STATEMENTS = new PatternSet(
  [
    [
      'a:WHO and b:WHO AUX|ADV* be|become|remain ADV|ADJ* what:married|PLURAL_ROLE !of|to|with',
      0.8,
    ],
    ['a:WHO AUX|ADV* be|become ADV|ADJ* what:friends with b:WHO', 0.8],
    ['what:friendship|rivalry|enmity of|between a:WHO and b:WHO', 0.55],
    ['what:marriage|wedding of a:WHO and b:WHO', 0.35],
    ["a:WHO 's? what:friendship|rivalry with|for b:WHO", 0.55],
    ["a:WHO 's? what:marriage|wedding to|with b:WHO", 0.35],
  ],
  {
    WHO: ({ person }) => person !== undefined,
    PLURAL_ROLE: (token) => pluralRoleOf(token) !== undefined,
  },
);
const ROLE_OF_BOND = new Map(
  Object.entries({
    married: 'spouse',
    marriage: 'spouse',
    wedding: 'spouse',
    friendship: 'friend',
    rivalry: 'rival',
    enmity: 'enemy',
  }),
);
const MUTUAL_TIES = /^(?:SPOUSE|SIBLING|COUSIN|FRIEND|LOVER|ENEMY|RIVAL|COLLEAGUE)$/;

/** Ties told by a verb or of two people at once: "she married him", "Mr. and Mrs. Pell". */
export function findCouples({ sentences }: Text, people: readonly Person[]): Statement[] {
  const statements: Statement[] = [];
  for (const sentence of sentences) {
    for (const [
      {
        captured: { a, b, what },
      },
      strength,
    ] of JOINT_STATEMENTS.matchAll(sentence)) {
      const role = what && (roleOfWord(ROLE_OF_BOND.get(what.word)) ?? pluralRoleOf(what));
      if (role && MUTUAL_TIES.test(role.tie)) statements.push(...told(what, a, b, role, strength));
    }
    for (const token of sentence.tokens) {
      statements.push(...byVerb(token), ...byWe(token), ...byJointTitle(token, people));
    }
  }
  return [...statements, ...oftenPaired(sentences)];
}

/** Two of an age who are forever "Ann and Hugh" may be siblings, if something else says so too. */
function oftenPaired(sentences: readonly Sentence[]): Statement[] {
  const pairings = sentences.flatMap(({ tokens }) =>
    tokens.flatMap((first) => {
      const second = wordBeside(first, 1) === 'and' ? beside(first, 2) : undefined;
      const [holder, owner] = [first, second].map((token) =>
        token?.name && !token.name.title ? token.person : undefined,
      );
      if (!second || !holder || !owner || holder === owner) return [];
      const reason = tell`${holder} and ${owner} are often named as a pair, as here.`;
      return [
        { holder, owner, role: SIBLING, strength: 0.3, cited: [first, second] as const, reason },
      ];
    }),
  );
  const byPair = groupBy(pairings, ({ holder, owner }) => pairKey(holder, owner));
  return [...byPair.values()].flatMap((all) =>
    all.slice(PAIRINGS_OF_A_HOUSEHOLD - 1, PAIRINGS_OF_A_HOUSEHOLD),
  );
}

function byVerb(verb: Token): Statement[] {
  const { word } = verb;
  const object = (distance: number) => personFrom(beside(verb, distance));
  if (word === 'married' || word === 'wedded') {
    return told(verb, subjectOf(verb), object(wordBeside(verb, 1) === 'to' ? 2 : 1), SPOUSE, 0.85);
  }
  if (word === 'adopted' || word === 'fostered') {
    const isPassive = wordBeside(verb, 1) === 'by';
    const [subject, other] = [subjectOf(verb), object(isPassive ? 2 : 1)];
    return told(verb, isPassive ? other : subject, isPassive ? subject : other, GUARDIAN, 0.85);
  }
  if (word === 'works' || word === 'worked') {
    const link = wordBeside(verb, 1);
    if (link === 'for') return told(verb, subjectOf(verb), object(2), EMPLOYEE, 0.7);
    const isJoint = /^(?:together|side)$/.test(link);
    const [partner, first] = [
      subjectOf(verb),
      subjectOf(verb) && beside(subjectOf(verb) as Token, -2),
    ];
    if (isJoint && partner && wordBeside(partner, -1) === 'and') {
      return told(verb, first, partner, COLLEAGUE, 0.7);
    }
    return link === 'with' ? told(verb, subjectOf(verb), object(2), COLLEAGUE, 0.55) : [];
  }
  const bringsUp =
    /^(?:brought|bringing)$/.test(word) &&
    wordBeside(verb, 2) === 'up' &&
    !/^(?:to|the|a|here|in|into|from|stairs|short)$/.test(wordBeside(verb, 3));
  return bringsUp ? told(verb, subjectOf(verb), object(1), GUARDIAN, 0.5) : [];
}

/** "We are cousins", said by one to the other. */
function byWe(noun: Token): Statement[] {
  const [role, verb] = [pluralRoleOf(noun), beforePhrase(noun)];
  const { speaker: holder, addressee: owner, speakerIsSure, addresseeIsSure } = noun.speech ?? {};
  if (
    !role ||
    !MUTUAL_TIES.test(role.tie) ||
    verb?.lemma !== 'be' ||
    subjectOf(verb)?.word !== 'we'
  ) {
    return [];
  }
  if (
    !holder ||
    !owner ||
    !speakerIsSure ||
    !addresseeIsSure ||
    noun.isRetold ||
    moodAt(noun) !== 'asserted'
  ) {
    return [];
  }
  const reason = tell`${holder} tells ${owner} that they are ${noun.word}.`;
  return verb.word === 'be' ? [] : [{ holder, owner, role, reason, strength: 0.55, cited: [noun] }];
}

function told(
  word: Token,
  a: Token | undefined,
  b: Token | undefined,
  role: Role,
  strength: number,
): Statement[] {
  const [holder, owner] = [a?.person, b?.person];
  if (!a || !b || !holder || !owner || holder === owner || moodAt(word) !== 'asserted') return [];
  if (!gendersAgree(role.gender, holder.gender) || isToCome(word)) return [];
  const reason =
    role === GUARDIAN
      ? tell`${holder} is said to have taken ${owner} to bring up.`
      : tell`“${word.text}” is said of ${holder} and ${owner}.`;
  return [
    {
      holder,
      owner,
      role,
      reason,
      strength: strength * trustIn(a) * trustIn(b),
      cited: [word, a, b],
    },
  ];
}

function isToCome(word: Token): boolean {
  return (
    wordBeside(word, -1) === 'be' ||
    (/^(?:when|before|once)$/.test(wordBeside(word, -5)) && word.speech !== undefined)
  );
}

function byJointTitle(wife: Token, people: readonly Person[]): Statement[] {
  const [title, owner] = [beside(wife, -2), wife.person];
  if (
    !owner ||
    !/^(?:mrs|lady)$/.test(wife.name?.title ?? '') ||
    wordBeside(wife, -1) !== 'and' ||
    !title?.name
  ) {
    return [];
  }
  const { parts } = wife.name ?? { parts: [] };
  const key = [title.name.title, ...parts].join(' ');
  const named = people.filter(({ mentions }) => mentions.some(({ word }) => word === key));
  const holder =
    title.name.parts.length === 0 ? maxBy(named, ({ mentions }) => mentions.length) : title.person;
  if (
    !holder?.surnames.includes(parts.at(-1) ?? '') ||
    holder.gender === 'female' ||
    !title.name.title
  ) {
    return [];
  }
  const reason = tell`${holder} and ${owner} are named together in the style of a married couple.`;
  return [{ holder, owner, role: SPOUSE, strength: 0.85, cited: [wife, title], reason }];
}
