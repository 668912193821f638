import { isCalled, ownerOf } from '../text/grammar.js';
import { beside, wordBeside, type Token } from '../text/model.js';
import { sumBy } from '../text/tally.js';
import { isKinTitle } from '../text/titles.js';
import { words } from '../text/words.js';
import { roleOf } from '../ties/roles.js';
import { compareCompany, type Company, type Tags } from './company.js';
import type { Form } from './forms.js';
import { isNamedForHusband, type NameGroup, type NameSplitter } from './name-groups.js';
import { isClipped, isShortFor } from './nicknames.js';
import { gendersAgree } from './person.js';

/** Titles that are hardly ever dropped, so that "Lady Ann" and "Ann" are two people. */
const LASTING_TITLES = words('sir lady lord');
const WIVES_TITLES = words('mrs lady madame');
const CALLINGS = words('dr professor reverend judge squire');
const NOBLE_TITLES = words('prince princess count countess baron baroness duke duchess');

/** Shares of the rarer name's uses that have the other name close by. */
const OFTEN_NEAR = 0.25;
export const SOMETIMES_NEAR = 0.1;
const ALWAYS_NEAR = 0.7;
/** Above this rate of clashes, not even a matching title makes two names one. */
const CERTAINLY_TWO = 0.2;

/** Scores how likely a form is to name a group's person. Zero rules it out. */
export class Likeness {
  constructor(
    private readonly forms: readonly Form[],
    private readonly tags: Tags,
    private readonly split: NameSplitter,
  ) {}

  company(a: Form | NameGroup, b: NameGroup): Company {
    return compareCompany(a.tokens, b.tokens, this.tags);
  }

  ofFullName(form: Form, group: NameGroup): boolean {
    const { given = '', surname } = this.split(form.name);
    return group.forms.some((other) => {
      const theirs = this.split(other.name);
      if (!theirs.given || !theirs.surname || !gendersAgree(form.name.gender, other.name.gender)) {
        return false;
      }
      if (isNamedForHusband(form) !== isNamedForHusband(other)) return false;
      // Sir Hugh Pell is not John Hugh Pell.
      if ((isStyled(form) || isStyled(other)) && theirs.given !== given) return false;
      if (contains(form, other) || contains(other, form)) return true;
      if (theirs.surname !== surname) return false;
      if (theirs.given === given) return true;
      const isShort = isShortFor(given, theirs.given) || isShortFor(theirs.given, given);
      const isAlike = isStyled(form) === isStyled(other) && gendersAgree(form.gender, other.gender);
      return isShort && isAlike && !this.company(form, group).apart;
    });
  }

  /** A bare given name goes to the full name that introduces it or keeps it company. */
  ofGivenName(form: Form, group: NameGroup): number {
    const { given = '' } = this.split(form.name);
    const { title = '', gender } = form.name;
    const hasHusbands = group.forms.some(
      (other) => isNamedForHusband(other) && other.name.parts[0] === given,
    );
    if (title === 'mrs' && hasHusbands) return 1;
    if (!group.givenNames.has(given) || !gendersAgree(gender, group.gender)) return 0;
    const sameTitle = group.titles.has(title);
    const { apart, answers, nearness, clashRate } = this.company(form, group);
    const isCourtesy =
      form.tokens.length < group.tokens.length / 10 && nearness >= ALWAYS_NEAR && !apart;
    if (
      isStyled(form)
        ? !sameTitle && !isCourtesy
        : group.forms.every(isStyled) && nearness < ALWAYS_NEAR
    ) {
      return 0;
    }
    if (group.known) return apart ? 0 : 10 + nearness;
    const isSparse = form.tokens.length > 10 * group.tokens.length;
    if (apart && !isSparse && !sameTitle && answers === 0 && nearness < ALWAYS_NEAR) return 0;
    if (isKinTitle(title) && !sameTitle && nearness < OFTEN_NEAR) return 0;
    const covered = this.shareInChaptersOf(group.surnames, form.tokens);
    const introduces = group.tokens.some((token) => chapterOf(token) <= chapterOf(form.tokens[0]));
    const isStranger = !introduces && !sameTitle && covered < 0.4 && nearness < ALWAYS_NEAR;
    if (isStranger && group.surnames.size > 0) return 0;
    const fit = 0.2 + nearness + covered + Number(sameTitle);
    return (fit * Math.log(2 + group.tokens.length) + Number(introduces)) / (1 + clashRate * 15);
  }

