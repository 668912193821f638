import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { mutate } from '../client.js';

const PARTIES = { 100: 'Democrat', 200: 'Republican', 328: 'Independent' };
const VOTES_PER_REQUEST = 200;

/** Voteview's cast codes 1 to 3 are forms of yea, and 4 to 6 of nay. */
const sideOf = (code) =>
  code >= 1 && code <= 3 ? 'support' : code >= 4 && code <= 6 ? 'oppose' : undefined;

/** A small pull leaves each pair near its share of agreement, and a lopsided vote says little. */
export const PULL = 0.005;

const pull = (of, towards, change) => ({
  of,
  towards,
  change,
  dimension: 'POLITICAL',
  pulls: true,
  byDivision: true,
});
const PULLING_VOTE = [
  pull('support', 'support', PULL),
  pull('oppose', 'oppose', PULL),
  pull('support', 'oppose', -PULL),
  pull('oppose', 'support', -PULL),
];

function table(folder, name) {
  const file = readdirSync(folder).find((candidate) => candidate.endsWith(`${name}.csv`));
  if (!file) throw new Error(`${folder} has no file whose name ends in ${name}.csv.`);
  return parse(readFileSync(join(folder, file)), {
    columns: true,
    bom: true,
    skip_empty_lines: true,
  });
}

/** One chamber's members, roll calls and votes files, as a title, characters and events. */
export function readVoteview(folder) {
  const keyOf = ({ icpsr }) => `icpsr-${Number(icpsr)}`;
  const members = table(folder, 'members').filter(({ chamber }) => chamber !== 'President');
  const characters = members.map((member) => ({
    key: keyOf(member),
    name: member.bioname,
    attributes: [
      { name: 'party', value: PARTIES[Number(member.party_code)] ?? member.party_code },
      { name: 'state', value: member.state_abbrev },
    ],
  }));
  const rollcalls = table(folder, 'rollcalls');
  const events = new Map(
    rollcalls.map(
      ({ congress, rollnumber, date, vote_question: question, vote_desc: description }) => [
        Number(rollnumber),
        {
          id: `${congress}-${rollnumber}`,
          at: { date },
          vote: {
            topic: `Roll call ${rollnumber}: ${description || question}`.slice(0, 1000),
            support: [],
            oppose: [],
          },
        },
      ],
    ),
  );
  const seated = new Set(characters.map(({ key }) => key));
  for (const row of table(folder, 'votes')) {
    const side = sideOf(Number(row.cast_code));
    if (side && seated.has(keyOf(row)))
      events.get(Number(row.rollnumber)).vote[side].push(keyOf(row));
  }
  const title =
    rollcalls[0] && members[0] && `The ${members[0].chamber} in Congress ${rollcalls[0].congress}`;
  return { title, characters, events: [...events.values()] };
}

/** Safe to repeat: a roll call that is already recorded is skipped. */
export async function loadVotes(ask, story, { title, characters, events }, rule = 'pull') {
  const eventKinds = rule === 'pull' ? [{ name: 'vote', effects: PULLING_VOTE }] : [];
  await mutate(ask, 'configureStory', { story, title, eventKinds });
  await mutate(ask, 'ingest', { story, characters });
  for (let start = 0; start < events.length; start += VOTES_PER_REQUEST) {
    await mutate(ask, 'recordEvents', {
      story,
      strict: true,
      events: events.slice(start, start + VOTES_PER_REQUEST),
    });
  }
}

/** Each faction's members, by party. */
export async function factionsOf(ask, story) {
  const data = await ask(
    'query ($story: ID!) { story(id: $story) { factions { members { attributes { name value } } } } }',
    { story },
  );
  return data.story.factions.map(({ members }) => {
    const parties = {};
    for (const { attributes } of members) {
      const party = attributes.find(({ name }) => name === 'party').value;
      parties[party] = (parties[party] ?? 0) + 1;
    }
    return parties;
  });
}
