import { randomUUID } from 'node:crypto';
import { isPassageId } from '../../domain/passages.js';
import { digest } from '../../platform/digest.js';
import type { StoredVector, VectorPosition, VectorStore, VectorTail } from '../vector-store.js';
import { type Connection } from './connection.js';
import { changeSchema } from './migrate.js';
import { statement } from './statements.js';

/** The most that a Neo4j vector index takes. Search does not use the index, so longer ones work. */
const MAX_INDEXED_DIMENSIONS = 4096;

/** Names both the label of a model's vectors and their index. */
const spaceOf = (model: string) => `StoryGraphVector_${digest(model)}`;

/** A label cannot be a parameter. This one is made of hex digits, never of a caller's text. */
const forModel = (name: string, model: string) =>
  statement(name).replaceAll('MODEL_LABEL', spaceOf(model));

interface Head extends VectorPosition {
  readonly model: string | null;
}

export class Neo4jVectors implements VectorStore {
  private readonly indexedModels = new Set<string>();

  constructor(private readonly connection: Connection) {}

  async read(story: string, known?: VectorPosition): Promise<VectorTail | undefined> {
    const [row] = await this.connection.read<Head & { vectors: [string, string, number[]][] }>(
      statement('read-vectors'),
      {
        story,
        generation: known?.generation ?? null,
        revision: BigInt(known?.revision ?? 0),
      },
    );
    if (!row) return undefined;
    const vectors = row.vectors.map(([entry, digest, vector]) => ({
      entry,
      digest,
      vector: Float32Array.from(vector),
    }));
    return { ...row, model: row.model ?? undefined, vectors };
  }

  async write(
    story: string,
    generation: string,
    model: string,
    vectors: readonly StoredVector[],
  ): Promise<number | undefined> {
    await this.ensureIndex(model, vectors[0]?.vector.length);
    const rows = vectors.map((row) => ({ ...row, vector: Array.from(row.vector) }));
    const [head] = await this.connection.run<{ revision: number }>(
      forModel('write-vectors', model),
      {
        story,
        generation,
        model,
        index: spaceOf(model),
        rows: rows.filter(({ entry }) => !isPassageId(entry)),
        passages: rows.filter(({ entry }) => isPassageId(entry)),
      },
    );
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
      if (previous?.model) await run(forModel('drop-vectors', previous.model), { story });
    });
  }

  private async ensureIndex(model: string, dimensions: number | undefined): Promise<void> {
    if (!dimensions || dimensions > MAX_INDEXED_DIMENSIONS || this.indexedModels.has(model)) return;
    await changeSchema(this.connection, forModel('create-vector-index', model), {
      dimensions: BigInt(dimensions),
    });
    this.indexedModels.add(model);
  }
}
