import type { Gender, Person } from '../../doc/person.js';
import { beside, type Paragraph, type Speech, type Text, type Token } from '../../doc/text.js';
import { personFrom } from '../../english/clauses.js';
import { describesSomeone, genderOfDescription } from '../../english/descriptions.js';
import { isCalled, isPunctuation, isSubject } from '../../english/grammar.js';
import { namedInHeading } from '../../english/headings.js';
import { GENDER_OF_PRONOUN } from '../../english/pronouns.js';
import { isSpeechVerb, isSpoken, subjectOfLeadIn, tagOf } from '../../english/speech-tags.js';

/** What one person says before another speaks, and the clues to who they are. */
export interface Turn {
  readonly speeches: readonly Speech[];
  readonly tag: Token | undefined;
  readonly gender: Gender | undefined;
  /** Whom the speech calls by name, and whom it speaks of. */
  readonly called: readonly Token[];
  readonly spokenOf: ReadonlySet<Person | undefined>;
  /** Who acts in the narration of its own paragraph, and in the paragraph before. */
  readonly actor: Token | undefined;
  readonly leadIn: Token | undefined;
  /** Whom the narration names between the turn before and this one. */
  readonly entering: ReadonlySet<Person | undefined>;
  /** Named after "said to". */
  readonly hearer: Token | undefined;
  /** Sentences of narration since the turn before. */
  readonly pause: number;
  /** It shares a paragraph with the turn before, or its tag says that the speaker goes on. */
  readonly resumes: boolean;
  /** A letter or a tale, which may have many listeners or none. */
  readonly isLong: boolean;
}

/** More narration than this ends a conversation. */
const LONGEST_PAUSE = 8;
const PARAGRAPHS_THAT_SET_A_SCENE = 2;
const WORDS_IN_A_TAG = 7;

export function findConversations({ paragraphs }: Text): Turn[][] {
  const runs: Speech[][] = [];
  for (const speech of paragraphs.flatMap(({ speeches }) => speeches.filter(isSpoken))) {
    const run = runs.at(-1);
    if (run && continues(run, speech)) run.push(speech);
    else runs.push([speech]);
  }
  const conversations: Turn[][] = [];
  runs.forEach((run, i) => {
    const turn = goingOnFrom(
      conversations.at(-1)?.at(-1),
      toTurn(run, runs[i - 1]?.at(-1), paragraphs),
    );
    if (turn.pause > LONGEST_PAUSE) conversations.push([]);
    conversations.at(-1)?.push(turn);
  });
  return conversations;
}

/** A tale that breaks off at the end of a chapter goes on in the same voice. */
function goingOnFrom(previous: Turn | undefined, turn: Turn): Turn {
  const [earlier, later] = [previous?.speeches.at(-1)?.paragraph, turn.speeches[0]?.paragraph];
  const goesOn =
    previous?.isLong &&
    turn.isLong &&
    !turn.tag &&
    earlier?.chapter !== later?.chapter &&
    earlier?.index === (later?.index ?? 0) - 1;
  return goesOn ? { ...turn, tag: previous.tag } : turn;
}

function continues(run: readonly Speech[], { paragraph, before, label }: Speech): boolean {
  const last = run.at(-1) as Speech;
  if (last.paragraph === paragraph) {
    const interposed = new Set(before.map(({ sentence }) => sentence)).size;
    const leadsIn =
      before.length > WORDS_IN_A_TAG && subjectOfLeadIn(before)?.sentence !== before[0]?.sentence;
    return label !== undefined || (before.length > 0 && (interposed < 2 || !leadsIn));
  }
  const isNext =
    paragraph.index === last.paragraph.index + 1 && paragraph.chapter === last.paragraph.chapter;
  return isNext && (label ? label === last.label : last.unclosed && before.length === 0);
}

