import { digest } from '../domain/digest.js';
import type { Ledger } from '../domain/ledger/ledger.js';
import type { Interaction } from '../domain/ledger/records.js';
import { describe } from '../domain/view/description.js';
import type { StoredVector, VectorPosition, VectorTail } from '../store/vector-store.js';
import { WordIndex } from './word-index.js';

export interface SearchDocument {
  readonly interaction: Interaction;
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
    this.addDocuments(ledger.interactions);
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

  textOf({ interaction }: SearchDocument): string {
    return describe(this.ledger, interaction);
  }

  isCurrent({ interaction, digest }: SearchDocument): boolean {
    return this.byId.get(interaction.id)?.digest === digest;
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
      for (const { interaction, digest, vector } of this.documents) {
        if (vector && !this.early.has(interaction.id))
          this.early.set(interaction.id, { interaction: interaction.id, digest, vector });
      }
      this.documents = [];
      this.waiting = [];
      this.byId.clear();
      this.vectorsByDigest.clear();
      this.wordIndex = new WordIndex();
    }
    this.addDocuments(ledger.interactions.slice(this.documents.length));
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
    for (const stored of vectors)
      if (!this.attach(stored)) this.early.set(stored.interaction, stored);
    this.waiting = this.waiting.filter(({ vector }) => !vector);
  }

  private addDocuments(interactions: readonly Interaction[]): void {
    for (const interaction of interactions) {
      const document = { interaction, digest: digest(describe(this.ledger, interaction)) };
      this.documents.push(document);
      this.byId.set(interaction.id, document);
      const stored = this.early.get(interaction.id);
      if (!stored || !this.attach(stored)) this.waiting.push(document);
    }
    this.early.clear();
  }

  private attach({ interaction, digest, vector }: StoredVector): boolean {
    const document = this.byId.get(interaction);
    if (document?.digest !== digest) return false;
    document.vector = vector;
    this.vectorsByDigest.set(digest, vector);
    return true;
  }
}
