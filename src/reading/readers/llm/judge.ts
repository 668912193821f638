import { StoryGraphError } from '../../../domain/errors.js';
import { groundEvidence } from '../../../domain/evidence/ground.js';
import { locateQuote } from '../../../domain/evidence/locate-quote.js';
import { nearestPassage } from '../../../domain/evidence/nearest-passage.js';
import type { Span } from '../../../domain/evidence/span.js';
import type { ChapterEntry } from '../../../domain/ledger/entries.js';
import type { PromptTrace, RejectedClaim } from '../../../domain/ledger/reading-entries.js';
import { OUTGROWN_BY, TIES } from '../../../domain/ties.js';
import { type Verb, VERBS } from '../../../domain/verbs.js';
import { type RelationshipType, typeBetween } from '../../../domain/vocabulary.js';
import { capitalised, noLonger, spelt } from '../../../domain/wording.js';
import { type ActionRequest, addActions } from '../../../domain/writes/actions.js';
import { Draft } from '../../../domain/writes/draft.js';
import { checkInteraction, type InteractionRequest } from '../../../domain/writes/interactions.js';
import { MomentResolver } from '../../../domain/writes/moments.js';
import type { CharacterRequest } from '../../../domain/writes/roles.js';
import type { KnownCharacter } from '../../reader.js';
import { type Answer, awaitedBy, Item, ITEM_LISTS, type ItemList, rejection } from './answer.js';
import { CastJudge } from './cast-judge.js';
import { UsersCast } from './users-cast.js';
import { inWholeSentences } from './whole-sentences.js';

export interface TracedAnswer {
  readonly answer: Answer;
  readonly trace: PromptTrace;
}

/** What the user asked of a reading. */
export interface Brief {
  readonly language?: string;
  readonly types?: readonly RelationshipType[];
  readonly cast?: readonly KnownCharacter[];
}

type ItemLine = Omit<RejectedClaim, 'reason'>;

/** With what `rejectedClaims` would say of it, should it be left out after all. */
export interface Accepted<Request> {
  readonly request: Request;
  readonly item: ItemLine;
}

/** A shorter quote is found in any text, and proves nothing. */
const MIN_QUOTE_LENGTH = 10;
const MAX_KEPT_LENGTH = 1_000;
const MAX_WORD_LENGTH = 60;

