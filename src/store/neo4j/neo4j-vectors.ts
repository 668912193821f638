import { randomUUID } from 'node:crypto';
import { isPassageId } from '../../domain/passages.js';
import { sumBy } from '../../platform/collections.js';
import { digest } from '../../platform/digest.js';
import type { StoredVector, VectorPosition, VectorStore, VectorTail } from '../vector-store.js';
import { type Connection } from './connection.js';
import { changeSchema } from './migrate.js';
import { statement } from './statements.js';

/** The most that a Neo4j vector index takes. Longer ones are scanned instead. */
const MAX_INDEXED_DIMENSIONS = 4096;
const VECTORS_PER_READ = 100n;
const DIGESTS_PER_READ = 2_000n;

/** Names both the label of a model's vectors and their index. */
const spaceOf = (model: string) => `StoryGraphVector_${digest(model)}`;

interface Head extends VectorPosition {
  readonly model: string | null;
}

export class Neo4jVectors implements VectorStore {
  private readonly indexedModels = new Set<string>();

  constructor(private readonly connection: Connection) {}

  async read(
    story: string,
    known?: VectorPosition,
    withVectors = true,
  ): Promise<VectorTail | undefined> {
    const [row] = await this.connection.read<
      Head & { hasMore: boolean; vectors: [string, string, number[] | null][] }
    >(statement('read-vectors'), {
      story,
      generation: known?.generation ?? null,
      revision: BigInt(known?.revision ?? 0),
      most: withVectors ? VECTORS_PER_READ : DIGESTS_PER_READ,
      withVectors,
    });
    if (!row) return undefined;
    // In one buffer, since each new one can make V8 stop for its garbage.
    const numbers = new Float32Array(sumBy(row.vectors, ([, , vector]) => vector?.length ?? 0));
    let end = 0;
    const vectors = row.vectors.map(([entry, digest, vector]) => {
      if (!vector) return { entry, digest, vector: undefined };
      numbers.set(vector, end);
      return { entry, digest, vector: numbers.subarray(end, (end += vector.length)) };
    });
    return { ...row, model: row.model ?? undefined, vectors };
  }

  async cosines(
    story: string,
    query: Float32Array,
    entries: readonly string[],
  ): Promise<Map<string, number>> {
    const rows = await this.connection.read<{ entry: string; cosine: number }>(
      statement('read-cosines'),
      { story, query: [...query], entries },
    );
    return new Map(rows.map(({ entry, cosine }) => [entry, cosine]));
  }

  async nearest(story: string, query: Float32Array, count: number): Promise<string[]> {
    const rows = await this.connection.read<{ entry: string }>(statement('read-nearest'), {
      story,
      query: [...query],
      count: BigInt(count),
    });
    return rows.map(({ entry }) => entry);
  }

  async unembedded(model: string): Promise<string[]> {
    const rows = await this.connection.read<{ id: string }>(statement('list-unembedded'), {
      model,
    });
    return rows.map(({ id }) => id);
  }

  async markEmbedded(story: string, generation: string, revision: number): Promise<void> {
    await this.connection.run(statement('mark-embedded'), {
      story,
      generation,
      revision: BigInt(revision),
    });
  }

  async write(
    story: string,
    generation: string,
    model: string,
    vectors: readonly StoredVector[],
  ): Promise<number | undefined> {
    await this.ensureIndex(model, vectors[0]?.vector.length);
    const rows = vectors.map((row) => ({ ...row, vector: Array.from(row.vector) }));
    const [head] = await this.connection.run<{ revision: number }>(statement('write-vectors'), {
      story,
      generation,
      model,
      index: spaceOf(model),
      rows: rows.filter(({ entry }) => !isPassageId(entry)),
      passages: rows.filter(({ entry }) => isPassageId(entry)),
    });
    return head?.revision;
  }

  reset(story: string, model: string): Promise<void> {
    return this.connection.transaction(async (run) => {
      const [previous] = await run<Pick<Head, 'model'>>(statement('reset-vectors'), {
        story,
        model,
        generation: randomUUID(),
      });
      await run(statement('drop-passages'), { story });
      if (previous?.model)
        await run(statement('drop-vectors'), { story, label: spaceOf(previous.model) });
    });
  }

  private async ensureIndex(model: string, dimensions: number | undefined): Promise<void> {
    if (!dimensions || dimensions > MAX_INDEXED_DIMENSIONS || this.indexedModels.has(model)) return;
    // An index's label is the one thing that cannot be a parameter. This one ends in hex digits, never in a caller's text.
    const cypher = statement('create-vector-index').replaceAll('MODEL_LABEL', spaceOf(model));
    await changeSchema(this.connection, cypher, {
      dimensions: BigInt(dimensions),
    });
    this.indexedModels.add(model);
  }
}
