// OpenAI counts tokens, and a token is at least one byte, so these hold for any tokenizer.
const MAX_INPUT_BYTES = 8_191;
const MAX_REQUEST_BYTES = 300_000;
const MAX_REQUEST_INPUTS = 2_048;

/** Stands in for a blank text, which the API refuses. */
export const BLANK = '.';

/** The texts in order, cut and grouped so that every request is within OpenAI's limits. */
export function toBatches(texts: readonly string[]): string[][] {
  const batches: string[][] = [];
  const scratch = new Uint8Array(MAX_INPUT_BYTES);
  const encoder = new TextEncoder();
  let bytes = 0;
  for (const text of texts) {
    const input = text.trim().toWellFormed() || BLANK;
    const { read, written } = encoder.encodeInto(input, scratch);
    let batch = batches.at(-1);
    if (!batch || batch.length === MAX_REQUEST_INPUTS || bytes + written > MAX_REQUEST_BYTES) {
      batches.push((batch = []));
      bytes = 0;
    }
    batch.push(input.slice(0, read));
    bytes += written;
  }
  return batches;
}
