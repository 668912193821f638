import { sumBy } from '../../../../platform/collections.js';
import { maxBy, Tally } from '../../../doc/collections.js';
import { gendersAgree } from '../../../doc/person.js';
import type { Token } from '../../../doc/text.js';
import type { CastEntry } from '../../../english/cast-list.js';
import { SOMETIMES_NEAR, type Tags } from '../../../english/company.js';
import { isCalled } from '../../../english/grammar.js';
import { parseName } from '../../../english/names.js';
import { isKinTitle } from '../../../english/titles.js';
import { type Features, logOdds } from '../../../models/logistic.js';
import type { KnownCharacter } from '../../../reader.js';
import { isStyled, type Form } from '../forms.js';
import { listedAs, matchLabels, onlyListed } from './labels.js';
import { Likeness } from './likeness.js';
import { NameGroup } from './name-group.js';
import { nameSplitter, type NameSplitter } from './name-splitter.js';
import { isClipped } from '../../../../domain/nicknames.js';
import { pairFeatures } from './pair-features.js';
import { TitleLikeness } from './title-likeness.js';

const ANSWERS_FOR_A_PET_NAME = 3;
const USES_OF_A_BEARER = 5;
const USES_OF_A_REGULAR = 10;
const MOSTLY_NEAR = 0.5;

/** Decides which forms are one person, from the fullest names down to the barest. */
export class Grouping {
  groups: NameGroup[] = [];
  /** The other people whom a form could mean, besides the one it is grouped with. */
  readonly rivals = new Map<Form, NameGroup[]>();
  private readonly split: NameSplitter;
  private readonly likeness: Likeness;
  private readonly titleLikeness: TitleLikeness;

  constructor(
    forms: readonly Form[],
    known: readonly KnownCharacter[],
    private readonly entries: readonly CastEntry[],
    private readonly tags: Tags,
  ) {
    this.split = nameSplitter(forms);
    this.likeness = new Likeness(forms, tags, this.split);
    this.titleLikeness = new TitleLikeness(forms, tags);
    const waiting = new Set(forms);
    const place = (fits: (form: Form) => unknown, find: (form: Form) => NameGroup | undefined) => {
      for (const form of [...waiting].filter(fits)) {
        waiting.delete(form);
        (find(form) ?? this.open()).add(form);
      }
    };
    for (const character of known) {
      const keys = [character.name, ...character.aliases].map((name) => parseName(name).key);
      const group = Object.assign(this.open(), { known: character });
      place(
        ({ name }) => keys.includes(name.key),
        () => group,
      );
    }
    place(
      ({ name }) => name.parts.length > 1,
      (form) => this.byFullName(form),
    );
    place(
      ({ name }) => this.split(name).given,
      (form) => this.byGivenName(form),
    );
    this.joinNicknames();
    place(
      ({ name }) => name.parts.length > 0 && name.title,
      (form) => this.byTitle(form),
    );
    place(
      ({ name }) => name.parts.length > 0,
      (form) => this.bySurname(form),
    );
    place(
      () => true,
      (form) => this.byBareTitle(form),
    );
    if (entries.length > 0) this.joinNicknames();
    this.joinPetNames();
    this.joinStrayGivenNames();
    this.dropSharedTitles();
    for (const [listed, label] of matchLabels(entries, this.groups, tags)) this.join(listed, label);
  }

  /** Joins the pairs that the rules left apart and a model takes for one, surest first. */
  joinLikely(weights: Features): void {
    const oddsOf = (a: NameGroup, b: NameGroup) => {
      const features = !(a.known && b.known) && pairFeatures(a, b, this.tags);
      return features ? logOdds(weights, features) : -Infinity;
    };
    for (;;) {
      const pairs = this.groups.flatMap((a, index) =>
        this.groups.slice(index + 1).map((b) => ({ a, b, odds: oddsOf(a, b) })),
      );
      const best = maxBy(pairs, ({ odds }) => odds);
      if (!best || best.odds <= 0) return;
      const { a, b } = best;
      if (a.tokens.length > b.tokens.length) this.join(a, b);
      else this.join(b, a);
    }
  }

