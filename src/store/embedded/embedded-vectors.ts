import { randomUUID } from 'node:crypto';
import type { StoredVector, VectorPosition, VectorStore, VectorTail } from '../vector-store.js';
import { type Database, settled } from './database.js';

export class EmbeddedVectors implements VectorStore {
  constructor(private readonly database: Database) {}

  read(story: string, known?: VectorPosition): Promise<VectorTail | undefined> {
    return settled(() => {
      const head = this.database.get<VectorPosition & { model: string | null }>(
        'SELECT model, vector_generation AS generation, vector_revision AS revision FROM stories WHERE id = ?',
        story,
      );
      if (!head) return undefined;
      const rows = this.database.all<{ entry: string; digest: string; vector: Uint8Array }>(
        'SELECT entry, digest, vector FROM vectors WHERE story = ? AND revision > ?',
        story,
        head.generation === known?.generation ? known.revision : 0,
      );
      // Copied, because a blob's bytes need not be aligned for floats.
      const vectors = rows.map((row) => ({
        ...row,
        vector: new Float32Array(new Uint8Array(row.vector).buffer),
      }));
      return { ...head, model: head.model ?? undefined, vectors };
    });
  }

  write(
    story: string,
    generation: string,
    model: string,
    vectors: readonly StoredVector[],
  ): Promise<number | undefined> {
    return this.database.change((database) => {
      const head = database.get<{ revision: number }>(
        `UPDATE stories SET model = ?, vector_revision = vector_revision + 1
           WHERE id = ? AND vector_generation = ? AND coalesce(model = ?, true)
           RETURNING vector_revision AS revision`,
        model,
        story,
        generation,
        model,
      );
      if (!head) return undefined;
      for (const { entry, digest, vector } of vectors) {
        const bytes = Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);
        database.run(
          'REPLACE INTO vectors VALUES (?, ?, ?, ?, ?)',
          story,
          entry,
          digest,
          head.revision,
          bytes,
        );
      }
      return head.revision;
    });
  }

  reset(story: string, model: string): Promise<void> {
    return this.database.change((database) => {
      database.run('DELETE FROM vectors WHERE story = ?', story);
      database.run(
        'UPDATE stories SET model = ?, vector_generation = ? WHERE id = ?',
        model,
        randomUUID(),
        story,
      );
    });
  }
}
