// Loads one chamber's roll calls, as published at voteview.com, into a running service.
import { parseArgs } from 'node:util';
import { connect } from '../client.js';
import { factionsOf, loadVotes, readVoteview } from './voteview.js';

const {
  values: { url, story, rule },
  positionals: [folder],
} = parseArgs({
  allowPositionals: true,
  options: {
    url: { type: 'string' },
    story: { type: 'string', default: 'voteview' },
    rule: { type: 'string', default: 'pull' },
  },
});

try {
  if (!folder || !['pull', 'add'].includes(rule))
    throw new Error(
      'Usage: node examples/voteview/load.js FOLDER [--url URL] [--story ID] [--rule pull|add]',
    );
  const [ask, record] = [connect(url), readVoteview(folder)];
  await loadVotes(ask, story, record, rule);
  console.log(
    `The story "${story}" has ${record.characters.length} members and ${record.events.length} votes. Its factions:`,
  );
  console.table(await factionsOf(ask, story));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
