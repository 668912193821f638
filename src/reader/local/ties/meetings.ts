import { pairKey, type Person } from '../cast/person.js';
import { inReadingOrder, tell, type Finding } from '../claims/finding.js';
import { quoteOf } from '../claims/quote.js';
import { isCalled, isPossessive } from '../text/grammar.js';
import {
  beside,
  wordBeside,
  type Paragraph,
  type Sentence,
  type Speech,
  type Text,
  type Token,
} from '../text/model.js';
import { groupBy, maxBy } from '../text/tally.js';

export const IN_COMPANY = 'In company';
export const FIRST_NAMES = 'On first-name terms';

/** The confidence of a meeting that may be no more than a mention. */
export const FAINT = 0.25;

const PASSING = 0.15;

const FEWEST_MENTIONS = 4;
const MENTIONS_OF_A_REGULAR = 40;
const MOST_NAMES_IN_A_SENTENCE = 4;
const SHORTEST_TELLING_SPEECH = 6;

/** Each time that two people talk or figure together, by pair and in reading order. */
export function findMeetings({ paragraphs, sentences }: Text): Map<string, Finding[]> {
  const meetings = [
    ...paragraphs.flatMap(
      ({ speeches }) => talking(maxBy(speeches, ({ tokens }) => tokens.length)) ?? [],
    ),
    ...sentences.flatMap(({ tokens }) => tokens.flatMap(together)),
    ...sentences.flatMap(figuring),
  ].filter(({ source, target, cited }) => source !== target && quoteOf(cited));
  const byPair = groupBy(meetings.sort(inReadingOrder), ({ source, target }) =>
    pairKey(source, target),
  );
  for (const passing of paragraphs.flatMap(inOnePassage)) {
    const pair = pairKey(passing.source, passing.target);
    if (!byPair.has(pair) && quoteOf(passing.cited)) byPair.set(pair, [passing]);
  }
  return byPair;
}

/** One of the two figures so much that even a passing link to them is of interest. */
export function hasRegular({ source, target }: Pick<Finding, 'source' | 'target'>): boolean {
  return Math.max(source.mentions.length, target.mentions.length) >= MENTIONS_OF_A_REGULAR;
}

/** The last resort for a pair: each is meant by a name or a description, in neighbouring sentences. */
function inOnePassage({ tokens }: Paragraph): Finding[] {
  const meant = tokens.filter(
    ({ name, pos, word, sure, person }) =>
      sure && (name ?? (pos === 'NOUN' || word === 'i')) && (person?.mentions.length ?? 0) > 1,
  );
  return meant.flatMap((token, i) =>
    meant.slice(Math.max(0, i - MOST_NAMES_IN_A_SENTENCE), i).flatMap((earlier) => {
      const [source, target] = [earlier.person as Person, token.person as Person];
      const isNear = token.sentence.index - earlier.sentence.index <= 1;
      if (source === target || !isNear || !hasRegular({ source, target })) return [];
      const found = meeting(
        source,
        target,
        token,
        'In one passage',
        PASSING,
        'figures in one passage with',
      );
      return [{ ...found, cited: [token, earlier] as const }];
    }),
  );
}

/** Two who are named in one sentence, or of whom one speaks of the other. */
function figuring({ tokens }: Sentence): Finding[] {
  const named = tokens.filter(
    ({ name, word, sure, person }) =>
      sure && (name ?? word === 'i') && (person?.mentions.length ?? 0) >= FEWEST_MENTIONS,
  );
  return named.slice(0, MOST_NAMES_IN_A_SENTENCE).flatMap((token, i) => {
    const { speech, person } = token;
    const earlier = named
      .slice(0, i)
      .filter((other) => other.speech === speech)
      .map((other) => other.person);
    const found = earlier.map((other) =>
      meeting(
        other as Person,
        person as Person,
        token,
        'Named together',
        FAINT,
        'is named in one sentence with',
      ),
    );
    const speaker = speech?.speakerIsSure && !isCalled(token) ? speech.speaker : undefined;
    return speaker
      ? [
          meeting(speaker, person as Person, token, 'Speaks of the other', FAINT, 'speaks of'),
          ...found,
        ]
      : found;
  });
}

function talking(speech: Speech | undefined): Finding[] | undefined {
  const { speaker, addressee, speakerIsSure, addresseeIsSure, tokens = [] } = speech ?? {};
  if (!speaker || !addressee || !speakerIsSure || !tokens[0]) return undefined;
  const call = tokens.find((token) => token.person === addressee && token.name && isCalled(token));
  const isTelling = tokens.length >= SHORTEST_TELLING_SPEECH;
  const confidence = call ? 0.7 : !addresseeIsSure ? 0.3 : isTelling ? 0.55 : 0.5;
  return [
    meeting(
      speaker,
      addressee,
      call ?? tokens[0],
      call?.name?.title === undefined && call && addressee.givenNames.has(call.word)
        ? FIRST_NAMES
        : 'In conversation',
      confidence,
      'speaks to',
    ),
  ];
}

function together(token: Token): Finding[] {
  const other = beside(token, 2);
  const isPair =
    token.name && (other?.name ?? other?.word === 'i') && wordBeside(token, 1) === 'and';
  if (!isPair || !token.person || !other?.person || isPossessive(other) || token.speech) return [];
  return [meeting(token.person, other.person, token, IN_COMPANY, 0.4, 'is named together with')];
}

function meeting(
  source: Person,
  target: Person,
  token: Token,
  label: string,
  confidence: number,
  verb: string,
): Finding {
  const reason = tell`${source} ${verb} ${target}.`;
  return { source, target, cited: [token], label, confidence, reason, basis: 'CO_PRESENCE' };
}
