// A tavern whose characters remember, and do not know each other's secrets.
// Usage: node examples/tavern/evening.js [URL]
import { connect, mutate } from '../client.js';

const ask = connect(process.argv[2]);
const story = `tavern-${Date.now().toString(36)}`;

/** `change` is how it moves the feeling of `source` for `target`. */
const deed = (reason, source, target, change, more) => ({
  adjustment: { reason, source, target, change, dimension: 'PERSONAL' },
  ...more,
});

/** A game would put this in the prompt of the model that plays the character. */
async function brief(title, name, present, about) {
  const answer = await ask(
    `query ($story: ID!, $name: String!, $present: [String!], $about: String) {
      story(id: $story) {
        character(name: $name) { briefing(present: $present, about: $about, maxTokens: 300) }
      }
    }`,
    { story, name, present, about },
  );
  console.log(`\n=== ${title}\n\n${answer.story.character.briefing}`);
}

await mutate(ask, 'ingest', {
  story,
  characters: [
    { name: 'Bram', description: 'The innkeeper of the Drowned Goose. Slow to trust.' },
    { name: 'Wren', description: 'A fiddler who plays for her supper, and owes money in town.' },
    { name: 'Osk', description: 'The stable boy, who sees more than he says.' },
  ],
});
await mutate(ask, 'recordEvents', {
  story,
  events: [
    deed('Wren fills the taproom with her fiddling.', 'Bram', 'Wren', 0.4),
    deed('Bram boxes the ears of Osk over a spilt jug.', 'Osk', 'Bram', -0.2),
    deed('Wren steals the money from the strongbox of Bram.', 'Bram', 'Wren', -0.9, {
      id: 'theft',
      knownTo: ['Wren', 'Osk'],
    }),
    deed('Bram finds his money gone, and suspects Osk.', 'Bram', 'Osk', -0.3),
  ],
});
await brief('Bram, that night', 'Bram', ['Wren', 'Osk'], 'who took my money?');
await brief('Osk, that night', 'Osk', ['Bram'], 'who took the money?');

await mutate(ask, 'advanceTime', { story, days: 3 });
await mutate(ask, 'shareSecret', { story, secret: 'theft', with: ['Bram'] });
await brief('Bram, once Osk has told him', 'Bram', ['Wren'], 'who took my money?');
