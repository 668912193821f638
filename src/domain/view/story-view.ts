import { LRUCache } from 'lru-cache';
import { Caches } from '../../platform/caches.js';
import { compareText, getOrCreate } from '../../platform/collections.js';
import type { Span } from '../evidence/span.js';
import { subjectsOf, timesMentioned } from '../ledger/entries.js';
import type { StoryEvent } from '../ledger/events/story-event.js';
import { joinTrails, type Trail } from '../ledger/events/trails.js';
import type { Ledger } from '../ledger/ledger.js';
import type { PairLog } from '../ledger/pair-index.js';
import { type Action, inStoryOrder, type Interaction } from '../ledger/records.js';
import type { Moment } from '../time.js';
import { type RelationshipType, type SubjectKind, typeBetween } from '../vocabulary.js';
import { idOf, keyOfId } from './ids.js';
import { cappedLens, knowersLens, type Lens, lensAt, presentLens } from './lens.js';
import {
  holdRelationships,
  isTimeToCount,
  MAX_RELATIONSHIPS,
  tooManyRelationships,
} from './pair-memory.js';
import { cachedListsOf, cachedRelationships } from './relationship-cache.js';
import { checkpointsOf, Relationship } from './relationship.js';
import { byName, Roster, type Subject } from './roster.js';
import { knowersOf, secretQuotesOf } from './secrets.js';

const MOMENTS_KEPT = 8;
const NO_LOG: PairLog = [];

const viewCache = () => new LRUCache<string, StoryView>({ max: MOMENTS_KEPT });

/** A story as it stood at one moment. Everything is derived on first use, and nothing is fetched. */
export class StoryView {
  static of(ledger: Ledger, asOf?: Moment, now = Date.now()): StoryView {
    const make = () =>
      new StoryView(ledger, asOf ? lensAt(ledger, asOf) : presentLens(ledger, now));
    if (!asOf && ledger.settings.wallClock) return make();
    return getOrCreate(ledger.caches.of(viewCache), JSON.stringify(asOf ?? null), make);
  }

  /** Shows nothing that a chapter after `lastChapter` reveals, whatever `asOf` asks. */
  static capped(ledger: Ledger, lastChapter: number, asOf?: Moment): StoryView {
    return asOf && asOf.chapter === undefined
      ? new StoryView(ledger, cappedLens(ledger, lastChapter, asOf))
      : StoryView.of(ledger, { chapter: Math.min(lastChapter, asOf?.chapter ?? lastChapter) });
  }

  readonly roster: Roster;
  readonly caches = new Caches();
  private readonly pairs = new Map<string, Map<Subject, Relationship>>();
  private readonly relationshipsBySource = new Map<string, readonly Relationship[]>();
  private readonly ranked = new Map<SubjectKind | undefined, Subject[]>();
  private readonly trails = new Map<Subject, Trail>();
  private speechTopics?: Map<string, Set<Subject>>;
  private timeline?: Interaction[];
  private hiddenQuotes?: Map<number, Span[]>;
  private allKnowers?: Set<string>;

  private constructor(
    readonly ledger: Ledger,
    readonly lens: Lens,
  ) {
    this.roster = Roster.of(ledger.cast, lens.chapter);
  }

  /** The same moment, with only what this character knows. */
  knownBy(knower: Subject): StoryView {
    return getOrCreate(
      this.caches.of(viewCache),
      knower.key,
      () => new StoryView(this.ledger, knowersLens(this.ledger, this.lens, knower)),
    );
  }

  /** By chapter: the stretches of text that prove a secret which `knownBy` hides. */
  get secretQuotes(): ReadonlyMap<number, readonly Span[]> {
    return (this.hiddenQuotes ??= secretQuotesOf(this));
  }

  idOf(key: string): string {
    return idOf(key, this.ledger.story, this.lens);
  }

  readonly isShown = (subject: Subject): boolean =>
    !this.ledger.cast.subjects.get(subject.key)?.isRemoved && this.hasAppeared(subject);

  private readonly hasAppeared = (subject: Subject): boolean =>
    this.lens.showsDeclaration(Math.min(subject.declaredFrom, this.firstMentionOf(subject))) ||
    this.trailOf(subject).length > 0 ||
    this.actionsOf(subject).length > 0 ||
    subject.members.some((key) =>
      this.ledger.pairs
        .partnersOf(key)
        .some((log) =>
          log.some((record) => record.type === 'interaction' && this.lens.shows(record)),
        ),
    ) ||
    this.knowsASecret(subject);

