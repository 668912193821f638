import { digest } from '../domain/digest.js';
import type { Ledger, Searchable } from '../domain/ledger/ledger.js';
import { describe } from '../domain/view/description.js';
import type { StoredVector, VectorPosition, VectorTail } from '../store/vector-store.js';
import { WordIndex } from './word-index.js';

export interface SearchDocument {
  readonly entry: Searchable;
  /** Of its description. */
  readonly digest: string;
  vector?: Float32Array;
}

/** What search knows of one story. It follows the ledger and the stored vectors, forwards only. */
export class StoryIndex {
  documents: SearchDocument[] = [];
  model: string | undefined;
  vectorPosition: VectorPosition | undefined;
  private readonly byId = new Map<string, SearchDocument>();
  private readonly vectorsByDigest = new Map<string, Float32Array>();
  /** Vectors that another instance stored for entries that this one has yet to see. */
  private readonly early = new Map<string, StoredVector>();
  private waiting: SearchDocument[] = [];
  private wordIndex = new WordIndex();

  constructor(public ledger: Ledger) {
    this.addDocuments(ledger.searchable);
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
    return describe(this.ledger, entry);
  }

  isCurrent({ entry, digest }: SearchDocument): boolean {
    return this.byId.get(entry.id)?.digest === digest;
  }

  /** The vector of an equal text, if one was ever embedded for this story. */
  vectorFor({ digest }: SearchDocument): Float32Array | undefined {
    return this.vectorsByDigest.get(digest);
  }

  followLedger(ledger: Ledger): void {
    if (ledger.entries.length <= this.ledger.entries.length) return;
    const onlyAdds = ledger.lineage === this.ledger.lineage;
    this.ledger = ledger;
    if (!onlyAdds) {
      for (const { entry, digest, vector } of this.documents) {
        if (vector && !this.early.has(entry.id))
          this.early.set(entry.id, { entry: entry.id, digest, vector });
      }
      this.documents = [];
      this.waiting = [];
      this.byId.clear();
      this.vectorsByDigest.clear();
      this.wordIndex = new WordIndex();
    }
    this.addDocuments(ledger.searchable.slice(this.documents.length));
  }

  followVectors({ generation, revision, model, vectors }: VectorTail): void {
    if (this.vectorPosition && generation !== this.vectorPosition.generation) {
      for (const document of this.documents) delete document.vector;
      this.waiting = [...this.documents];
      this.vectorsByDigest.clear();
      this.early.clear();
    }
    this.model = model;
    this.vectorPosition = { generation, revision };
    if (vectors.length === 0) return;
    for (const stored of vectors) if (!this.attach(stored)) this.early.set(stored.entry, stored);
    this.waiting = this.waiting.filter(({ vector }) => !vector);
  }

  private addDocuments(entries: readonly Searchable[]): void {
    for (const entry of entries) {
      const document = { entry, digest: digest(describe(this.ledger, entry)) };
      this.documents.push(document);
      this.byId.set(entry.id, document);
      const stored = this.early.get(entry.id);
      if (!stored || !this.attach(stored)) this.waiting.push(document);
    }
    this.early.clear();
  }

  private attach({ entry, digest, vector }: StoredVector): boolean {
    const document = this.byId.get(entry);
    if (document?.digest !== digest) return false;
    document.vector = vector;
    this.vectorsByDigest.set(digest, vector);
    return true;
  }
}
