import { digest } from '../../platform/digest.js';
import type { Evidence } from '../evidence/evidence.js';
import { omitNullish } from '../fields.js';
import type { Entry, RevealedName } from '../ledger/entries.js';
import type { StoryEvent } from '../ledger/events/story-event.js';
import type { Ledger } from '../ledger/ledger.js';
import { inStoryOrder, type Action, type PairRecord, type Sharing } from '../ledger/records.js';
import { keysOfPair, pairKey } from '../pair-key.js';
import type { MomentRequest } from '../time.js';
import { isAuthors, parseMoment, presentDay } from '../view/lens.js';
import { StoryView } from '../view/story-view.js';
import { type Draft, GENERATED_KEY } from './draft.js';

/** Copies what a view shows. Generated keys are made anew, so that no client's cache mixes the two stories. */
class Copier {
  /** The last chapter that the fork has. */
  private readonly last: number;

  constructor(
    private readonly view: StoryView,
    private readonly story: string,
  ) {
    const { ledger, lens } = view;
    let last = Math.min(lens.chapter, ledger.extent.lastChapter ?? 0);
    while (isAuthors(lens) && last > 0 && ledger.calendar.reachedBy(last) > lens.day) last -= 1;
    this.last = last;
  }

  private readonly rekey = (key: string) =>
    GENERATED_KEY.test(key) ? `${key[0]}_${digest(`${this.story}\n${key}`)}` : key;

  /** What the author knows early shows in the fork from its last chapter, which must not move on for it. */
  private readonly revealed = <T extends { revealedIn?: number }>(shown: T): T =>
    shown.revealedIn === undefined
      ? shown
      : { ...shown, revealedIn: Math.min(shown.revealedIn, this.last) };

  private readonly cited = (evidence: Evidence): Evidence =>
    (evidence.chapter ?? 0) > this.last
      ? (omitNullish({ quote: evidence.quote, offPage: evidence.offPage }) as Evidence)
      : evidence;

  private readonly isRevealed = ({ revealedIn }: { revealedIn: number }) =>
    revealedIn <= this.view.lens.chapter;

  setting(): Entry[] {
    const { settings, chapters, series } = this.view.ledger;
    const books = series.filter(({ firstChapter }) => firstChapter <= this.last);
    const pairHalfLives = Object.fromEntries(
      Object.entries(settings.pairHalfLives)
        .map(([pair, own]) => [keysOfPair(pair), own] as const)
        .filter(([keys]) => keys.every((key) => this.view.isShown(this.view.roster.subject(key))))
        .map(([[a, b], own]) => [pairKey(this.rekey(a!), this.rekey(b!)), own]),
    );
    const rekeyed = (mentions: Record<string, number>) =>
      Object.fromEntries(Object.entries(mentions).map(([key, count]) => [this.rekey(key), count]));
    return [
      {
        type: 'settings',
        change: {
          ...settings,
          pairHalfLives,
          wallClock: settings.wallClock && !this.view.lens.asOf,
        },
      },
      ...(books.length > 1 ? [{ type: 'series', books } as const] : []),
      ...[...chapters.values()]
        .filter(({ number }) => number <= this.last)
        .map((chapter) => ({
          ...chapter,
          ...(chapter.mentions && { mentions: rekeyed(chapter.mentions) }),
        })),
    ];
  }

  cast(): Entry[] {
    const { view, rekey, revealed, isRevealed } = this;
    const { cast, roles } = view.ledger;
    const keys = new Set(view.subjects().flatMap(({ members }) => members));
    const subjects = [...keys].flatMap((key): Entry[] => {
      const {
        kind,
        names,
        attributes = [],
        descriptions = [],
        declaredFrom,
      } = cast.subjects.get(key)!;
      const known: readonly RevealedName[] = names.some(isRevealed)
        ? names.filter(isRevealed)
        : [{ name: view.roster.subject(key).name, revealedIn: 0 }];
      const declared = view.lens.showsDeclaration(declaredFrom);
      const subject = { type: 'subject' as const, key: rekey(key), kind };
      const declaration = revealed({
        ...subject,
        names: known.map(revealed),
        attributes: attributes.filter(isRevealed).map(revealed),
        revealedIn: declared ? declaredFrom : undefined,
      });
      const described = descriptions
        .filter(isRevealed)
        .map((description) => ({ ...subject, names: [], description: revealed(description) }));
      return [declaration, ...described];
    });
    const kept = <T extends { subject: string; revealedIn: number }>(entries: readonly T[]) =>
      entries
        .filter((entry) => keys.has(entry.subject) && isRevealed(entry))
        .map((entry) => revealed({ ...entry, subject: rekey(entry.subject) }));
    return [
      ...subjects,
      ...kept(cast.merges).map((merge) => ({ ...merge, into: rekey(merge.into) })),
      ...kept(roles),
    ];
  }

