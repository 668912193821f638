import { open } from './samples.js';

const GUTENBERG = `Title: The Salt Road

*** START OF THE PROJECT GUTENBERG EBOOK THE SALT ROAD ***

Produced by Volunteers

THE SALT ROAD

Contents

 I. Ebb
 II. Flood
 III. Slack


CHAPTER I

Ebb

Mara walked down to the harbour before the lamps were lit, and found her
brother asleep in the bottom of the boat.

  The tide goes out,
  The tide comes in.


CHAPTER II

Flood

He woke when the water reached his boots, and asked her, without opening
his eyes, what day it was.

*** END OF THE PROJECT GUTENBERG EBOOK THE SALT ROAD ***

The licence follows.
`.replaceAll('\n', '\r\n');

it('reads a Gutenberg text without its boilerplate, contents or line wraps', async () => {
  expect(await open(GUTENBERG)).toEqual({
    title: 'The Salt Road',
    notices: [],
    chapters: [
      {
        number: 1,
        title: 'Ebb',
        text: 'Mara walked down to the harbour before the lamps were lit, and found her brother asleep in the bottom of the boat.\n\nThe tide goes out,\nThe tide comes in.',
      },
      {
        number: 2,
        title: 'Flood',
        text: 'He woke when the water reached his boots, and asked her, without opening his eyes, what day it was.',
      },
    ],
  });
});