function toTurn(
  speeches: readonly Speech[],
  previous: Speech | undefined,
  paragraphs: readonly Paragraph[],
): Turn {
  const first = speeches[0] as Speech;
  const { paragraph, before } = first;
  const above = paragraphs[paragraph.index - 1];
  const followsOn = above?.chapter === paragraph.chapter && before.length === 0;
  const endOfAbove = followsOn ? lastNarration(above) : [];
  const [writer, reader] = followsOn ? namedInHeading(above) : [];
  const isWritten = introducesWriting(endOfAbove);
  const isLong = !first.label && (isWritten || speeches.at(-1)?.paragraph !== paragraph);
  const tag =
    speeches.map(tagOf).find(Boolean) ??
    (isLong ? signature(speeches) : undefined) ??
    writer ??
    (isWritten ? undefined : subjectOfLeadIn(endOfAbove));
  const inTag =
    tag?.sentence.tokens.filter(
      ({ speech, index }) => !speech && Math.abs(index - tag.index) < WORDS_IN_A_TAG,
    ) ?? [];
  const verb = inTag.find(isSpeechVerb);
  const link = inTag.find(
    ({ index, word }) => verb && index >= verb.index && /^(?:to|at|addressing|told)$/.test(word),
  );
  const named = speeches.flatMap(({ tokens }) =>
    tokens.filter(({ name, person }) => name && person),
  );
  return {
    speeches,
    tag,
    gender:
      tag &&
      (GENDER_OF_PRONOUN.get(tag.word) ??
        (describesSomeone(tag) ? genderOfDescription(tag) : undefined)),
    called: named.filter((token) => token !== tag && isCalled(token)),
    spokenOf: new Set(named.filter((token) => !isCalled(token)).map(({ person }) => person)),
    actor:
      lastSentenceOf(before).find(isActor) ??
      before.findLast(isActor) ??
      first.after.slice(0, WORDS_IN_A_TAG).find(isActor),
    leadIn: endOfAbove.find(isActor),
    entering: new Set(
      [...narrationSince(previous, paragraph, paragraphs), ...before]
        .filter(({ sure }) => sure)
        .map(({ person }) => person),
    ),
    hearer: reader ?? (link && personFrom(beside(link, 1))),
    pause:
      previous?.paragraph.chapter === paragraph.chapter &&
      !crossesBreak(previous, first, paragraphs)
        ? sentencesBetween(previous, first)
        : Infinity,
    resumes:
      (previous?.paragraph === paragraph && before.length > 0) ||
      /^(?:add|continue|resume|pursue)$/.test(verb?.lemma ?? ''),
    isLong,
  };
}

function narrationSince(
  previous: Speech | undefined,
  { index, chapter }: Paragraph,
  paragraphs: readonly Paragraph[],
): Token[] {
  const from = Math.max((previous?.paragraph.index ?? -1) + 1, index - PARAGRAPHS_THAT_SET_A_SCENE);
  return paragraphs
    .slice(from, index)
    .flatMap((paragraph) => (paragraph.chapter === chapter ? paragraph.tokens : []));
}

function introducesWriting(sentence: readonly Token[]): boolean {
  const isOpen = /^[:—]$/.test(sentence.at(-1)?.word ?? '');
  return (
    isOpen &&
    sentence.some(({ word }) =>
      /^(?:letter|note|read|written|wrote|follows|contents|message)$/.test(word),
    )
  );
}

function lastSentenceOf(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ sentence }) => sentence === tokens.at(-1)?.sentence);
}

function lastNarration({ speeches, tokens }: Paragraph): Token[] {
  const narration = speeches.findLast(isSpoken)?.after;
  if (!narration) return lastSentenceOf(tokens);
  return /^[,:—]$/.test(narration.at(-1)?.word ?? '') ? lastSentenceOf(narration) : [];
}

/** A row of asterisks or the like ends a scene. */
function crossesBreak(earlier: Speech, later: Speech, paragraphs: readonly Paragraph[]): boolean {
  return paragraphs
    .slice(earlier.paragraph.index + 1, later.paragraph.index)
    .some(({ tokens }) => tokens.every(isPunctuation));
}

/** A beat in a speaker's own paragraph is no pause, so the first such sentence is free. */
function sentencesBetween(earlier: Speech, later: Speech): number {
  const [from, to] = [earlier.tokens.at(-1), later.tokens[0]];
  const between = (to?.sentence.index ?? 0) - (from?.sentence.index ?? 0) - 1;
  return later.paragraph.index - earlier.paragraph.index > 1
    ? Math.max(1, between)
    : Math.max(0, between - 2);
}

/** The name that closes a letter. */
function signature(speeches: readonly Speech[]): Token | undefined {
  const closing = speeches.at(-1)?.tokens.filter((token) => !isPunctuation(token)) ?? [];
  const last = closing.at(-1);
  return last?.name &&
    (closing.length === 1 || closing.slice(-6).some(({ word }) => word === 'yours'))
    ? last
    : undefined;
}

function isActor(token: Token): boolean {
  return token.person !== undefined && isSubject(token);
}
