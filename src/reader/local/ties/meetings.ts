import { pairKey, type Person } from '../cast/person.js';
import { tell, type Finding } from '../claims/finding.js';
import { isCalled, isPossessive } from '../text/grammar.js';
import { beside, wordBeside, type Speech, type Text, type Token } from '../text/model.js';
import { groupBy } from '../text/tally.js';

export const IN_COMPANY = 'In company';

const SHORTEST_TELLING_SPEECH = 6;

/** Each time that two people talk or are named as a pair, by pair and in reading order. */
export function findMeetings({ paragraphs }: Text): Map<string, Finding[]> {
  const meetings = paragraphs.flatMap(({ speeches, tokens }) => [
    ...(talking(speeches.find((speech) => speech.tokens.length >= SHORTEST_TELLING_SPEECH)) ?? []),
    ...tokens.flatMap(together),
  ]);
  return groupBy(
    meetings.filter(({ source, target }) => source !== target),
    ({ source, target }) => pairKey(source, target),
  );
}

function talking(speech: Speech | undefined): Finding[] | undefined {
  const { speaker, addressee, speakerIsSure, addresseeIsSure, tokens = [] } = speech ?? {};
  if (!speaker || !addressee || !speakerIsSure || !tokens[0]) return undefined;
  const call = tokens.find((token) => token.person === addressee && token.name && isCalled(token));
  const confidence = call ? 0.7 : addresseeIsSure ? 0.55 : 0.3;
  return [
    meeting(speaker, addressee, call ?? tokens[0], 'In conversation', confidence, 'speaks to'),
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
