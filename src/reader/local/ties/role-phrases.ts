import { isKin } from '../../../domain/ties.js';
import { gendersAgree } from '../cast/person.js';
import { tell } from '../claims/finding.js';
import { signOfSpeaker } from '../feelings/referents.js';
import { moodAt, personFrom, subjectOf } from '../text/clauses.js';
import {
  beforePhrase,
  isCalled,
  isDeterminer,
  isPossessive,
  isPunctuation,
  isVerb,
  ownerOf,
} from '../text/grammar.js';
import { beside, wordBeside, type Text, type Token } from '../text/model.js';
import { isKinTitle } from '../text/titles.js';
import { words } from '../text/words.js';
import { firstModifierOf, roleInContext } from './role-words.js';
import { pluralRoleOf, roleOf, roleOfWord, type Role } from './roles.js';
import type { Statement } from './statement.js';
import { trustIn } from './trust.js';

/** "Her sister" or "the sister of Ann", with the name that the sentence puts to it, if any. */
export interface RolePhrase {
  readonly noun: Token;
  readonly role: Role;
  readonly owner: Token | undefined;
  readonly holders: readonly Token[];
  readonly strength: number;
}

const NOT_YET_OR_NOT_REALLY = words(`future intended would-be supposed prospective pretended
  imaginary second former ex false honorary humble obedient`);
const WORDS_OF_NAMING = 5;
/** "Her mother, Ann" may be a call to Ann in speech, so a comma counts for less there. */
const STRENGTH = { joined: 0.9, afterComma: 0.75, afterCommaInSpeech: 0.45, predicate: 0.8 };

export function findRolePhrases({ sentences }: Text): RolePhrase[] {
  return sentences.flatMap(({ tokens }) => tokens.flatMap((token) => phraseAt(token) ?? []));
}

export function statementsOf(phrases: readonly RolePhrase[]): Statement[] {
  return phrases.flatMap(({ noun, role, owner: whose, holders, strength }) =>
    holders.flatMap((named) => {
      const [holder, owner] = [named.person, whose?.person];
      if (
        !whose ||
        !holder ||
        !owner ||
        holder === owner ||
        !gendersAgree(role.gender, holder.gender)
      ) {
        return [];
      }
      return {
        holder,
        owner,
        role,
        strength: strength * trustIn(whose) * trustIn(named),
        cited: [noun, named, whose] as const,
        reason: tell`${holder} is called ${owner}'s ${role.word}.`,
      };
    }),
  );
}

function phraseAt(noun: Token): RolePhrase | undefined {
  if (noun.name?.parts.length) {
    const [role, owner] = [roleOfWord(noun.name.title), ownerOf(noun)];
    return role && owner
      ? { noun, role, owner, holders: [noun], strength: STRENGTH.joined }
      : undefined;
  }
  const role = roleInContext(noun);
  if (!role || (noun.pos === 'VERB' && !isAfterCopula(noun)) || isNotReally(noun)) {
    return undefined;
  }
  // In "brother officer" and "her sister's maid", the first noun is not the one meant.
  if (beside(noun, 1)?.pos === 'NOUN' && !beside(noun, 1)?.name) return undefined;
  if (noun.word === 'maid' && wordBeside(noun, -1) === 'old') return undefined;
  const [lead, tail] = [firstModifierOf(noun), lastRoleOf(noun)];
  const [before, after] = [ownerOf(lead), ownerAfter(tail, lead)];
  const owner = before ?? after ?? haverOf(lead) ?? speakerMeaning(noun);
  const outermost = before && roleOf(before) && ownerOf(firstModifierOf(before));
  const first = startOfPhrase(outermost ?? before ?? lead);
  const last =
    owner && owner === after
      ? wordBeside(after, 1) === "'s"
        ? (beside(after, 1) as Token)
        : after
      : tail;
  const found = isPossessive(noun)
    ? namedOutright(noun)
    : pluralRoleOf(noun)
      ? (listedAfter(last) ?? oneAmong(first, last))
      : (namedAfter(first, last) ?? namedBefore(first, last) ?? predicated(first, last));
  return { noun, role, owner, holders: found?.[0] ?? [], strength: found?.[1] ?? 0 };
}

/** The tagger takes "mother" in "was mother to" for a verb. */
function isAfterCopula(noun: Token): boolean {
  return beside(noun, -1)?.lemma === 'be' && /^(?:to|of)$/.test(wordBeside(noun, 1));
}

function isNotReally(noun: Token): boolean {
  const before = wordBeside(noun, -1);
  const isReal = /^(?:second cousin|future (?:husband|wife))$/.test(`${before} ${noun.word}`);
  return NOT_YET_OR_NOT_REALLY.has(before) && !isReal;
}

/** "Neighbour" in "her friend and old neighbour", where both are one person. */
function lastRoleOf(noun: Token): Token {
  if (wordBeside(noun, 1) !== 'and') return noun;
  const next = [2, 3].map((step) => beside(noun, step)).find(roleOf);
  const isOneMore = next && firstModifierOf(next).index === noun.index + 2;
  const areBothKin = [noun, next].every((token) => isKin(roleOf(token)?.tie ?? 'FRIEND'));
  return isOneMore && !areBothKin ? next : noun;
}

