import { sumBy } from '../../../../platform/collections.js';
import { chapterOf, wordBeside, type Token } from '../../../doc/text.js';
import { words } from '../../../doc/words.js';
import {
  compareCompany,
  OFTEN_NEAR,
  SOMETIMES_NEAR,
  type Company,
  type Tags,
} from '../../../english/company.js';
import { isCalled, ownerOf } from '../../../english/grammar.js';
import { isKinTitle } from '../../../english/titles.js';
import { isStyled, type Form } from '../forms.js';
import { isNamedForHusband, type NameGroup } from './name-group.js';

const WIVES_TITLES = words('mrs lady madame');
const CALLINGS = words('dr professor reverend judge squire');
const NOBLE_TITLES = words('prince princess count countess baron baroness duke duchess');

/** Above this rate of clashes, not even a matching title makes two names one. */
const CERTAINLY_TWO = 0.2;
/** Over a long book, someone else happens to answer now and then. */
const USES_PER_ANSWER = 25;

/** Scores how likely a title with a surname is to name a group's person. Zero rules it out. */
export class TitleLikeness {
  constructor(
    private readonly forms: readonly Form[],
    private readonly tags: Tags,
  ) {}

  /** A title and surname join a fuller name freely, except in a family, where it takes evidence. */
  ofTitle(form: Form, group: NameGroup, bearers: readonly NameGroup[]): number {
    const { title = '' } = form.name;
    const company = compareCompany(form.tokens, group.tokens, this.tags);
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
    const company = compareCompany(form.tokens, group.tokens, this.tags);
    const least = Math.max(2, form.tokens.length / USES_PER_ANSWER);
    return company.answers >= least &&
      company.clashRate < (form.name.title === 'miss' ? CERTAINLY_TWO : 0.06) &&
      this.answersTo(form, company)
      ? 2 + company.answers
      : 0;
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
}

function usesOf(forms: readonly Form[]): number {
  return sumBy(forms, ({ tokens }) => tokens.length);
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
