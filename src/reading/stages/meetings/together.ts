import { tell } from '../../doc/finding.js';
import { CERTAIN, LIKELY, type Meeting, meeting } from '../../doc/meeting.js';
import { beside, wordBeside, type Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import { moodAt, personFrom, subjectOf } from '../../english/clauses.js';
import { isPossessive, isVerb } from '../../english/grammar.js';
import { isIdentified } from '../../english/identified.js';
import { GENDER_OF_PRONOUN } from '../../english/pronouns.js';

const FACE_TO_FACE = words(`ask tell answer say speak talk whisper shout turn look glance stare nod
  bow follow lead hand show bring sit walk ride stand address interrupt question receive beckon`);

export function together(token: Token): Meeting[] {
  const other = beside(token, 2);
  const isPair =
    token.name && (other?.name ?? other?.word === 'i') && wordBeside(token, 1) === 'and';
  if (!isPair || !token.person || !other?.person || !other.sure || isPossessive(other)) return [];
  // In "she left Ann and Hugh followed", two clauses meet.
  const isJoined =
    !isVerb(beside(other, 1)) || !/^(?:VERB|ADP)$/.test(beside(token, -1)?.pos ?? '');
  if (!isJoined || wordBeside(token, -1) === 'between' || moodAt(token) === 'unreal') return [];
  const confidence = token.speech ? LIKELY : CERTAIN;
  return [
    meeting(token.person, other.person, token, 'company', confidence, 'is named together with'),
  ];
}

/** "Ann followed Hugh", "Ann turned to him": the narration has one act on the other. */
export function dealing(verb: Token): Meeting[] {
  if (verb.speech || verb.pos !== 'VERB' || !FACE_TO_FACE.has(verb.lemma)) return [];
  const isLinked = /^(?:to|at|with|beside|towards|toward|by)$/.test(wordBeside(verb, 1));
  const [doer, other] = [subjectOf(verb), personFrom(beside(verb, isLinked ? 2 : 1))];
  if (
    !doer?.person ||
    !other?.person ||
    [doer, other].every(({ word }) => GENDER_OF_PRONOUN.has(word))
  )
    return [];
  if (!isIdentified(doer) || !isIdentified(other) || moodAt(verb) !== 'asserted') return [];
  const phrase = verb.sentence.paragraph.source.slice(verb.start, other.end).replace(/\s+/g, ' ');
  const found = meeting(doer.person, other.person, verb, 'face-to-face', CERTAIN, 'is with');
  const reason = tell`${doer.person} is with ${other.person} (“${phrase}”).`;
  return [{ ...found, reason, cited: [verb, doer, other] }];
}
