import { isSearchable } from '../domain/ledger/events/story-event.js';
import {
  emptyLedger,
  type Ledger,
  type Searchable,
  searchableById,
} from '../domain/ledger/ledger.js';
import { type Passage, passagesOf } from '../domain/passages.js';
import { describe } from '../domain/view/description.js';
import { toldIn } from '../domain/view/footprint.js';
import { digest } from '../platform/digest.js';
import { atOnce, type Steps } from '../platform/steps.js';
import type { KnownVector, VectorPosition, VectorTail } from '../store/vector-store.js';
import { Sketches } from './sketches.js';
import { WordIndex } from './word-index.js';

export type Indexed = Searchable | Passage;

export interface SearchDocument {
  entry: Indexed;
  readonly number: number;
  /** Its entry is gone, or reads otherwise now. It only keeps its number taken. */
  isRetired: boolean;
  /** Of its description, once that has been needed. */
  digest: string | undefined;
  /** Whether the store has its vector. */
  isEmbedded: boolean;
  vector: Float32Array | undefined;
}

// Estimates, which `npm run bench -- budget` checks.
const DOCUMENT_BYTES = 300;
/** Besides its numbers. */
const VECTOR_BYTES = 300;

/** What search knows of one story. It follows the ledger and the stored vectors, forwards only. */
export class StoryIndex {
  readonly documents: SearchDocument[] = [];
  ledger: Ledger;
  sketches = new Sketches();
  model: string | undefined;
  vectorPosition: VectorPosition | undefined;
  /** They are put off until something wants them, and left to the store for want of room. */
  private vectorsAre: 'optional' | 'put off' | 'wanted' | 'left' = 'optional';
  /** Passages with the same text have the same id. */
  private readonly byId = new Map<string, SearchDocument[]>();
  private readonly vectorsByDigest = new Map<string, Float32Array>();
  /** Vectors for entries that are yet to be seen, as when another instance stored them. */
  private readonly early = new Map<string, KnownVector>();
  /** Digests of the texts that the model refuses. They are found by their words. */
  private readonly refused = new Set<string>();
  private readonly wordIndex = new WordIndex();
  private waiting: SearchDocument[] = [];
  private retired = 0;
  private dimensions = 0;

  /** It is empty until it has followed a ledger of that story. */
  constructor({ story, incarnation, memory, load }: Ledger) {
    this.ledger = { ...emptyLedger(story, incarnation, memory), load };
  }

  /** The documents that have no vector, oldest first. */
  get backlog(): readonly SearchDocument[] {
    return this.waiting;
  }

  get holdsVectors(): boolean {
    return this.vectorsAre === 'optional' || this.vectorsAre === 'wanted';
  }

  get hasPutOffVectors(): boolean {
    return this.vectorsAre === 'put off';
  }

  get words(): WordIndex {
    atOnce(this.indexWords());
    return this.wordIndex;
  }

  /** About what it takes in memory, once every document has its vector. */
  get bytes(): number {
    const vectors =
      this.holdsVectors && this.dimensions > 0 ? VECTOR_BYTES + 4.125 * this.dimensions : 0;
    return this.documents.length * (DOCUMENT_BYTES + vectors) + this.wordIndex.bytes;
  }

  /** Whether starting afresh would halve it. */
  get isMostlyRetired(): boolean {
    return 2 * this.retired > this.documents.length;
  }

  textOf({ entry }: SearchDocument): string {
    return entry.type === 'passage' ? entry.text : describe(this.ledger, entry);
  }

  digestOf(document: SearchDocument): string {
    return (document.digest ??= digest(this.textOf(document)));
  }

  numberOf(id: string): number | undefined {
    return this.byId.get(id)?.[0]?.number;
  }

