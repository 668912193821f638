interface Item {
  readonly index?: unknown;
  readonly embedding?: unknown;
}

/** The unit-length vectors in a server's answer, in the order of the inputs. */
export function readVectors(answer: unknown, count: number): Float32Array[] {
  const { data } = Object(answer) as { data?: unknown };
  if (!Array.isArray(data)) throw new Error('the answer holds no list of embeddings');
  if (data.length !== count) throw new Error(`${count} texts got ${data.length} embeddings`);

  // Some servers leave the index out.
  const byIndex = new Map(
    (data as (Item | null)[]).map((item, position) => [item?.index ?? position, item?.embedding]),
  );
  return Array.from({ length: count }, (_, index) => toUnitVector(byIndex.get(index)));
}

function toUnitVector(embedding: unknown): Float32Array {
  if (!Array.isArray(embedding) || !embedding.every(Number.isFinite)) {
    throw new Error('an embedding is missing, or is not a list of numbers');
  }
  const numbers = embedding as number[];
  const length = Math.hypot(...numbers);
  if (length === 0) throw new Error('an embedding is empty or all zeros');
  return Float32Array.from(numbers, (value) => value / length);
}