  private open(): NameGroup {
    const group = new NameGroup(this.split);
    this.groups.push(group);
    return group;
  }

  private join(kept: NameGroup, dropped: NameGroup): void {
    if (kept.known && dropped.known) return;
    kept.known ??= dropped.known;
    for (const form of dropped.forms) kept.add(form);
    this.groups = this.groups.filter((group) => group !== dropped);
  }

  private byFullName(form: Form): NameGroup | undefined {
    const [first, ...rest] = this.groups.filter((group) => this.likeness.ofFullName(form, group));
    for (const other of rest) {
      if (first && this.likeness.company(first, other).clashRate < 0.2) this.join(first, other);
    }
    return first;
  }

  private byGivenName(form: Form): NameGroup | undefined {
    const isNamesake = ({ givenNames, gender }: NameGroup) =>
      givenNames.has(form.name.parts[0] ?? '') && gendersAgree(form.name.gender, gender);
    const best =
      onlyListed(this.entries, this.groups.filter(isNamesake)) ??
      likeliest(this.groups, (group) => this.likeness.ofGivenName(form, group));
    this.rivals.set(
      form,
      this.groups.filter((group) => group !== best && isNamesake(group)),
    );
    return best;
  }

  private joinNicknames(): void {
    for (const short of this.groups.toReversed()) {
      if (
        short.surnames.size > 0 ||
        short.known ||
        [...short.titles].some(
          (title) => title !== 'miss' && !(isKinTitle(title) && this.entries.length > 0),
        )
      ) {
        continue;
      }
      const best = likeliest(this.groups, (group) => this.likeness.ofNickname(short, group));
      if (best) this.join(best, short);
    }
  }

  private bearersOf({ name }: Form): NameGroup[] {
    return this.groups.filter(({ surnames }) => surnames.has(name.parts[0] ?? ''));
  }

  private byTitle(form: Form): NameGroup | undefined {
    const { title } = form.name;
    const bearers = this.bearersOf(form).filter(({ gender }) => gendersAgree(form.gender, gender));
    const best =
      listedAs(this.entries, title, bearers) ??
      likeliest(this.groups, (group) =>
        bearers.includes(group)
          ? this.titleLikeness.ofTitle(form, group, bearers)
          : this.titleLikeness.ofAnswering(form, group),
      ) ??
      // Where the family name comes first, "Dr. Tran" is "Dr. Tran Van Minh".
      this.groups.find(({ forms }) =>
        forms.some(({ name }) => name.key.startsWith(`${form.name.key} `)),
      );
    if (title === 'miss' || (title === 'mr' && best?.givenNames.size)) {
      const isPeer = ({ titles, givenNames }: NameGroup) =>
        givenNames.size > 0 && [...titles].every((other) => other === title);
      this.rivals.set(
        form,
        bearers.filter((group) => group !== best && isPeer(group)),
      );
    }
    return best;
  }

  private bySurname(form: Form): NameGroup | undefined {
    const bearers = this.bearersOf(form);
    const best = likeliest(bearers, (group) => this.likeness.ofSurname(form, group, bearers));
    this.rivals.set(
      form,
      bearers.filter((group) => group !== best && group.gender === best?.gender),
    );
    return best;
  }

  /** "Gran" is "Gran Pell", and "the Major" is "Major Pell", where there is hardly another. */
  private byBareTitle(form: Form): NameGroup | undefined {
    const { title = '' } = form.name;
    const uses = ({ forms }: NameGroup) =>
      sumBy(forms, ({ name, tokens }) => (name.title === title ? tokens.length : 0));
    const least = Math.max(
      sumBy(this.groups, uses) * 0.6,
      form.tokens.length / (isKinTitle(title) ? 10 : 40),
    );
    return this.groups.find(
      (group) => uses(group) > least && this.likeness.company(form, group).clashRate < 0.3,
    );
  }