  isCurrent({ entry, digest }: KnownVector): boolean {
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

  putOffVectors(): void {
    if (this.vectorsAre !== 'optional') return;
    this.vectorsAre = 'put off';
    this.dropVectors();
  }

  /** Any that were put off come with the next read. */
  wantVectors(): void {
    if (this.hasPutOffVectors) this.vectorPosition = { ...this.vectorPosition!, revision: 0 };
    if (this.vectorsAre !== 'left') this.vectorsAre = 'wanted';
  }

  leaveVectorsToStore(): void {
    this.vectorsAre = 'left';
    this.dropVectors();
  }

  *indexWords(): Steps {
    while (this.wordIndex.size < this.documents.length) {
      const document = this.documents[this.wordIndex.size]!;
      this.wordIndex.add(document.isRetired ? '' : this.textOf(document));
      yield;
    }
  }

  *followLedger(ledger: Ledger): Steps {
    const { ledger: earlier, retired } = this;
    if (ledger.entries.length <= earlier.entries.length) return;
    const ids = yield* toldIn(earlier, ledger);
    this.ledger = ledger;
    for (const id of ids) {
      const entry = searchableById(ledger, id);
      this.follow(earlier, id, entry?.type === 'event' && !isSearchable(entry) ? undefined : entry);
      yield;
    }
    if (ledger.chapters !== earlier.chapters) yield* this.followChapters(earlier);
    if (this.retired > retired) this.waiting = this.waiting.filter(({ isRetired }) => !isRetired);
    this.early.clear();
  }

  *followVectors({ generation, revision, model, vectors }: VectorTail): Steps {
    if (this.vectorPosition && generation !== this.vectorPosition.generation) {
      this.dropVectors();
      for (const document of this.documents) document.isEmbedded = false;
      this.waiting = this.documents.filter(({ isRetired }) => !isRetired);
      this.refused.clear();
    }
    this.model = model;
    this.vectorPosition = { generation, revision };
    if (vectors.length === 0) return;
    for (const stored of vectors) {
      if (!this.attach(stored)) this.early.set(stored.entry, stored);
      yield;
    }
    // The newest are embedded first, which spares going through a long backlog.
    const count = this.waiting.length - vectors.length;
    if (count >= 0 && this.waiting.slice(count).every(({ isEmbedded }) => isEmbedded))
      this.waiting.length = count;
    else this.waiting = this.waiting.filter(({ isEmbedded }) => !isEmbedded);
  }

  private follow(earlier: Ledger, id: string, entry: Searchable | undefined): void {
    const document = this.byId.get(id)?.[0];
    if (
      document &&
      entry &&
      describe(earlier, document.entry as Searchable) === describe(this.ledger, entry)
    ) {
      document.entry = entry;
      return;
    }
    this.retire(id);
    if (entry) this.add(entry);
  }

  /** A scene's passages have to be neighbours, so a change to any chapter adds them all again. */
  private *followChapters(earlier: Ledger): Steps {
    const { chapters } = this.ledger;
    const onlyAdds = [...earlier.chapters].every(
      ([number, { text }]) => chapters.get(number)?.text === text,
    );
    for (const { entry, digest, isEmbedded, vector } of onlyAdds ? [] : this.documents) {
      if (entry.type !== 'passage') continue;
      if (isEmbedded && digest) this.early.set(entry.id, { entry: entry.id, digest, vector });
      this.retire(entry.id);
    }
    for (const chapter of chapters.values()) {
      if (onlyAdds && earlier.chapters.has(chapter.number)) continue;
      for (const passage of passagesOf(this.ledger, chapter)) this.add(passage);
      yield;
    }
  }

  private add(entry: Indexed): void {
    const document = {
      entry,
      number: this.documents.length,
      isRetired: false,
      digest: undefined,
      isEmbedded: false,
      vector: undefined,
    };
    this.documents.push(document);
    const twins = this.byId.get(entry.id);
    this.byId.set(entry.id, twins ? [...twins, document] : [document]);
    const stored = this.early.get(entry.id);
    const isRefused = this.refused.size > 0 && this.refused.has(this.digestOf(document));
    if (!isRefused && (!stored || !this.attach(stored))) this.waiting.push(document);
  }

  private retire(id: string): void {
    for (const document of this.byId.get(id) ?? []) {
      Object.assign(document, { isRetired: true, isEmbedded: false, vector: undefined });
      this.retired += 1;
    }
    this.byId.delete(id);
  }

  private attach(stored: KnownVector): boolean {
    if (!this.isCurrent(stored)) return false;
    const vector = this.holdsVectors ? stored.vector : undefined;
    for (const document of this.byId.get(stored.entry)!) {
      document.isEmbedded = true;
      document.vector = vector;
      if (vector) this.sketches.set(document.number, vector);
    }
    if (vector) this.vectorsByDigest.set(stored.digest, vector);
    this.dimensions = vector?.length ?? this.dimensions;
    return true;
  }

  private dropVectors(): void {
    for (const document of this.documents) document.vector = undefined;
    this.sketches = new Sketches();
    this.vectorsByDigest.clear();
    this.early.clear();
  }
}
