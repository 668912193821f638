import { compareText } from '../../platform/collections.js';
import type { Evidence } from '../evidence/evidence.js';
import { formatIsoDate } from '../iso-date.js';
import type { Action } from '../ledger/records.js';
import { foldName } from '../names.js';
import type { Role } from '../roles.js';
import { MS_PER_DAY } from '../time.js';
import type { Verb } from '../verbs.js';
import type { Subject } from '../view/roster.js';
import type { StoryView } from '../view/story-view.js';
import { hasRole } from './parts.js';

/** An action, with its people as the view knows them. */
export interface Deed extends Omit<Action, 'actor' | 'target'> {
  readonly actor: Subject;
  readonly target: Subject | undefined;
}

export interface Finding {
  readonly message: string;
  readonly characters: readonly Subject[];
  readonly deeds?: readonly Deed[];
  /** Besides those of the deeds. */
  readonly passages?: readonly Evidence[];
}

export interface Rule {
  readonly code: string;
  readonly severity: 'ERROR' | 'WARNING';
  /** It finds what is missing, which before the end may only be yet to come. */
  readonly isOmission?: boolean;
  /** Undefined when the plot has nothing for the rule to check. */
  check(plot: Plot): Finding[] | undefined;
}

/** Checks each case, or reports that there was none. */
export function forEach<Case>(
  cases: readonly Case[],
  check: (one: Case) => Finding | readonly Finding[] | false,
): Finding[] | undefined {
  return cases.length === 0 ? undefined : cases.flatMap((one) => check(one) || []);
}

/** Checks that each who has the role is on that side of such a deed. */
export function needsDeed(role: Role, side: 'actor' | 'target', verb: Verb, fault: string) {
  return (plot: Plot) =>
    forEach(
      plot.cast(role),
      (character) =>
        plot.deedsOf(verb, { [side]: character }).length === 0 && {
          message: `${character.name} ${fault}`,
          characters: [character],
        },
    );
}

const isInstant = ({ at }: Deed) => at.chapter === undefined;

/** A chapter is a span, so only days and dates can be one moment. */
export function atOneMoment(a: Deed, b: Deed): boolean {
  return isInstant(a) && isInstant(b) && Math.abs(a.day - b.day) * MS_PER_DAY < 1;
}

export function isPinpointed(deed: Deed): boolean {
  return isInstant(deed) && deed.location !== undefined;
}

/** Equal for "the study" and "Study". */
export const placeOf = ({ location = '' }: Pick<Deed, 'location'>) =>
  foldName(location).replace(/^the /, '');

export function inOnePlace(a: Deed, b: Deed): boolean {
  return a.location !== undefined && b.location !== undefined && placeOf(a) === placeOf(b);
}

/** For a sentence: "in chapter 3", "on day 2 at 21:30". */
export function when({ at, day }: Deed): string {
  if (at.chapter !== undefined) return `in chapter ${at.chapter}`;
  const [date, time] = formatIsoDate(at.date ?? Math.round(day * MS_PER_DAY)).split('T') as [
    string,
    string,
  ];
  const clock = time.startsWith('00:00') ? '' : ` at ${time.slice(0, 5)}`;
  return `on ${at.date === undefined ? `day ${Math.floor(day)}` : date}${clock}`;
}

/** What the rules ask about a story. */
export class Plot {
  readonly deeds: readonly Deed[];

  constructor(readonly view: StoryView) {
    const { roster } = view;
    this.deeds = view.actions().map((action) => ({
      ...action,
      actor: roster.subject(action.actor),
      target: action.target === undefined ? undefined : roster.subject(action.target),
    }));
  }

  /** In order of name. */
  cast(role: Role): Subject[] {
    return this.view
      .subjects('CHARACTER')
      .filter((character) => hasRole(this.view, character, role))
      .sort((a, b) => compareText(a.name, b.name));
  }

  deedsOf(verb: Verb, by: { actor?: Subject; target?: Subject } = {}): Deed[] {
    return this.deeds.filter(
      (deed) =>
        deed.verb === verb &&
        deed.actor === (by.actor ?? deed.actor) &&
        deed.target === (by.target ?? deed.target),
    );
  }

  /** An action places its actor, and a killing its victim too. */
  placing(character: Subject): Deed[] {
    return this.deeds.filter(
      ({ actor, verb, target, location }) =>
        location !== undefined &&
        (actor === character || (verb === 'KILLED' && target === character)),
    );
  }

  elsewhereDuring(character: Subject, deed: Deed): Deed[] {
    return this.placing(character).filter(
      (other) => atOneMoment(other, deed) && !inOnePlace(other, deed),
    );
  }

  /** Only if it is so wherever in their chapters the two fall. */
  isAfter(later: Deed, earlier: Deed): boolean {
    if (isInstant(later)) return later.day > earlier.day && !atOneMoment(later, earlier);
    if (later.at.chapter === earlier.at.chapter) return false;
    if (later.day === earlier.day && !isInstant(earlier))
      return later.at.chapter! > earlier.at.chapter!;
    return later.day > earlier.day && this.startOf(later) >= earlier.day;
  }

  /** At one moment, in one chapter, or at a moment within the other's chapter. */
  mayCoincide(a: Deed, b: Deed): boolean {
    return !this.isAfter(a, b) && !this.isAfter(b, a);
  }

  private startOf({ at, day }: Deed): number {
    return Math.min(day, this.view.ledger.calendar.endOfChapter(at.chapter! - 1));
  }
}
