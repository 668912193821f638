import { StoryGraphError } from '../../../domain/errors.js';
import { groundEvidence } from '../../../domain/evidence/ground.js';
import type { ChapterEntry } from '../../../domain/ledger/entries.js';
import type { PromptTrace, RejectedClaim } from '../../../domain/ledger/reading-entries.js';
import { countNames, foldName } from '../../../domain/names.js';
import { TIES } from '../../../domain/ties.js';
import { type Verb, VERBS } from '../../../domain/verbs.js';
import { Roster } from '../../../domain/view/roster.js';
import {
  type RelationshipType,
  type SubjectKind,
  typeBetween,
} from '../../../domain/vocabulary.js';
import { type ActionRequest, addActions } from '../../../domain/writes/actions.js';
import { Draft } from '../../../domain/writes/draft.js';
import { checkInteraction, type InteractionRequest } from '../../../domain/writes/interactions.js';
import { MomentResolver } from '../../../domain/writes/moments.js';
import type { CharacterRequest } from '../../../domain/writes/roles.js';
import { type Answer, awaitedBy, Item, ITEM_LISTS, rejection } from './answer.js';

export interface TracedAnswer {
  readonly answer: Answer;
  readonly trace: PromptTrace;
}

/** A shorter quote is found in any text, and proves nothing. */
const MIN_QUOTE_LENGTH = 10;
const MAX_KEPT_LENGTH = 1_000;

/** Holds each item of a chapter's answers to the rules of ingestion, one by one. It adds new subjects to its draft. */
export class Judge {
  readonly interactions: InteractionRequest[] = [];
  readonly actions: ActionRequest[] = [];
  readonly roles: CharacterRequest[] = [];
  readonly rejected: RejectedClaim[] = [];
  private readonly kinds = new Map<string, SubjectKind>();

  constructor(
    private readonly draft: Draft,
    private readonly chapter: ChapterEntry,
    private readonly types: readonly RelationshipType[] | undefined,
  ) {}

  hear({ answer, trace }: TracedAnswer): this {
    const judges = {
      characters: (item: Item) => this.character(item),
      concepts: (item: Item) => this.kinds.set(foldName(item.text('name')), 'CONCEPT'),
      entities: (item: Item) => this.kinds.set(foldName(item.text('name')), 'ENTITY'),
      interactions: (item: Item) => this.interaction(item, trace),
      actions: (item: Item) => this.action(item),
    };
    for (const list of ITEM_LISTS) {
      for (const value of answer[list]) {
        try {
          judges[list](new Item(value));
        } catch (error) {
          if (!(error instanceof StoryGraphError)) throw error;
          this.rejected.push({
            list,
            claim: JSON.stringify(value).slice(0, MAX_KEPT_LENGTH),
            reason: error.message,
            promptHash: trace.promptHash,
          });
        }
      }
    }
    return this;
  }

  private isInText(name: string): boolean {
    // Scripts without spaces have no edges to their words.
    return /\p{Lo}/u.test(name)
      ? this.chapter.text.includes(name)
      : countNames([[name]])(this.chapter.text)[0]! > 0;
  }

  /** By the names known in this chapter first, so that a disguise is kept. */
  private keyOf(name: string, kind = this.kinds.get(foldName(name)) ?? 'CHARACTER'): string {
    const {
      draft,
      chapter: { number },
    } = this;
    const known = Roster.of(draft.ledger.cast, number).find(name) ?? draft.roster.find(name);
    if (known) return known.key;
    // A concept is the reader's own word for what the book is about.
    if (kind !== 'CONCEPT' && !this.isInText(name))
      throw rejection(`The name "${name}" is not in the text.`);
    if (draft.ledger.cast.keysCalled(foldName(name)).length > 0)
      throw rejection(`"${name}" was removed from the story.`);
    const key = draft.newId('s');
    draft.add([{ type: 'subject', key, kind, names: [{ name, revealedIn: number }] }]);
    return key;
  }

  private character(item: Item): void {
    const [name, role, revealedIn] = [
      item.text('name'),
      item.optional('role'),
      this.chapter.number,
    ];
    const key = this.keyOf(name, 'CHARACTER');
    const aliases = item
      .texts('aliases')
      .filter(
        (alias) =>
          /^[\p{Lu}\p{Lo}]/u.test(alias) &&
          this.isInText(alias) &&
          this.draft.ledger.cast.keysCalled(foldName(alias)).length === 0,
      );
    if (aliases.length > 0)
      this.draft.add([
        {
          type: 'subject',
          key,
          kind: 'CHARACTER',
          names: aliases.map((alias) => ({ name: alias, revealedIn })),
        },
      ]);
    if (role && this.draft.roster.subject(key).kind === 'CHARACTER')
      this.roles.push({ name: key, roles: [role], revealedIn });
  }

  private evidenceOf(item: Item) {
    const quote = item.text('quote');
    if (quote.length < MIN_QUOTE_LENGTH)
      throw rejection('The quote is too short to prove anything.');
    const { number } = this.chapter;
    // Only this chapter is searched, so that a reason never quotes a later one.
    return groundEvidence(
      { chapters: new Map([[number, this.chapter]]), load: this.draft.ledger.load },
      { quote, chapter: number },
    );
  }

  private tryOut(plan: (trial: Draft) => void): void {
    const trial = new Draft(this.draft.ledger, this.draft.now);
    plan(trial);
    if (trial.problems.length > 0)
      throw rejection(trial.problems.map(({ message }) => message).join(' '));
  }

  private interaction(item: Item, prompt: PromptTrace): void {
    const evidence = this.evidenceOf(item);
    const [source, target, confidence] = [
      this.keyOf(item.text('source')),
      this.keyOf(item.text('target')),
      item.confidence(),
    ];
    const [from, to] = [source, target].map((key) => this.draft.roster.subject(key).kind) as [
      SubjectKind,
      SubjectKind,
    ];
    if (this.types && !this.types.includes(typeBetween(from, to)))
      throw rejection(`The type ${typeBetween(from, to)} was not asked for.`);
    const request = {
      source,
      target,
      evidence,
      confidence,
      prompt,
      awaits: awaitedBy(confidence),
      label: item.text('label'),
      reasoning: item.text('reasoning'),
      context: item.text('context'),
      tie: item.oneOf('tie', TIES),
      mutual: item.isTrue('mutual') && from === to,
      ...item.level('attitude'),
      ...item.level('proximity'),
    };
    this.tryOut((trial) => checkInteraction(trial, [], request, new MomentResolver(trial)));
    this.interactions.push(request);
  }

  private action(item: Item): void {
    const [evidence, verb, target] = [
      this.evidenceOf(item),
      item.oneOf('verb', Object.keys(VERBS) as Verb[]),
      item.optional('target'),
    ];
    if (!verb) throw rejection('The verb is missing.');
    const request = {
      actor: this.keyOf(item.text('actor')),
      verb,
      target: target && this.keyOf(target),
      at: { chapter: this.chapter.number },
      evidence,
      location: item.optional('location'),
      motive: item.optional('motive'),
      origin: 'LLM_READER' as const,
    };
    this.tryOut((trial) => addActions(trial, [request], {}));
    this.actions.push(request);
  }
}