/** "Her son's name was Hugh". */
function namedOutright(noun: Token): Found {
  const name = beside(noun, 4);
  const isNaming = wordBeside(noun, 2) === 'name' && beside(noun, 3)?.lemma === 'be';
  return isNaming && isName(name) ? [[name], STRENGTH.predicate] : undefined;
}

/** "Hugh was the youngest of her sons" and "Hugh, one of her friends,". */
function oneAmong(first: Token, last: Token): Found {
  let of = beside(first, -1);
  if (first.pos !== 'PRON' && beside(first, -1)?.pos === 'NUM') of = beside(first, -2);
  if (of?.word === 'the') of = beside(of, -1);
  const one = of?.word === 'of' ? beside(of, -1) : undefined;
  if (!one || !/^(?:one|elder|younger|eldest|oldest|youngest)$/.test(one.word)) return undefined;
  const start = wordBeside(one, -1) === 'the' ? (beside(one, -1) as Token) : one;
  return namedBefore(start, last) ?? predicated(start, last);
}

/** Who "had a daughter" or "has two brothers". */
function haverOf(noun: Token): Token | undefined {
  const count = beforePhrase(noun);
  const verb =
    count && (count.pos === 'NUM' || /^an?$/.test(count.word)) ? beside(count, -1) : undefined;
  return verb?.lemma === 'have' && moodAt(verb) === 'asserted' ? subjectOf(verb) : undefined;
}

/** One who says "Mother is out" speaks of their own. */
function speakerMeaning(noun: Token): Token | undefined {
  const { name, speech, isRetold } = noun;
  if (!speech || isRetold || !isKinTitle(name?.title) || isCalled(noun)) return undefined;
  return isDeterminer(beforePhrase(noun)) ? undefined : signOfSpeaker(speech);
}

function ownerAfter(noun: Token, lead: Token): Token | undefined {
  const [link, next] = [wordBeside(noun, 1), beside(noun, 2)];
  const takesTo =
    link === 'to' && !/^(?:a|an)$/.test(beforePhrase(lead)?.word ?? '') && !ownerOf(lead);
  const servesAt = /^(?:at|in)$/.test(link) && roleOf(noun)?.tie === 'EMPLOYEE';
  if (servesAt) return next?.name && wordBeside(next, 1) === "'s" ? next : undefined;
  if (link !== 'of' && !takesTo) return undefined;
  const isDoubled =
    next?.name &&
    wordBeside(next, 1) === "'s" &&
    !/^(?:NOUN|ADJ|PROPN)$/.test(beside(next, 2)?.pos ?? '');
  return isDoubled || /^(?:mine|hers|yours)$/.test(next?.word ?? '') ? next : personFrom(next);
}

function startOfPhrase(head: Token): Token {
  if (head.pos === 'PRON') return head;
  const before = beforePhrase(head);
  if (before && /^(?:the|a|an|his|her|my|your)$/.test(before.word)) return before;
  return head.sentence.tokens[(before?.index ?? -1) + 1] ?? head;
}

type Found = [holders: Token[], strength: number] | undefined;

function isName(token: Token | undefined): token is Token {
  return !!token?.name?.parts.length && token.person !== undefined;
}

function commaStrength(name: Token): number {
  if (!name.speech) return STRENGTH.afterComma;
  return isCalled(name) && isHere(name)
    ? 0
    : STRENGTH.afterCommaInSpeech * (name.speech.label ? 1 : 1.4);
}

/** They speak in the same or a neighbouring paragraph, so their name is probably a call. */
function isHere({ person, speech }: Token): boolean {
  return speech?.neighbours?.includes(person) ?? false;
}

function goesOnAsList(token: Token): boolean {
  const rest = [1, 2, 3].map((step) => beside(token, step));
  if (rest[0]?.word === ',') rest.shift();
  const isJoined = /^(?:and|or)$/.test(rest[0]?.word ?? '');
  const next = rest[isJoined ? 1 : 0];
  return (
    !!next && (isName(next) || (isJoined && wordBeside(token, 1) !== ',' && isPossessive(next)))
  );
}