  ofNickname(short: NameGroup, group: NameGroup): number {
    const [name = ''] = short.givenNames;
    // A list of names cannot tell the sex of a fond name that is only ever spoken.
    const isSpoken = short.tokens.length >= 3 && short.tokens.every(({ speech }) => speech);
    const isCut = [...group.givenNames].some(
      (full) => isClipped(name, full) || isClipped(full, name),
    );
    if (
      group === short ||
      (!gendersAgree(short.gender, group.gender) &&
        !(isSpoken && isCut && short.tokens.some(isCalled))) ||
      group.forms.every(isStyled)
    ) {
      return 0;
    }
    if (![...group.givenNames].some((full) => isShortFor(name, full) || isShortFor(full, name))) {
      return 0;
    }
    const { apart, answers, nearness } = this.company(short, group);
    // A main character is near everyone, so nearness alone does not give her a passing name.
    const isPassing = short.tokens.length < 3 && !short.tokens.some(isCalled);
    if (apart || (isPassing && !isCut && short.tokens.some(isIntroduced))) return 0;
    const isFond = isCut && isSpoken;
    const least = isFond ? 0.1 : answers > 0 ? OFTEN_NEAR : 0.5;
    return nearness < least ? 0 : nearness + answers;
  }

  /** A title and surname join a fuller name freely, except in a family, where it takes evidence. */
  ofTitle(form: Form, group: NameGroup, bearers: readonly NameGroup[]): number {
    const { title = '' } = form.name;
    const company = this.company(form, group);
    const { apart, clashRate, answers, nearness } = company;
    const titled = group.forms.filter(({ name }) => name.title === title);
    const asWife = usesOf(group.forms.filter(({ name }) => WIVES_TITLES.has(name.title ?? '')));
    const isWife = [...group.titles].some((other) => WIVES_TITLES.has(other));
    if (clashRate > CERTAINLY_TWO || (WIVES_TITLES.has(title) && group.titles.has('miss'))) {
      return 0;
    }
    if (title === 'miss')
      return asWife > group.tokens.length / 20
        ? 0
        : this.ofMiss(form, group, company, bearers.length);
    if (apart) return 0;
    if (isKinTitle(title) && titled.length === 0 && isFamiliar(form)) {
      return Math.log(1 + usesOf(group.forms.filter(isFormal)));
    }
    const isOnlyKin = group.givenNames.size === 0 && [...group.titles].every(isKinTitle);
    if (isOnlyKin && /^mrs?$/.test(title) && nearness >= OFTEN_NEAR) return nearness;
    if (title === 'mrs' && !isWife && clashRate === 0 && isNamedInFull(group)) {
      return nearness >= SOMETIMES_NEAR ? nearness : 0;
    }
    // The eldest is plain "Mr. Pell", so the one who is always "Mr. Hugh Pell" is another.
    const marksTheYounger =
      (title === 'mr'
        ? !isFamiliar(form) || this.isFamilyName(form)
        : titled.some(isNamedForHusband)) &&
      usesOf(titled) >= Math.max(10, group.tokens.length / 5);
    const isOneOfSeveral =
      bearers.filter(({ titles }) => titles.has(title)).length > 1 && usesOf(titled) < 3;
    if (title === 'mr' && answers < 3 && this.isFatherOf(form, group, answers)) return 0;
    if (titled.length > 0 && !marksTheYounger && !isOneOfSeveral) return 2 + nearness + answers;
    if (this.answersTo(form, company) && (answers > 1 || !this.isFamilyName(form))) {
      return 1 + nearness + answers;
    }
    if (marksTheYounger || WIVES_TITLES.has(title) !== isWife) return 0;
    if (!this.isFamilyName(form)) {
      const isRanked = [...group.titles].some(
        (other) => other !== 'mr' && other !== 'comrade' && title !== 'mr',
      );
      return (bearers.length === 1 && !isRanked) || nearness >= OFTEN_NEAR ? 0.5 + nearness : 0;
    }
    const isCalling = (one: string) => one === 'mr' || CALLINGS.has(one);
    if (
      group.titles.size > 0 &&
      [title, ...group.titles].every(isCalling) &&
      !group.titles.has(title)
    ) {
      return nearness >= OFTEN_NEAR ? nearness : 0;
    }
    const isPlain = [...group.titles].every((other) => other === 'mr' && title === 'mr');
    const couldBeOwn =
      title === 'mr' ||
      title === 'ms' ||
      NOBLE_TITLES.has(title) ||
      group.tokens.length < form.tokens.length;
    return isPlain && couldBeOwn && nearness >= OFTEN_NEAR && !isHeadOfFamily(form) ? nearness : 0;
  }

  /** Someone known only by a given name may show their surname by answering to it. */
  ofAnswering(form: Form, group: NameGroup): number {
    if (group.surnames.size > 0 || !form.gender || form.gender !== group.gender) return 0;
    if (group.givenNames.size === 0 || group.forms.some(isStyled)) return 0;
    const company = this.company(form, group);
    return company.answers >= 2 &&
      company.clashRate < (form.name.title === 'miss' ? CERTAINLY_TWO : 0.06) &&
      this.answersTo(form, company)
      ? 2 + company.answers
      : 0;
  }

  /** Men go by their bare surnames far more often than women do. */
  ofSurname(form: Form, group: NameGroup, bearers: readonly NameGroup[]): number {
    const isWoman = group.gender === 'female';
    if (isWoman && bearers.length > 1 && (form.gender !== 'female' || form.tokens.length < 10)) {
      return 0;
    }
    if (
      form.tokens.length >= 10 &&
      bearers.length > 1 &&
      !gendersAgree(form.gender, group.gender)
    ) {
      return 0;
    }
    const { apart, nearness } = this.company(form, group);
    return (0.2 + nearness) * Math.sqrt(group.tokens.length + 1) * (apart ? 0.1 : 1);
  }