  find(name: string, kind?: SubjectKind): Subject | undefined {
    return this.roster.find(
      name,
      (subject) => (!kind || subject.kind === kind) && this.isShown(subject),
    );
  }

  /** Most prominent first. */
  subjects(kind?: SubjectKind): readonly Subject[] {
    return getOrCreate(this.ranked, kind, () =>
      this.roster
        .all()
        .filter((subject) => (!kind || subject.kind === kind) && this.isShown(subject))
        .map((subject) => ({ subject, prominence: this.prominenceOf(subject) }))
        .sort((a, b) => b.prominence - a.prominence || compareText(a.subject.name, b.subject.name))
        .map(({ subject }) => subject),
    );
  }

  /** Mentions in the text plus interactions, actions and events. */
  prominenceOf(subject: Subject): number {
    let prominence = this.mentionsOf(subject).reduce(
      (sum, { count }) => sum + count,
      this.actionsOf(subject).length + this.trailOf(subject).length,
    );
    for (const key of subject.members) {
      for (const log of this.ledger.pairs.partnersOf(key).values()) {
        for (const record of log)
          if (record.type === 'interaction' && this.lens.shows(record)) prominence += 1;
      }
    }
    return prominence;
  }

  mentionsOf({ members }: Subject): { chapter: number; count: number }[] {
    const counts = [];
    for (const chapter of this.ledger.chapters.values()) {
      if (chapter.number > this.lens.chapter) continue;
      const count = members.reduce((sum, key) => sum + timesMentioned(chapter, key), 0);
      if (count > 0) counts.push({ chapter: chapter.number, count });
    }
    return counts;
  }

  /** Oldest first. */
  actions(): Action[] {
    return this.ledger.actions.filter(this.lens.shows).sort(inStoryOrder);
  }

  actionsOf({ members }: Subject): Action[] {
    return this.ledger.actions.filter(
      (action) =>
        this.lens.shows(action) && subjectsOf(action).some((key) => members.includes(key)),
    );
  }

  trailOf(subject: Subject): Trail {
    return getOrCreate(this.trails, subject, () => {
      const whole = joinTrails(subject.members.map((key) => this.ledger.trails.of(key)));
      return this.lens.isWhole ? whole : whole.filter(({ event }) => this.lens.shows(event));
    });
  }

  /** Oldest first. */
  events(): StoryEvent[] {
    return this.ledger.events.filter(this.lens.shows).sort(inStoryOrder);
  }

  /** All who take part in anything on an event's topic, if anyone speaks on it: a speech may reach them. */
  holdersOfTopic({ topicKey }: StoryEvent): Iterable<Subject> {
    if (!this.speechTopics) {
      const events = this.ledger.events.filter(this.lens.shows);
      this.speechTopics = new Map(
        events
          .filter(({ kind }) => kind === 'speech')
          .map((speech) => [speech.topicKey!, new Set()]),
      );
      for (const event of events) {
        const holders = this.speechTopics.get(event.topicKey ?? '');
        if (holders) for (const key of subjectsOf(event)) holders.add(this.roster.subject(key));
      }
    }
    return this.speechTopics.get(topicKey ?? '') ?? [];
  }

  chapterNumbers(): number[] {
    return [...this.ledger.extent.chapters]
      .filter((number) => number <= this.lens.chapter)
      .sort((a, b) => a - b);
  }

  /** Undefined when nothing shows between the two, in either direction. */
  relationship(source: Subject, target: Subject): Relationship | undefined {
    if (source.key === target.key) return undefined;
    const known = getOrCreate(this.pairs, source.key, () => new Map());
    if (known.has(target)) return known.get(target);
    const log = this.logBetween(source, target);
    const relationship = new Relationship(this, source, target, log);
    const exists =
      log.some(({ type }) => type === 'interaction') ||
      relationship.hasOwnRecord ||
      new Relationship(this, target, source, log).hasOwnRecord;
    if (!exists) return undefined;
    known.set(target, relationship);
    if (isTimeToCount(known.size)) this.count(source, known.size);
    return relationship;
  }

  /** In order of the target's name. */
  relationshipsOf(source: Subject): readonly Relationship[] {
    const derive = () =>
      [...this.candidatesFor(source)]
        .sort(byName)
        .flatMap((target) => this.relationship(source, target) ?? []);
    return getOrCreate(this.relationshipsBySource, source.key, () =>
      this.lens.isWhole ? cachedRelationships(this, source, derive) : derive(),
    );
  }

