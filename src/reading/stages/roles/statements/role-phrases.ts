import { isKin } from '../../../../domain/ties.js';
import { tell } from '../../../doc/finding.js';
import { gendersAgree } from '../../../doc/person.js';
import type { RolePhrase } from '../../../doc/role.js';
import type { Statement } from '../../../doc/statement.js';
import { beside, wordBeside, type Text, type Token } from '../../../doc/text.js';
import { words } from '../../../doc/words.js';
import { signOfSpeaker } from '../../../english/certainty.js';
import { moodAt, personFrom, subjectOf } from '../../../english/clauses.js';
import {
  beforePhrase,
  isCalled,
  isDeterminer,
  isPossessive,
  isPunctuation,
  ownerOf,
} from '../../../english/grammar.js';
import { GENDER_OF_PRONOUN } from '../../../english/pronouns.js';
import { pluralRoleOf, roleOf, roleOfWord } from '../../../english/roles.js';
import { scan } from '../../../english/scan.js';
import { isKinTitle } from '../../../english/titles.js';
import {
  listedAfter,
  namedAfter,
  namedBefore,
  namedOutright,
  oneAmong,
  predicated,
  STRENGTH,
} from './apposition.js';
import { firstModifierOf, roleInContext } from './role-modifiers.js';
import { trustIn } from './trust.js';

const NOT_YET_OR_NOT_REALLY = words(`future intended would-be supposed prospective pretended
  imaginary second false honorary humble obedient`);

export function findRolePhrases({ sentences }: Text): RolePhrase[] {
  return scan(sentences, (token) => {
    const phrase = phraseAt(token);
    return phrase ? [phrase] : [];
  });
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
  const earlier = phraseBefore(first, last);
  if (earlier) return { ...earlier, noun, role };
  const found = isPossessive(noun)
    ? namedOutright(noun)
    : pluralRoleOf(noun)
      ? (listedAfter(last) ?? oneAmong(first, last))
      : (namedAfter(first, last) ?? namedBefore(first, last) ?? predicated(first, last));
  return { noun, role, owner, holders: found?.[0] ?? [], strength: found?.[1] ?? 0 };
}

/** "Ann's cousin", for "her friend" in "Tom is Ann's cousin and her friend". Both are said of the same two. */
function phraseBefore(first: Token, last: Token): RolePhrase | undefined {
  const noun = wordBeside(first, -1) === 'and' ? beside(first, -2) : undefined;
  if (!noun || !roleOf(noun) || first.pos !== 'PRON' || !isPunctuation(beside(last, 1)))
    return undefined;
  const phrase = phraseAt(noun);
  const isPredicate =
    phrase?.strength === STRENGTH.predicate && phrase.holders[0]!.start < noun.start;
  const isOwners = gendersAgree(GENDER_OF_PRONOUN.get(first.word), phrase?.owner?.person?.gender);
  return isPredicate && isOwners && GENDER_OF_PRONOUN.has(first.word) ? phrase : undefined;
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
