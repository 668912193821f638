import { tell } from '../../../doc/finding.js';
import { gendersAgree, type Person } from '../../../doc/person.js';
import type { RolePhrase } from '../../../doc/role.js';
import type { Statement } from '../../../doc/statement.js';
import { wordBeside, type Paragraph, type Text, type Token } from '../../../doc/text.js';
import { signOfSpeaker } from '../../../english/certainty.js';
import { isCalled } from '../../../english/grammar.js';
import { GENDER_OF_PRONOUN } from '../../../english/pronouns.js';
import { roleOf } from '../../../english/roles.js';
import { tagOf } from '../../../english/speech-tags.js';

/** Each is below a plain statement, so that it takes two, or a surname, and shows as inferred. */
const STRENGTH = { called: 0.45, byTurns: 0.3 };

/** Whom a conversation shows "her father" to be, where he speaks or is spoken to in that name. */
export function findTurnTies({ paragraphs }: Text, phrases: readonly RolePhrase[]): Statement[] {
  return phrases.flatMap((phrase) => {
    const { noun, owner, holders } = phrase;
    const { paragraph } = noun.sentence;
    if (noun.speech || !owner || holders[0] || !roleOf(noun) || noun.word === 'child') return [];
    const at = (step: number) => {
      const other = paragraphs[paragraph.index + step];
      return other?.chapter === paragraph.chapter ? other : undefined;
    };
    const isTag = paragraph.speeches.some((speech) => tagOf(speech) === noun);
    const isHearer = /^(?:to|at|addressing|asked|told)$/.test(wordBeside(owner, -1));
    if (isTag) {
      const whose = speakerOf(at(-1));
      const [called, alternate] = [calledIn(at(-1)), speakerOf(at(-2))];
      return whose ? statementOf(phrase, whose, called, alternate) : [];
    }
    const whose = speakerOf(paragraph);
    return whose && isHearer && whose.sentence === noun.sentence
      ? statementOf(phrase, whose, calledIn(paragraph), speakerOf(at(1)))
      : [];
  });
}

function speakerOf(paragraph: Paragraph | undefined): Token | undefined {
  const speech = paragraph?.speeches[0];
  return speech && signOfSpeaker(speech);
}

function calledIn(paragraph: Paragraph | undefined): Token | undefined {
  return paragraph?.tokens.find((token) => token.name?.parts.length && isCalled(token));
}

function statementOf(
  { noun, role, owner: possessive }: RolePhrase,
  whose: Token,
  called: Token | undefined,
  byTurns: Token | undefined,
): Statement[] {
  const named = called ?? (byTurns?.name && byTurns);
  const [holder, owner] = [named?.person, whose.person as Person];
  const gender = GENDER_OF_PRONOUN.get(possessive?.word ?? '');
  const isTheirs = gender ? gender === owner.gender : possessive?.person === owner;
  if (!named || !holder || holder === owner || !isTheirs) return [];
  if (!gendersAgree(role.gender, holder.gender)) return [];
  const reason = tell`In this conversation, ${owner}'s ${role.word} seems to be ${holder}.`;
  const strength = called ? STRENGTH.called : STRENGTH.byTurns;
  return [{ holder, owner, role, strength, cited: [noun, named], reason }];
}
