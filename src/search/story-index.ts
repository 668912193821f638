import type { Ledger, Searchable } from '../domain/ledger/ledger.js';
import { type Passage, passagesOf } from '../domain/passages.js';
import { describe } from '../domain/view/description.js';
import { getOrCreate } from '../platform/collections.js';
import { digest } from '../platform/digest.js';
import type { StoredVector, VectorPosition, VectorTail } from '../store/vector-store.js';
import { Sketches } from './sketches.js';
import { WordIndex } from './word-index.js';

export type Indexed = Searchable | Passage;

export interface SearchDocument {
  readonly entry: Indexed;
  readonly number: number;
  /** Of its description, once that has been needed. */
  digest: string | undefined;
  vector: Float32Array | undefined;
}

/** What search knows of one story. It follows the ledger and the stored vectors, forwards only. */
export class StoryIndex {
  documents: SearchDocument[] = [];
  sketches = new Sketches();
  model: string | undefined;
  vectorPosition: VectorPosition | undefined;
  /** Passages with the same text have the same id. */
  private readonly byId = new Map<string, SearchDocument[]>();
  private readonly vectorsByDigest = new Map<string, Float32Array>();
  /** Vectors that another instance stored for entries that this one has yet to see. */
  private readonly early = new Map<string, StoredVector>();
  /** Digests of the texts that the model refuses. They are found by their words. */
  private readonly refused = new Set<string>();
  private waiting: SearchDocument[] = [];
  private wordIndex = new WordIndex();

  constructor(public ledger: Ledger) {
    this.addSince(undefined);
  }

  /** The documents that have no vector, oldest first. */
  get backlog(): readonly SearchDocument[] {
    return this.waiting;
  }

  get words(): WordIndex {
    for (const document of this.documents.slice(this.wordIndex.size))
      this.wordIndex.add(this.textOf(document));
    return this.wordIndex;
  }

  textOf({ entry }: SearchDocument): string {
    return entry.type === 'passage' ? entry.text : describe(this.ledger, entry);
  }

  digestOf(document: SearchDocument): string {
    return (document.digest ??= digest(this.textOf(document)));
  }

  isCurrent({ entry, digest }: StoredVector): boolean {
    const document = this.byId.get(entry)?.[0];
    return document !== undefined && this.digestOf(document) === digest;
  }

  /** The vector of an equal text, if one was ever embedded for this story. */
  vectorFor(digest: string): Float32Array | undefined {
    return this.vectorsByDigest.get(digest);
  }

  /** Takes those texts out of the backlog, until the story is next loaded or embedded anew. */
  setAside(digests: readonly string[]): void {
    for (const refused of digests) this.refused.add(refused);
    this.waiting = this.waiting.filter(({ digest }) => !digest || !this.refused.has(digest));
  }

  followLedger(ledger: Ledger): void {
    if (ledger.entries.length <= this.ledger.entries.length) return;
    const earlier = ledger.lineage === this.ledger.lineage ? this.ledger : undefined;
    this.ledger = ledger;
    if (!earlier) {
      for (const { entry, digest, vector } of this.documents) {
        if (vector && digest && !this.early.has(entry.id))
          this.early.set(entry.id, { entry: entry.id, digest, vector });
      }
      this.documents = [];
      this.waiting = [];
      this.byId.clear();
      this.vectorsByDigest.clear();
      this.wordIndex = new WordIndex();
      this.sketches = new Sketches();
    }
    this.addSince(earlier);
  }

  followVectors({ generation, revision, model, vectors }: VectorTail): void {
    if (this.vectorPosition && generation !== this.vectorPosition.generation) {
      for (const document of this.documents) document.vector = undefined;
      this.sketches = new Sketches();
      this.waiting = [...this.documents];
      this.vectorsByDigest.clear();
      this.refused.clear();
      this.early.clear();
    }
    this.model = model;
    this.vectorPosition = { generation, revision };
    if (vectors.length === 0) return;
    for (const stored of vectors) if (!this.attach(stored)) this.early.set(stored.entry, stored);
    // The newest are embedded first, which spares going through a long backlog.
    const count = this.waiting.length - vectors.length;
    if (count >= 0 && this.waiting.slice(count).every(({ vector }) => vector))
      this.waiting.length = count;
    else this.waiting = this.waiting.filter(({ vector }) => !vector);
  }

  /** Adds what the ledger has beyond one from which it grew. */
  private addSince(earlier: Ledger | undefined): void {
    const { ledger } = this;
    const chapters = ledger.chapters === earlier?.chapters ? [] : [...ledger.chapters.values()];
    const passages = chapters
      .filter(({ number }) => !earlier?.chapters.has(number))
      .flatMap((chapter) => passagesOf(ledger, chapter));
    for (const entry of [...ledger.searchable.from(earlier?.searchable.length ?? 0), ...passages]) {
      const document = {
        entry,
        number: this.documents.length,
        digest: undefined,
        vector: undefined,
      };
      this.documents.push(document);
      getOrCreate(this.byId, entry.id, () => []).push(document);
      const stored = this.early.get(entry.id);
      const isRefused = this.refused.size > 0 && this.refused.has(this.digestOf(document));
      if (!isRefused && (!stored || !this.attach(stored))) this.waiting.push(document);
    }
    this.early.clear();
  }

  private attach(stored: StoredVector): boolean {
    if (!this.isCurrent(stored)) return false;
    const { entry, digest, vector } = stored;
    for (const document of this.byId.get(entry)!) {
      this.sketches.set(document.number, vector);
      document.vector = vector;
    }
    this.vectorsByDigest.set(digest, vector);
    return true;
  }
}