/** Holds each item of a chapter's answers to the rules of ingestion, one by one. It changes the cast in its draft. */
export class Judge {
  readonly cast: CastJudge;
  readonly users: UsersCast;
  readonly claims: Accepted<InteractionRequest>[] = [];
  readonly actions: Accepted<ActionRequest>[] = [];
  readonly roles: CharacterRequest[] = [];
  /** By subject key. */
  readonly descriptions = new Map<string, string>();
  readonly rejected: RejectedClaim[] = [];
  /** The rejected items that are worth asking about again, with where their quotes may stand. */
  readonly repairable: { rejected: RejectedClaim; span: Span | undefined }[] = [];
  narrator: string | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly chapter: ChapterEntry,
    private readonly brief: Brief,
  ) {
    this.users = new UsersCast(draft.ledger, brief.cast ?? []);
    this.cast = new CastJudge(draft, chapter, this.users);
  }

  hear({ answer, trace }: TracedAnswer): this {
    const { cast } = this;
    const listed = answer.characters.map((value) => String((value as { name?: unknown })?.name));
    const judges: Record<ItemList, (item: Item, line: ItemLine) => unknown> = {
      wrongAliases: (item) => cast.part(item.text('name')),
      notPeople: (item) => cast.remove(item.text('name'), listed),
      characters: (item) => this.character(item, listed, trace),
      narrator: (item) => (this.narrator = cast.keyOf(item.text('name'))),
      concepts: (item) => cast.noteKind(item.text('name'), 'CONCEPT'),
      entities: (item) => cast.noteKind(item.text('name'), 'ENTITY'),
      ties: (item, line) => this.claim(item, line, trace, this.tie(item, answer.summary)),
      interactions: (item, line) => this.claim(item, line, trace, this.interaction(item)),
      roles: (item) => this.role(item),
      actions: (item, line) => this.actions.push({ request: this.action(item), item: line }),
    };
    for (const list of ITEM_LISTS)
      for (const value of answer[list]) this.attempt(list, value, trace, judges[list]);
    for (const [list, value] of answer.others) {
      this.attempt(list, value, trace, () => {
        throw rejection(`An answer has no field "${list}".`);
      });
    }
    return this;
  }

  private attempt(
    list: string,
    value: unknown,
    { promptHash }: PromptTrace,
    judge: (item: Item, line: ItemLine) => unknown,
  ): void {
    const line = { list, claim: JSON.stringify(value).slice(0, MAX_KEPT_LENGTH), promptHash };
    try {
      judge(new Item(value), line);
    } catch (error) {
      if (!(error instanceof StoryGraphError)) throw error;
      const rejected = { ...line, reason: error.message };
      this.rejected.push(rejected);
      const { quote } = Object(value) as { quote?: unknown };
      if (typeof quote === 'string') this.repairable.push({ rejected, span: this.spanOf(quote) });
    }
  }

  private spanOf(quote: string): Span | undefined {
    const { chapter, draft } = this;
    const locate = (text = '') => locateQuote(chapter, text, draft.ledger.load);
    return locate(quote) ?? locate(nearestPassage([chapter], quote, draft.ledger.load)?.text);
  }

  /** A name that is refused does not take the character, or their other names, with it. */
  private character(item: Item, listed: readonly string[], trace: PromptTrace): void {
    const [name, description] = [item.text('name'), item.optional('description')];
    const aliases = item.list('aliases');
    const texts = aliases.filter((alias) => typeof alias === 'string').map((alias) => alias.trim());
    const key = this.cast.identify(name, texts);
    this.attempt('characters', { name }, trace, () => this.cast.rename(key, name));
    this.cast.addBareName(key, name, listed);
    for (const alias of aliases) {
      this.attempt('aliases', { name, alias }, trace, (pair) =>
        this.cast.addAlias(key, pair.text('alias'), listed),
      );
    }
    if (description) this.descriptions.set(key, description);
  }

  private role(item: Item): void {
    const [role, key] = [item.text('role'), this.cast.keyOf(item.text('name'))];
    if (this.draft.roster.subject(key).kind !== 'CHARACTER')
      throw rejection('Only a character has a role.');
    this.roles.push({ name: key, roles: [role], revealedIn: this.chapter.number });
  }

  private evidenceOf(item: Item) {
    const quote = item.text('quote');
    if (quote.length < MIN_QUOTE_LENGTH)
      throw rejection('The quote is too short to prove anything.');
    const { number } = this.chapter;
    // Only this chapter is searched, so that a reason never quotes a later one.
    const found = groundEvidence(
      { chapters: new Map([[number, this.chapter]]), load: this.draft.ledger.load },
      { quote, chapter: number },
    );
    return inWholeSentences(this.chapter.text, found);
  }

  private tryOut(plan: (trial: Draft) => void): void {
    const trial = new Draft(this.draft.ledger, this.draft.now);
    plan(trial);
    if (trial.problems.length > 0)
      throw rejection(trial.problems.map(({ message }) => message).join(' '));
  }

  private tie(item: Item, summary: string) {
    const [evidence, tie] = [this.evidenceOf(item), item.oneOf('tie', TIES)];
    if (!tie) throw rejection('The tie is missing.');
    const word = item.optional('word') ?? spelt(tie);
    if (word.length > MAX_WORD_LENGTH) throw rejection('The word is too long.');
    // Love that is returned is no longer mere admiration.
    const outgrown = OUTGROWN_BY[tie]?.filter((other) => other.startsWith('ADMIRE'));
    const isEnded = item.isTrue('ended');
    return {
      evidence,
      tie,
      label: capitalised(isEnded && !this.brief.language ? noLonger(tie) : word),
      context: summary || `Chapter ${this.chapter.number}.`,
      ...(isEnded ? { ends: [tie] } : { tieWord: word, ends: outgrown }),
    };
  }

  private interaction(item: Item) {
    return {
      evidence: this.evidenceOf(item),
      tie: item.oneOf('tie', TIES),
      label: item.text('label'),
      context: item.text('context'),
      ...item.level('attitude'),
      ...item.level('proximity'),
    };
  }

  private claim(
    item: Item,
    line: ItemLine,
    prompt: PromptTrace,
    said: Omit<InteractionRequest, 'source' | 'target' | 'reasoning'>,
  ): void {
    const source = this.cast.keyOf(item.text('source'));
    const target = this.cast.keyOf(item.text('target'));
    const [from, to] = [source, target].map((key) => this.draft.roster.subject(key).kind);
    const [type, confidence] = [typeBetween(from!, to!), item.confidence()];
    if (this.brief.types?.includes(type) === false)
      throw rejection(`The type ${type} was not asked for.`);
    const request = {
      ...said,
      source,
      target,
      confidence,
      prompt,
      awaits: awaitedBy(confidence),
      reasoning: item.text('reasoning'),
      mutual: item.isTrue('mutual') && from === to,
    };
    this.tryOut((trial) => checkInteraction(trial, [], request, new MomentResolver(trial)));
    this.claims.push({ request, item: line });
  }

  private action(item: Item): ActionRequest {
    const [evidence, verb, target] = [
      this.evidenceOf(item),
      item.oneOf('verb', Object.keys(VERBS) as Verb[]),
      item.optional('target'),
    ];
    if (!verb) throw rejection('The verb is missing.');
    const request = {
      actor: this.cast.keyOf(item.text('actor')),
      verb,
      target: target && this.cast.keyOf(target),
      at: { chapter: this.chapter.number },
      evidence,
      location: item.optional('location'),
      motive: item.optional('motive'),
      origin: 'LLM_READER' as const,
    };
    this.tryOut((trial) => addActions(trial, [request], {}));
    return request;
  }
}
