import type { Tie } from '../../../../domain/ties.js';
import { getOrCreate } from '../../../../platform/collections.js';
import { Tally } from '../../../doc/collections.js';
import { tell } from '../../../doc/finding.js';
import { gendersAgree, type Person } from '../../../doc/person.js';
import type { Role } from '../../../doc/role.js';
import type { Statement } from '../../../doc/statement.js';
import { beside, wordBeside, type Text, type Token } from '../../../doc/text.js';
import {
  isCalled,
  isDeterminer,
  isPunctuation,
  beforePhrase,
  ownerOf,
} from '../../../english/grammar.js';
import { roleOf, roleOfWord } from '../../../english/roles.js';
import { scan } from '../../../english/scan.js';
import { isKinTitle } from '../../../english/titles.js';

/** How far one call can be believed. "My son" and "brother" are often only friendly. */
const STRENGTH_OF_CALL: Partial<Record<Tie, number>> = {
  PARENT: 0.6,
  GRANDPARENT: 0.6,
  AUNT_OR_UNCLE: 0.45,
  COUSIN: 0.45,
  NIECE_OR_NEPHEW: 0.45,
  SPOUSE: 0.4,
  SIBLING: 0.25,
  FRIEND: 0.15,
};
const STRENGTH_OF_A_FRIENDLY_NAME = 0.3;
const ASKING_LEAVE = /^(?:call|called|calling|like|pretend)$/;

/** Kinship shown by what people call each other: "Mum", "Aunt Ida". */
export function findAddresses({ sentences }: Text): Statement[] {
  const viewpoints = new Map<number, Tally<Person>>();
  for (const { tokens, chapter } of sentences) {
    for (const { person, speech, name } of tokens) {
      if (person && !speech && name?.parts.length && !name.title) {
        getOrCreate(viewpoints, chapter, () => new Tally()).add(person);
      }
    }
  }
  return scan(sentences, (token) => {
    const { tokens, chapter } = token.sentence;
    const isTitled =
      token.name && token.person && (isKinTitle(token.name.title) || token.name.title === 'cousin');
    const found = isTitled
      ? byName(token, viewpoints.get(chapter)?.best())
      : (byCall(token) ?? byFriendlyName(token));
    const isMeant = found && !tokens.some(({ word }) => ASKING_LEAVE.test(word));
    return isMeant && found.holder !== found.owner ? [found] : [];
  });
}

function byCall(token: Token): Statement | undefined {
  const role = roleOf(token);
  const { speaker, addressee, speakerIsSure, addresseeIsSure } = token.speech ?? {};
  const strength = role && STRENGTH_OF_CALL[role.tie];
  if (!role || !strength || !speaker || !addressee || !isCalled(token)) return undefined;
  // "My father!" is as often an exclamation about him as a call to him.
  if (
    !gendersAgree(role.gender, addressee.gender) ||
    (wordBeside(token, -1) === 'little' && role.tie === 'PARENT') ||
    (wordBeside(token, -1) === 'my' && role.tie !== 'FRIEND')
  ) {
    return undefined;
  }
  const trust = (speakerIsSure ? 1 : 0.4) * (addresseeIsSure ? 1 : 0.4);
  return calls(speaker, addressee, role, token, strength * trust);
}

/** "Come in, friend Hugh." */
function byFriendlyName(token: Token): Statement | undefined {
  const [role, holder] = [roleOf(token), beside(token, 1)?.name && beside(token, 1)?.person];
  const { speaker, speakerIsSure } = token.speech ?? {};
  if (role?.tie !== 'FRIEND' || !holder || !speaker || !speakerIsSure) return undefined;
  return isPunctuation(beside(token, -1)) && !token.isRetold
    ? calls(speaker, holder, role, token, STRENGTH_OF_A_FRIENDLY_NAME)
    : undefined;
}

function byName(token: Token, viewpoint: Person | undefined): Statement | undefined {
  const { name, person, speech, sentence } = token;
  const role = roleOfWord(name?.title);
  if (!role || !person || ownerOf(token) || isDeterminer(beforePhrase(token))) return undefined;
  // "Father Pell" is a priest, and "Mother Pell" any old woman.
  if (role.tie === 'PARENT' && name?.parts.length) return undefined;
  const { narrator } = sentence.paragraph;
  if (!speech) {
    // An "I" with no narrator is a letter, whose writer need not be the one the chapter follows.
    const isLetter = sentence.paragraph.tokens.some((one) => one.word === 'i' && !one.speech);
    const isOwnName = name?.parts.length === 0 && !isLetter;
    const owner = narrator ?? (isOwnName ? viewpoint : undefined);
    return owner && calls(owner, person, role, token, narrator ? 0.8 : 0.45);
  }
  const strength =
    (isCalled(token) ? (role.tie === 'AUNT_OR_UNCLE' ? 0.56 : 0.6) : 0.2) *
    (speech.speakerIsSure ? 1 : 0.3);
  return speech.speaker && calls(speech.speaker, person, role, token, strength);
}

function calls(
  owner: Person,
  holder: Person,
  role: Role,
  token: Token,
  strength: number,
): Statement {
  const reason =
    holder.names[0]?.name === token.text
      ? tell`${owner} uses the name “${token.text}”, as one does for one's own ${role.word}.`
      : tell`${owner} calls ${holder} “${token.text}”.`;
  return { holder, owner, role, strength, cited: [token], reason };
}
