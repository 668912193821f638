import { groupBy } from '../../../../platform/collections.js';
import { maxBy } from '../../../doc/collections.js';
import { tell } from '../../../doc/finding.js';
import { pairKey, type Person } from '../../../doc/person.js';
import type { Role } from '../../../doc/role.js';
import type { Statement } from '../../../doc/statement.js';
import { beside, wordBeside, type Sentence, type Text, type Token } from '../../../doc/text.js';
import { moodAt, subjectOf } from '../../../english/clauses.js';
import { beforePhrase, ownerOf } from '../../../english/grammar.js';
import { peerRoleOf, pluralRoleOf, roleOf, roleOfWord } from '../../../english/roles.js';
import { scan } from '../../../english/scan.js';

const SPOUSE = roleOfWord('spouse') as Role;
const SIBLING = roleOfWord('sibling') as Role;
const PAIRINGS_OF_A_HOUSEHOLD = 3;

/** Ties told of two people at once: "we are cousins", "Mr. and Mrs. Pell". */
export function findCouples({ sentences }: Text, people: readonly Person[]): Statement[] {
  const statements = scan(
    sentences,
    byWe,
    (token) => byThey(token, sentences),
    byTheirParent,
    (token) => byJointTitle(token, people),
  );
  return [...statements, ...oftenPaired(sentences)];
}

/** Two of an age who are forever "Ann and Hugh" may be siblings, if something else says so too. */
function oftenPaired(sentences: readonly Sentence[]): Statement[] {
  const pairings = scan(sentences, (first) => {
    if (!first.name) return [];
    const second = wordBeside(first, 1) === 'and' ? beside(first, 2) : undefined;
    const [holder, owner] = [first, second].map((token) =>
      token?.name && !token.name.title ? token.person : undefined,
    );
    if (!second || !holder || !owner || holder === owner) return [];
    const reason = tell`${holder} and ${owner} are often named as a pair, as here.`;
    return [
      { holder, owner, role: SIBLING, strength: 0.3, cited: [first, second] as const, reason },
    ];
  });
  const byPair = groupBy(pairings, ({ holder, owner }) => pairKey(holder, owner));
  return [...byPair.values()].flatMap((all) =>
    all.slice(PAIRINGS_OF_A_HOUSEHOLD - 1, PAIRINGS_OF_A_HOUSEHOLD),
  );
}

/** "Ann and Hugh ran to their mother". */
function byTheirParent(noun: Token): Statement[] {
  const role = roleOf(noun) ?? pluralRoleOf(noun);
  if (role?.tie !== 'PARENT' || ownerOf(noun)?.word !== 'their') return [];
  if (!roleOf(noun) && noun.word !== 'parents') return [];
  const named = noun.sentence.tokens.filter(({ name, index }) => name && index < noun.index);
  const [first, second] = named;
  const [holder, owner] = [first?.person, second?.person];
  const isPair =
    named.length === 2 && first && beside(first, 2) === second && wordBeside(first, 1) === 'and';
  if (!isPair || !second || !holder || !owner || holder === owner) return [];
  const reason = tell`${holder} and ${owner} are spoken of with “their ${noun.text}”.`;
  return [{ holder, owner, role: SIBLING, strength: 0.65, cited: [noun, first, second], reason }];
}

/** "They were married in June", just after a sentence about two people and no others. */
function byThey(word: Token, sentences: readonly Sentence[]): Statement[] {
  const role = word.word === 'married' ? SPOUSE : peerRoleOf(word);
  if (!role || word.speech || /^(?:of|to|with|by)$/.test(wordBeside(word, 1))) return [];
  const { tokens, index, paragraph } = word.sentence;
  const verb = beforePhrase(word);
  const isSaidOfThem =
    verb && /^(?:were|been|became|got)$/.test(verb.word) && subjectOf(verb)?.word === 'they';
  if (!isSaidOfThem || moodAt(word) !== 'asserted') return [];
  const previous = sentences[index - 1];
  const before = [
    ...(previous?.paragraph === paragraph ? previous.tokens : []),
    ...tokens.slice(0, word.index),
  ];
  const [first, second, third] = [
    ...groupBy(
      before.filter(({ person }) => person),
      ({ person }) => person,
    ).values(),
  ].map((all) => all.find(({ name }) => name) ?? all.find(({ sure }) => sure));
  const [holder, owner] = [first?.person, second?.person];
  const hasOthers = third !== undefined || before.some((token) => pluralRoleOf(token));
  if (!first || !second || !holder || !owner || hasOthers) return [];
  if (role === SPOUSE && holder.gender === owner.gender) return [];
  const reason = tell`“${word.text}” is said of “they”, just after ${holder} and ${owner}.`;
  return [{ holder, owner, role, strength: 0.6, cited: [word, first, second], reason }];
}

/** "We are cousins", said by one to the other. */
function byWe(noun: Token): Statement[] {
  const role = peerRoleOf(noun);
  if (!role) return [];
  const verb = beforePhrase(noun);
  const { speaker: holder, addressee: owner, speakerIsSure, addresseeIsSure } = noun.speech ?? {};
  if (verb?.lemma !== 'be' || subjectOf(verb)?.word !== 'we') {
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
