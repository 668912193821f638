// A few days in the Roman Senate. Usage: node examples/senate/session.js [URL]
import { connect, mutate } from '../client.js';

const ask = connect(process.argv[2]);
const story = `senate-${Date.now().toString(36)}`;
const TOPIC = 'land reform';

async function play(date, title, ...events) {
  const { changes } = await mutate(
    ask,
    'recordEvents',
    { story, strict: true, events: events.map((event) => ({ at: { date }, ...event })) },
    'changes { nodes { source { name } target { name } dimension difference reason } }',
  );
  console.log(`\n${title}`);
  for (const { source, target, dimension, difference, reason } of changes.nodes) {
    const size = `${difference > 0 ? '+' : ''}${difference.toFixed(2)}`;
    console.log(`  ${source.name} → ${target.name}: ${dimension.toLowerCase()} ${size}. ${reason}`);
  }
}

async function askCrassus() {
  const { event } = await mutate(
    ask,
    'recordDecision',
    { story, character: 'Crassus', topic: TOPIC },
    'event { decision { stance reasoning } }',
  );
  console.log(`\n${event.decision.reasoning}`);
  return event.decision.stance;
}

const factions = {
  Cicero: 'Optimates',
  Cato: 'Optimates',
  Caesar: 'Populares',
  Crassus: 'Unaligned',
};
await mutate(ask, 'ingest', {
  story,
  characters: Object.entries(factions).map(([name, value]) => ({
    name,
    attributes: [{ name: 'faction', value }],
  })),
});

await play(
  '-0058-01-02',
  'Old debts',
  {
    adjustment: {
      source: 'Crassus',
      target: 'Caesar',
      dimension: 'POLITICAL',
      change: 0.6,
      reason: 'Has staked a fortune on his career',
    },
  },
  {
    adjustment: {
      source: 'Crassus',
      target: 'Caesar',
      dimension: 'PERSONAL',
      change: 0.3,
      reason: 'Enjoys his company',
    },
  },
  {
    adjustment: {
      source: 'Cato',
      target: 'Caesar',
      dimension: 'RIVAL',
      change: -0.6,
      reason: 'Suspects him of wanting a crown',
    },
  },
);
await askCrassus();

await play(
  '-0058-01-05',
  'The debate',
  {
    speech: {
      speaker: 'Cato',
      topic: TOPIC,
      stance: 'OPPOSE',
      content: 'I fear less the gift of land than the price its giver will ask.',
    },
  },
  {
    speech: {
      speaker: 'Cicero',
      topic: TOPIC,
      stance: 'OPPOSE',
      content: 'The treasury cannot spare the rents of Campania.',
    },
  },
  {
    speech: {
      speaker: 'Caesar',
      topic: TOPIC,
      stance: 'SUPPORT',
      content: 'Those who won the provinces have no field to be buried in.',
    },
  },
  { interjection: { speaker: 'Caesar', interjector: 'Cato', type: 'CHALLENGE' } },
  { reaction: { speaker: 'Caesar', reactor: 'Crassus', type: 'INTEREST' } },
  { social: { actor: 'Caesar', target: 'Crassus', effect: 'HELPFUL' }, reason: 'A private dinner' },
);
const stance = await askCrassus();

const withCrassus = (side, names) => (stance === side ? [...names, 'Crassus'] : names);
await play('-0058-01-06', 'The vote', {
  vote: {
    topic: TOPIC,
    support: withCrassus('SUPPORT', ['Caesar']),
    oppose: withCrassus('OPPOSE', ['Cato', 'Cicero']),
  },
});
console.log(`\nThe session is the story "${story}".`);
