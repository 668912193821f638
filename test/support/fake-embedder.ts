import { StoryGraphError } from '../../src/domain/errors.js';

const DIMENSIONS = 26;

function letterCounts(text) {
  const counts = new Float32Array(DIMENSIONS).fill(0.01);
  for (const letter of text.toLowerCase().replace(/[^a-z]/g, ''))
    counts[letter.charCodeAt(0) - 97] += 1;
  const length = Math.hypot(...counts);
  return counts.map((count) => count / length);
}

/** Records what it is asked, for tests of the plumbing. Meaning is tested with the real model. */
export class FakeEmbedder {
  texts = [];
  isDown = false;
  /** Answers wait for this. */
  gate = Promise.resolve();

  constructor(public model = 'letter-counts') {}

  async embed(texts) {
    await this.gate;
    if (this.isDown) throw new StoryGraphError('EMBEDDER_UNAVAILABLE', 'The model is away.');
    this.texts.push(...texts);
    return texts.map(letterCounts);
  }

  async close() {}
}