/** "Her sister Ann" and "her sister, Ann,". */
function namedAfter(first: Token, last: Token): Found {
  const aside = afterAside(last) ?? namedInClause(last);
  if (isName(aside)) return [[aside], STRENGTH.afterComma];
  const hasComma = /^(?:[,—(]|named|called)$/.test(wordBeside(last, 1));
  let name = beside(last, hasComma ? 2 : 1);
  while (hasComma && name && /^(?:the|old|young|little|poor)$/.test(name.word)) {
    name = beside(name, 1);
  }
  const christened = hasComma && namedInAside(name);
  if (christened) return [[christened], STRENGTH.afterComma];
  if (!isName(name) || name.speech !== last.speech) return undefined;
  const opensClause = isVerb(beside(name, 1)) && (hasComma || beside(first, -1)?.pos === 'ADP');
  if (opensClause || (last.name?.parts.length && !hasComma)) return undefined;
  if (!hasComma) return [[name], STRENGTH.joined];
  const isListed =
    goesOnAsList(name) || (wordBeside(first, -1) === ',' && isName(beside(first, -2)));
  const isClosed =
    isPunctuation(beside(name, 1)) || /^(?:who|whom|of|and|in|at)$/.test(wordBeside(name, 1));
  if (isListed || !isClosed || isPossessive(name) || last.name?.parts.length) return undefined;
  // In "I am your mother, Ann", the name is a call, and the mother is the one who speaks.
  if (isCalled(name) && beside(first, -1)?.lemma === 'be' && first.word === 'your')
    return undefined;
  // "Turning to her mother, Ann, who had heard, said" starts a new clause too.
  const isFronted =
    wordBeside(name, 1) === ',' &&
    beside(first, -1)?.pos === 'ADP' &&
    !first.sentence.tokens
      .slice(0, first.index)
      .some((token) => isVerb(token) && !token.word.endsWith('ing'));
  return isFronted ? undefined : [[name], commaStrength(name)];
}

/** The name in "a brother, named Hugh" and "a brother whose name was Hugh". */
function namedInClause(last: Token): Token | undefined {
  const rest = last.sentence.tokens.slice(last.index + 1, last.index + WORDS_OF_NAMING + 2);
  const at = rest.findIndex(isName);
  const link = rest
    .slice(0, at)
    .map(({ word }) => word)
    .join(' ');
  return /^(?:, (?:named|called)|(?:, )?(?:whose name (?:was|is)|by the name of))$/.test(link)
    ? rest[at]
    : undefined;
}

/** What follows the brackets in "her brother (or half-brother) Hugh". */
function afterAside(last: Token): Token | undefined {
  if (wordBeside(last, 1) !== '(') return undefined;
  const closing = last.sentence.tokens.slice(last.index).find(({ word }) => word === ')');
  return closing && beside(closing, 1);
}

/** The name in "a tall boy named Hugh". */
function namedInAside(start: Token | undefined): Token | undefined {
  if (!start || !/^an?$/.test(start.word)) return undefined;
  let token = beside(start, 1);
  while (token && /^(?:ADJ|NOUN|NUM)$/.test(token.pos)) token = beside(token, 1);
  const name = token && /^(?:named|called)$/.test(token.word) ? beside(token, 1) : undefined;
  return isName(name) ? name : undefined;
}

/** "Ann, her sister,". */
function namedBefore(first: Token, last: Token): Found {
  const name = beside(first, -2);
  if (!/^[,—(]$/.test(wordBeside(first, -1)) || !isName(name) || name.speech !== last.speech) {
    return undefined;
  }
  const isListed = goesOnAsList(last) || (wordBeside(name, -1) === ',' && isName(beside(name, -2)));
  const isClosed =
    isPunctuation(beside(last, 1)) || /^(?:who|whom|at|from)$/.test(wordBeside(last, 1));
  // "Ann, my child," is a fond call, not a statement.
  const hasOwnVerb =
    wordBeside(last, 1) === ',' && /^(?:is|was|has|had|does|says|said)$/.test(wordBeside(last, 2));
  const isFond = first.word === 'my' && isCalled(name) && !hasOwnVerb;
  if (
    isListed ||
    !isClosed ||
    isFond ||
    (wordBeside(name, -1) === 'of' && roleOf(beside(name, -2)))
  ) {
    return undefined;
  }
  return [[name], hasOwnVerb ? STRENGTH.afterComma : commaStrength(name)];
}

/** "Ann is her sister" and "her sister is Ann". */
function predicated(first: Token, last: Token): Found {
  let verb = beside(first, -1);
  while (verb?.pos === 'ADV' && !/^(?:like|almost|as)$/.test(verb.word)) verb = beside(verb, -1);
  if (verb && (/^(?:be|become)$/.test(verb.lemma) || verb.word === "'s") && !isPossessive(last)) {
    const subject = verb.word === "'s" ? beside(verb, -1) : subjectOf(verb);
    const isWhole =
      !isVerb(beside(last, 1)) && wordBeside(verb, -1) !== 'so' && moodAt(verb) === 'asserted';
    return subject?.person && isWhole ? [[subject], STRENGTH.predicate] : undefined;
  }
  const name = beside(last, /^(?:called|named)$/.test(wordBeside(last, 2)) ? 3 : 2);
  const equates =
    beside(last, 1)?.lemma === 'be' && isName(name) && !isPossessive(name) && !last.name;
  return equates && moodAt(name) === 'asserted' ? [[name], STRENGTH.predicate] : undefined;
}

/** "Her sisters, Ann and Ida". */
function listedAfter(last: Token): Found {
  const names: Token[] = [];
  let token = beside(last, /^[,—:]$/.test(wordBeside(last, 1)) ? 2 : 1);
  for (; isName(token); token = beside(token, wordBeside(token, 2) === 'and' ? 3 : 2)) {
    names.push(token);
    if (wordBeside(token, -1) === 'and') {
      return isPossessive(token) ? undefined : [names, STRENGTH.afterComma];
    }
    if (!/^(?:,|and)$/.test(wordBeside(token, 1))) break;
  }
  return undefined;
}
