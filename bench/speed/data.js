import { range, seededRandom } from '../support/measure.js';

export const CHAPTERS = 100;
export const DIMENSIONS = 384;
const INTERACTIONS_PER_CHARACTER = 50;
const LABELS = ['Secret Alliance', 'Open Quarrel', 'Debt Repaid', 'Broken Promise', 'Quiet Rescue'];
const SYLLABLES = 'ba de fi go hu ka le mi no pu ra se ti vo wu za'.split(' ');

const wordOf = (number) =>
  [...(number + 256).toString(16)].map((digit) => SYLLABLES[parseInt(digit, 16)]).join('');

/** From 0 to `count`, with chance 1/rank: a few hubs and a long tail. */
export const zipf = (random, count) => Math.floor((count + 1) ** random()) - 1;

export const wordsOf = (random, count) =>
  range(count)
    .map(() => wordOf(zipf(random, 20_000)))
    .join(' ');

/** As `ingest` takes them, in the order of their chapters. */
export function generateInteractions(count, seed = 1) {
  const random = seededRandom(seed);
  const cast = Math.max(10, count / INTERACTIONS_PER_CHARACTER);
  return range(count).map((index) => {
    const source = zipf(random, cast);
    const other = zipf(random, cast - 1);
    return {
      source: `Person ${source}`,
      target: `Person ${other < source ? other : other + 1}`,
      label: LABELS[Math.floor(random() * LABELS.length)],
      reasoning: `${wordsOf(random, 10)}.`,
      context: `${wordsOf(random, 8)}.`,
      attitude: 1 + Math.floor(random() * 5),
      proximity: 1 + Math.floor(random() * 5),
      evidence: {
        quote: `${wordsOf(random, 20)}.`,
        chapter: 1 + Math.floor((index / count) * CHAPTERS),
      },
    };
  });
}

function gaussians(random) {
  return Float32Array.from(
    { length: DIMENSIONS },
    () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()),
  );
}

const COMMON = gaussians(seededRandom(2));
const TOPICS = range(200).map((topic) => gaussians(seededRandom(1_000 + topic)));

/** Any two have a cosine of about 0.2, and two on one of 200 topics about 0.55. */
export function generateVector(text) {
  const random = seededRandom(
    [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0),
  );
  const topic = TOPICS[Math.floor(random() * TOPICS.length)];
  const vector = gaussians(random).map(
    (own, index) => 0.45 * COMMON[index] + 0.59 * topic[index] + 0.67 * own,
  );
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}