  /** Refuses, before it derives any, to give more than fit in memory. */
  relationshipsAmong(subjects: readonly Subject[]): Relationship[] {
    const included = new Set(subjects);
    if (subjects.length ** 2 > MAX_RELATIONSHIPS) {
      let count = 0;
      for (const subject of subjects) {
        for (const other of this.candidatesFor(subject)) if (included.has(other)) count += 1;
        if (count > MAX_RELATIONSHIPS) throw tooManyRelationships();
      }
    }
    return subjects.flatMap((subject) =>
      this.relationshipsOf(subject).filter(({ target }) => included.has(target)),
    );
  }

  /** Each direction that has an entry of its own, among the subjects given. */
  edgesAmong(subjects: readonly Subject[]): Relationship[] {
    return this.relationshipsAmong(subjects).filter(({ hasOwnRecord }) => hasOwnRecord);
  }

  /** A merge hides what passed between its two halves. */
  readonly showsInteraction = (interaction: Interaction): boolean =>
    this.lens.shows(interaction) &&
    (this.ledger.cast.merges.length === 0 ||
      this.roster.survivorOf(interaction.source) !== this.roster.survivorOf(interaction.target));

  /** Oldest first. */
  interactions(): readonly Interaction[] {
    return (this.timeline ??= this.ledger.interactions.all
      .filter(this.showsInteraction)
      .sort(inStoryOrder));
  }

  interaction(id: string): Interaction | undefined {
    const interaction = this.ledger.interactionsById.get(keyOfId(id));
    return interaction && this.showsInteraction(interaction) ? interaction : undefined;
  }

  typeOf({ source, target }: Interaction): RelationshipType {
    return typeBetween(this.roster.subject(source).kind, this.roster.subject(target).kind);
  }

  /** What is derived at the present is handed on from one revision's view to the next. */
  private count(source: Subject, relationships: number): void {
    const { ledger, pairs, relationshipsBySource } = this;
    const own = [pairs, relationshipsBySource];
    const [owner, caches] = this.lens.isWhole
      ? [ledger.lineage, [...own, cachedListsOf(ledger), checkpointsOf(ledger)]]
      : [this.caches, own];
    holdRelationships(ledger.memory, owner, source.key, relationships, caches);
  }

  /** Everyone with whom a subject may have a relationship. */
  private candidatesFor(subject: Subject): Set<Subject> {
    const { trails } = this.ledger;
    const met = new Set<string>();
    const reached = new Set<Subject>();
    for (const { event } of this.trailOf(subject)) {
      // Having met most, it is quicker to try everyone than to go on looking.
      if (met.size * 2 > trails.size) {
        for (const key of trails.keys()) met.add(key);
        break;
      }
      for (const { keys } of event.parts) for (const key of keys) met.add(key);
      for (const holder of this.holdersOfTopic(event)) reached.add(holder);
    }
    const partners = subject.members.flatMap((key) => [
      ...this.ledger.pairs.partnersOf(key).keys(),
    ]);
    return new Set([...reached, ...[...met, ...partners].map((key) => this.roster.subject(key))]);
  }

  /** One whose knowledge the view shows is in it, even if all else about them is a secret. */
  private knowsASecret({ members }: Subject): boolean {
    const knowers = (this.allKnowers ??= new Set([
      ...(this.lens.knowers ?? []),
      ...this.ledger.secrets.all.filter(this.lens.shows).flatMap((one) => knowersOf(this, one)),
    ]));
    return members.some((key) => knowers.has(key));
  }

  private firstMentionOf({ members }: Subject): number {
    for (const chapter of this.ledger.chapters.values()) {
      if (members.some((key) => timesMentioned(chapter, key) > 0)) return chapter.number;
    }
    return Infinity;
  }

  private logBetween(source: Subject, target: Subject): PairLog {
    const logOf = (a: string, b: string) => this.ledger.pairs.partnersOf(a).get(b, NO_LOG);
    const whole =
      source.members.length === 1 && target.members.length === 1
        ? logOf(source.key, target.key)
        : source.members
            .flatMap((a) => target.members.flatMap((b) => logOf(a, b)))
            .sort(inStoryOrder);
    return this.lens.isWhole ? whole : whole.filter(this.lens.shows);
  }
}