  /** A name that is mostly spoken belongs to whoever keeps answering to it. */
  private joinPetNames(): void {
    const groupOf = new Map(
      this.groups.flatMap((group) => group.tokens.map((token) => [token, group] as const)),
    );
    for (const pet of this.groups.filter(couldBePetName)) {
      const answering = new Tally<NameGroup>();
      for (const { sentence } of pet.tokens.filter(isCalled)) {
        const group = groupOf.get(this.tags.get(sentence.paragraph.index + 1) as Token);
        if (group) answering.add(group);
      }
      const best = answering.best();
      if (!best || best === pet || !this.groups.includes(best)) continue;
      const isClear = answering.of(best) >= Math.max(ANSWERS_FOR_A_PET_NAME, answering.total * 0.5);
      const isSpoken = pet.tokens.filter(({ speech }) => speech).length > pet.tokens.length * 0.7;
      if (
        isClear &&
        isSpoken &&
        gendersAgree(pet.gender, best.gender) &&
        this.likeness.company(pet, best).clashRate < 0.1
      ) {
        this.join(best, pet);
      }
    }
  }

  /** A second look at "Ben", now that all of Ben Pell's names are known and he is the only Ben. */
  private joinStrayGivenNames(): void {
    const isCommon = ({ tokens }: NameGroup) => tokens.length >= USES_OF_A_BEARER;
    for (const stray of this.groups.filter(({ surnames, known }) => !surnames.size && !known)) {
      const [own] = stray.givenNames;
      if (!own || !isCommon(stray) || stray.forms.some(isStyled)) continue;
      const [only, another] = this.groups.filter(
        (group) =>
          group !== stray &&
          group.tokens.length > 1 &&
          gendersAgree(stray.gender, group.gender) &&
          [...group.givenNames].some((given) => given === own || isClipped(own, given)),
      );
      if (!only || another || only.surnames.size === 0 || only.forms.some(isStyled)) continue;
      const { clashRate, nearness } = this.likeness.company(stray, only);
      const isLikely =
        nearness >= (only.tokens.length >= USES_OF_A_REGULAR ? SOMETIMES_NEAR : MOSTLY_NEAR);
      if (isLikely && clashRate === 0) this.join(only, stray);
    }
  }

  /** Where several emperors are named, "the Emperor" is now one and now another, not one more. */
  private dropSharedTitles(): void {
    this.groups = this.groups.filter((group) => {
      const [title] = group.titles;
      const isBare = group.forms.every(({ name }) => name.parts.length === 0);
      const isLabel = group.tokens.some(({ sentence }) => sentence.paragraph.speeches[0]?.label);
      if (!title || !isBare || isLabel || group.known || isKinTitle(title)) return true;
      const bearers = this.groups.filter(
        (other) =>
          other !== group &&
          other.tokens.filter(({ name }) => name?.title === title).length >= USES_OF_A_BEARER,
      );
      return bearers.length < 2;
    });
  }
}

/** A playful "Colonel Bun" now and then gives Bun no surname. */
function couldBePetName({ surnames, forms, tokens, known }: NameGroup): boolean {
  const bare = tokens.filter(({ name }) => !name?.title);
  const isOneWord = forms.every(({ name }) => name.parts.length === 1);
  return !known && (surnames.size === 0 || (isOneWord && bare.length > tokens.length * 0.9));
}

function likeliest(
  groups: readonly NameGroup[],
  score: (group: NameGroup) => number,
): NameGroup | undefined {
  const scored = groups
    .map((group) => ({ group, score: score(group) }))
    .filter((one) => one.score > 0);
  return maxBy(scored, (one) => one.score)?.group;
}
