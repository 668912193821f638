import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import neo4j from 'neo4j-driver';
import { PULL } from '../../examples/voteview/voteview.js';

const QUARTERLY_DECAY = 1 - 3 * 0.08;
const dayOf = ({ at }) => Date.parse(at.date) / 86_400_000;

/** Every pair's strength at the last vote, by the pulling rule, with nothing but arrays. */
export function plainStrengths({ characters, events }) {
  const count = characters.length;
  const index = new Map(characters.map(({ key }, position) => [key, position]));
  const [values, days] = [
    new Float64Array(count * count),
    new Float64Array(count * count).fill(dayOf(events[0])),
  ];
  const decayed = (pair, day) =>
    day === days[pair] ? values[pair] : values[pair] * QUARTERLY_DECAY ** ((day - days[pair]) / 90);
  for (const event of events) {
    const [day, { support, oppose }] = [dayOf(event), event.vote];
    const voters = [...support, ...oppose].map((key) => index.get(key));
    const share = (PULL * 2 * Math.min(support.length, oppose.length)) / voters.length;
    for (let a = 0; a < voters.length; a++) {
      for (let b = 0; b < voters.length; b++) {
        const pair = voters[a] * count + voters[b];
        const value = decayed(pair, day);
        values[pair] =
          value + share * ((a < support.length === b < support.length ? 1 : -1) - value);
        days[pair] = day;
      }
    }
  }
  return (a, b) => decayed(index.get(a) * count + index.get(b), dayOf(events.at(-1)));
}

export function rawSqliteWrite(folder, { events }) {
  const database = new DatabaseSync(join(folder, 'raw.db'));
  database.exec(
    'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS votes (body TEXT); BEGIN',
  );
  const insert = database.prepare('INSERT INTO votes VALUES (?)');
  for (const event of events) insert.run(JSON.stringify(event));
  database.exec('COMMIT');
  database.close();
}

/** A node for each vote, linked to its voters. */
export async function rawNeo4jWrite({ uri, username, password }, { characters, events }, run) {
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password));
  await driver.executeQuery(
    'CREATE CONSTRAINT raw_member IF NOT EXISTS FOR (m:RawMember) REQUIRE m.key IS UNIQUE',
  );
  await driver.executeQuery(
    'UNWIND $characters AS c CREATE (:RawMember {key: $run + c.key, name: c.name})',
    { characters, run },
  );
  await driver.executeQuery(
    `UNWIND $events AS event
     CREATE (vote:RawVote {id: event.id, date: event.at.date, topic: event.vote.topic})
     WITH vote, event UNWIND ['support', 'oppose'] AS side UNWIND event.vote[side] AS key
     MATCH (member:RawMember {key: $run + key})
     CREATE (vote)-[:CAST {side: side}]->(member)`,
    { events, run },
  );
  await driver.close();
}