  /** "Miss Pell" is the eldest sister, so one who is often "Miss Ann" has the weaker claim. */
  private ofMiss(form: Form, group: NameGroup, company: Company, bearers: number): number {
    const { clashRate, answers, nearness } = company;
    const asMiss = usesOf(group.forms.filter(({ name }) => name.title === 'miss'));
    if (
      group.givenNames.size === 0 ||
      (group.titles.has('aunt') && asMiss === 0 && answers === 0)
    ) {
      return 0;
    }
    const isYounger =
      asMiss >= 3 && (bearers > 1 || answers === 0) && asMiss < group.tokens.length / 5;
    const fit =
      (0.05 + nearness + answers / form.tokens.length) * Math.log(2 + group.tokens.length);
    return (
      (fit * (isYounger ? 0.3 : 1) * (group.titles.has('aunt') ? 3 : 1)) / (1 + clashRate * 15)
    );
  }

  private answersTo({ tokens }: Form, { answers }: Company): boolean {
    return answers > 0 && answers >= tokens.filter(isCalled).length / 8;
  }

  /**
   * He has a "Mrs." who was there before the one who goes by a given name. Either the two are named
   * as a couple, or the narration has one name for the father and another for the son.
   */
  private isFatherOf(form: Form, { tokens }: NameGroup, answers: number): boolean {
    const narrated = (uses: readonly Token[]) => uses.filter(({ speech }) => !speech);
    const isToldApart =
      answers === 0 &&
      narrated(form.tokens).length > form.tokens.length / 2 &&
      narrated(tokens).filter(({ name }) => !name?.title).length > form.tokens.length * 3;
    const wife = this.forms.find(({ name }) => name.key === `mrs ${form.name.parts[0]}`);
    const jointly = wife?.tokens.find((token) => wordBeside(token, -2) === 'mr');
    const debut = Math.min(...tokens.map(chapterOf));
    return (
      (jointly !== undefined || isToldApart) &&
      (wife?.tokens.length ?? 0) > form.tokens.length * 0.6 &&
      tokens.length > form.tokens.length &&
      chapterOf(wife?.tokens[0]) <= debut
    );
  }

  /** There is a wife or mother of that name, who is more than a late addition. */
  private isFamilyName({ name, tokens }: Form): boolean {
    const surname = name.parts.at(-1);
    const women = this.forms.filter(
      (other) => WIVES_TITLES.has(other.name.title ?? '') && other.name.parts.at(-1) === surname,
    );
    return usesOf(women) > tokens.length / 4;
  }

  private shareInChaptersOf(surnames: ReadonlySet<string>, tokens: readonly Token[]): number {
    const family = this.forms.filter(({ name }) => surnames.has(name.parts.at(-1) ?? ''));
    const chapters = new Set(family.flatMap((form) => form.tokens.map(chapterOf)));
    return (
      tokens.filter((token) => chapters.has(chapterOf(token))).length / Math.max(1, tokens.length)
    );
  }
}

function chapterOf(token: Token | undefined): number {
  return token?.sentence.chapter ?? 0;
}

function usesOf(forms: readonly Form[]): number {
  return sumBy(forms, ({ tokens }) => tokens.length);
}

export function isStyled({ name }: Form): boolean {
  return LASTING_TITLES.has(name.title ?? '');
}

/** Neighbours call a grown woman by both her names, and a daughter by her first. */
function isNamedInFull({ tokens, titles }: NameGroup): boolean {
  const inFull = tokens.filter(({ name }) => (name?.parts.length ?? 0) > 1);
  return titles.size === 0 && inFull.length >= Math.max(5, tokens.length / 2);
}

function isFormal({ name }: Form): boolean {
  return name.title !== undefined && name.title !== 'miss';
}

/** "Aunt Pell" is what the family calls Mrs. Pell, unless the narration calls her so too. */
function isFamiliar({ tokens }: Form): boolean {
  return tokens.filter((token) => token.speech ?? ownerOf(token)).length > tokens.length * 0.7;
}

/** "His daughter Nan" brings in someone new. */
function isIntroduced(token: Token): boolean {
  return roleOf(beside(token, wordBeside(token, -1) === ',' ? -2 : -1)) !== undefined;
}

function contains(longer: Form, shorter: Form): boolean {
  return ` ${longer.name.parts.join(' ')} `.includes(` ${shorter.name.parts.join(' ')} `);
}

/** He is often named beside his wife, or as a father. */
function isHeadOfFamily({ name, tokens }: Form): boolean {
  const wife = `mrs ${name.parts.at(-1)}`;
  const atHome = tokens.filter(({ sentence }) =>
    sentence.tokens.some(
      ({ word }) => word === wife || /^(?:father|dad|son|daughter|parents|wife)$/.test(word),
    ),
  );
  return atHome.length > tokens.length / 7;
}