  record(placed: PairRecord | Action | StoryEvent | Sharing): Entry {
    const { rekey, cited } = this;
    const knowers = (keys: readonly string[]) =>
      keys.filter((key) => this.view.isShown(this.view.roster.subject(key))).map(rekey);
    const { day, chapterOrder, offsetOrder, arrival, shownFrom, ...entry } = this.revealed(placed);
    switch (entry.type) {
      case 'interaction':
        return {
          ...entry,
          id: rekey(entry.id),
          source: rekey(entry.source),
          target: rekey(entry.target),
          evidence: cited(entry.evidence),
          ...omitNullish({
            knownTo: entry.knownTo && knowers(entry.knownTo),
            chain: entry.chain?.map((link) => ({ ...link, evidence: cited(link.evidence) })),
          }),
        };
      case 'tie-end':
        return { ...entry, source: rekey(entry.source), target: rekey(entry.target) };
      case 'sharing':
        return { ...entry, target: rekey(entry.target), knownTo: knowers(entry.knownTo) };
      case 'action':
        return {
          ...entry,
          id: rekey(entry.id),
          actor: rekey(entry.actor),
          ...omitNullish({
            target: entry.target && rekey(entry.target),
            evidence: entry.evidence && cited(entry.evidence),
          }),
        };
      case 'event': {
        const { influences, topicKey, isDirect, decision, ...event } = entry;
        const factors =
          decision?.factors
            .filter(({ character }) => this.view.isShown(this.view.roster.subject(character)))
            .map((factor) => ({ ...factor, character: rekey(factor.character) })) ?? [];
        return {
          ...event,
          id: rekey(event.id),
          parts: event.parts.map(({ name, keys }) => ({ name, keys: keys.map(rekey) })),
          ...(event.knownTo && { knownTo: knowers(event.knownTo) }),
          ...(decision && { decision: { ...decision, factors } }),
        };
      }
    }
  }
}

/** Starts a story as a copy of another as of a moment, with its corrections built in. */
export function planFork(draft: Draft, ledger: Ledger, at: MomentRequest | null | undefined): void {
  if (draft.base.entries.length > 0)
    return draft.refuse(['as'], 'STORY_EXISTS', `There is already a story "${draft.base.story}".`);
  const view = draft.attempt(['at'], () =>
    StoryView.of(ledger, at ? parseMoment(ledger, at) : undefined, draft.now),
  );
  if (!view) return;
  const { lens } = view;
  const copier = new Copier(view, draft.base.story);
  const tieEnds = view.roster
    .all()
    .flatMap(({ members }) =>
      members.flatMap((key) =>
        [...ledger.pairs.partnersOf(key).values()]
          .flat()
          .filter((record) => record.type === 'tie-end' && record.source === key),
      ),
    );
  const records = [...view.interactions(), ...tieEnds, ...ledger.actions, ...ledger.events]
    .filter(lens.shows)
    .sort(inStoryOrder);
  const copied = new Set(records.map(({ id }) => id));
  const sharings = ledger.sharings.filter((one) => lens.shows(one) && copied.has(one.target));
  draft.add([
    ...copier.setting(),
    ...copier.cast(),
    ...[...records, ...sharings].map((record) => copier.record(record)),
  ]);
  if (presentDay(draft.ledger, draft.now) < lens.day)
    draft.add([{ type: 'advance', at: { day: lens.day } }]);
}
