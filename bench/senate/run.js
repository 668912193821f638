// Measures the loading of a Voteview record beside a plain loop and a raw write, on a scratch service.
import { join } from 'node:path';
import { mutate } from '../../examples/client.js';
import { factionsOf, loadVotes, readVoteview } from '../../examples/voteview/voteview.js';
import { spread, timed } from '../support/measure.js';
import { startNeo4j } from '../support/neo4j.js';
import { inScratchFolder, withService } from '../support/service.js';
import { plainStrengths, rawNeo4jWrite, rawSqliteWrite } from './baseline.js';

const ROUNDS = 5;
const [votes, store = 'embedded'] = process.argv.slice(2);
if (!votes) throw new Error('Usage: node bench/senate/run.js FOLDER [embedded|neo4j]');

function spearman(xs, ys) {
  const centredRanks = (values) => {
    const [first, last] = [new Map(), new Map()];
    values
      .toSorted((a, b) => a - b)
      .forEach(
        (value, rank) => last.set(value, rank) && (first.has(value) || first.set(value, rank)),
      );
    return values.map((value) => (first.get(value) + last.get(value) - values.length + 1) / 2);
  };
  const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
  const [a, b] = [centredRanks(xs), centredRanks(ys)];
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function agreementRates({ events }) {
  const sides = events.map(
    ({ vote }) =>
      new Map([...vote.support.map((key) => [key, 1]), ...vote.oppose.map((key) => [key, -1])]),
  );
  return (a, b) => {
    const shared = sides.filter((side) => side.has(a) && side.has(b));
    return shared.filter((side) => side.get(a) === side.get(b)).length / shared.length;
  };
}

async function reportQuality(ask, story, record, { factions, plain }) {
  const data = await ask(
    'query ($story: ID!) { story(id: $story) { events { totalCount } graph { edges { source { key } target { key } strength } } } }',
    { story },
  );
  const { edges } = data.story.graph;
  const rate = agreementRates(record);
  const error = Math.max(
    ...edges.map(({ source, target, strength }) =>
      Math.abs(strength - plain(source.key, target.key)),
    ),
  );
  const matched = factions.reduce((sum, parties) => sum + Math.max(...Object.values(parties)), 0);
  console.log(
    `Events stored: ${data.story.events.totalCount}. Largest difference from the loop: ${error.toExponential(1)}.`,
  );
  console.log(
    `Factions: ${JSON.stringify(factions)}; ${matched} of ${record.characters.length} are in one that their party leads.`,
  );
  console.log(
    `Spearman against agreement rate: ${spearman(
      edges.map(({ strength }) => strength),
      edges.map(({ source, target }) => rate(source.key, target.key)),
    ).toFixed(3)}`,
  );
}

/** All pairs are asked for, since one pair's replay is too short to time over HTTP. */
async function reportOneMoreVote(ask, story, { events }) {
  const allPairs = () =>
    timed(() =>
      ask(
        'query ($story: ID!) { story(id: $story) { relationships(first: 1) { nodes { strength } } } }',
        { story },
      ),
    );
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    await mutate(ask, 'recordEvents', { story, events: [{ ...events[0], id: null }] });
    const replayed = await allPairs();
    await mutate(ask, 'recordEvents', { story, events: [{ ...events.at(-1), id: null }] });
    ratios.push((await allPairs()).ms / replayed.ms);
  }
  console.log(
    `Strengths after one more vote, against a back-dated one that forces a replay: ${spread(ratios)}`,
  );
}

async function measure({ folder, neo4j }, { ask }) {
  const rounds = [];
  // Round 0 warms both sides up.
  for (let round = 0; round <= ROUNDS; round++) {
    const { result: record, ms: parsing } = await timed(() => readVoteview(votes));
    const plain = await timed(() => plainStrengths(record));
    const raw = await timed(() =>
      neo4j ? rawNeo4jWrite(neo4j, record, String(round)) : rawSqliteWrite(folder, record),
    );
    const ours = await timed(() =>
      loadVotes(ask, `senate-${round}`, record).then(() => factionsOf(ask, `senate-${round}`)),
    );
    if (round > 0) rounds.push({ parsing, baseline: plain.ms + raw.ms, ours: ours.ms });
    if (round === 0)
      await reportQuality(ask, 'senate-0', record, { factions: ours.result, plain: plain.result });
    if (round === ROUNDS) await reportOneMoreVote(ask, `senate-${round}`, record);
  }
  console.log(
    `Load and factions, against the loop and a raw write: ${spread(rounds.map(({ ours, baseline }) => ours / baseline))}`,
  );
  console.log(
    `The same, with reading the files on both sides: ${spread(rounds.map(({ ours, baseline, parsing }) => (ours + parsing) / (baseline + parsing)))}`,
  );
  console.log(
    `Seconds: ours ${spread(rounds.map(({ ours }) => ours / 1000))}, baseline ${spread(rounds.map(({ baseline }) => baseline / 1000))}`,
  );
}

await inScratchFolder(async (folder) => {
  const neo4j = store === 'neo4j' ? await startNeo4j(join(folder, 'neo4j')) : undefined;
  const place = { folder, neo4j };
  await withService(place, (service) => measure(place, service)).finally(() => neo4j?.stop());
});
