import { randomUUID } from 'node:crypto';
import { dot } from '../../platform/dot.js';
import { sumBy } from '../../platform/collections.js';
import { inSlices, type Steps } from '../../platform/steps.js';
import type { StoredVector, VectorPosition, VectorStore, VectorTail } from '../vector-store.js';
import { type Database, settled } from './database.js';

const VECTORS_PER_READ = 200;

/** Copied, because a blob's bytes need not be aligned for floats. */
const vectorOf = (blob: Uint8Array) => new Float32Array(new Uint8Array(blob).buffer);

/**
 * In one buffer. While V8 collects garbage it works for some milliseconds at each new buffer, so
 * hundreds in a row would hold up every request.
 */
function vectorsOf(hexes: readonly string[]): Float32Array[] {
  const bytes = Buffer.alloc(sumBy(hexes, ({ length }) => length / 2));
  let end = 0;
  return hexes.map((hex) => {
    const start = end;
    end += bytes.write(hex, start, 'hex');
    return new Float32Array(bytes.buffer, start, (end - start) / Float32Array.BYTES_PER_ELEMENT);
  });
}

export class EmbeddedVectors implements VectorStore {
  constructor(private readonly database: Database) {}

  read(story: string, known?: VectorPosition, withVectors = true): Promise<VectorTail | undefined> {
    return settled(() => {
      const head = this.database.get<VectorPosition & { model: string | null }>(
        'SELECT model, vector_generation AS generation, vector_revision AS revision FROM stories WHERE id = ?',
        story,
      );
      if (!head) return undefined;
      const since = head.generation === known?.generation ? known.revision : 0;
      const { revision } =
        this.database.get<{ revision: number }>(
          'SELECT revision FROM vectors WHERE story = ? AND revision > ? ORDER BY revision LIMIT 1 OFFSET ?',
          story,
          since,
          VECTORS_PER_READ,
        ) ?? head;
      const rows = this.database.all<{ entry: string; digest: string; vector: string }>(
        "SELECT entry, digest, iif(?, hex(vector), '') AS vector FROM vectors WHERE story = ? AND revision > ? AND revision <= ?",
        Number(withVectors),
        story,
        since,
        revision,
      );
      const vectors = withVectors ? vectorsOf(rows.map(({ vector }) => vector)) : [];
      return {
        generation: head.generation,
        revision,
        model: head.model ?? undefined,
        hasMore: revision < head.revision,
        vectors: rows.map(({ entry, digest }, index) => ({
          entry,
          digest,
          vector: vectors[index],
        })),
      };
    });
  }

  cosines(
    story: string,
    query: Float32Array,
    entries: readonly string[],
  ): Promise<Map<string, number>> {
    return inSlices(this.scan(story, query, entries));
  }

  unembedded(model: string): Promise<string[]> {
    const sql =
      'SELECT id FROM stories WHERE embedded_revision < revision AND coalesce(model = ?, true)';
    return settled(() => this.database.all<{ id: string }>(sql, model).map(({ id }) => id));
  }

  markEmbedded(story: string, generation: string, revision: number): Promise<void> {
    const sql = 'UPDATE stories SET embedded_revision = ? WHERE id = ? AND vector_generation = ?';
    return settled(
      () =>
        void this.database.unsyncedTransaction(() =>
          this.database.run(sql, revision, story, generation),
        ),
    );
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
        'UPDATE stories SET model = ?, vector_generation = ?, embedded_revision = 0 WHERE id = ?',
        model,
        randomUUID(),
        story,
      );
    });
  }

  private *scan(
    story: string,
    query: Float32Array,
    entries: readonly string[],
  ): Steps<Map<string, number>> {
    const cosines = new Map<string, number>();
    for (const entry of entries) {
      const row = this.database.get<{ vector: Uint8Array }>(
        'SELECT vector FROM vectors WHERE story = ? AND entry = ?',
        story,
        entry,
      );
      if (row) cosines.set(entry, dot(query, vectorOf(row.vector)));
      yield;
    }
    return cosines;
  }
}
