import { gendersAgree } from '../../../doc/person.js';
import { beside, chapterOf, wordBeside, type Token } from '../../../doc/text.js';
import {
  ALWAYS_NEAR,
  compareCompany,
  OFTEN_NEAR,
  type Company,
  type Tags,
} from '../../../english/company.js';
import { isCalled } from '../../../english/grammar.js';
import { roleOf } from '../../../english/roles.js';
import { isKinTitle } from '../../../english/titles.js';
import { isStyled, type Form } from '../forms.js';
import { isNamedForHusband, type NameGroup } from './name-group.js';
import type { NameSplitter } from './name-splitter.js';
import { isClipped, isShortFor } from '../../../../domain/nicknames.js';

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
    // A latecomer is called by his given name too, which does not make him everyone of that name.
    const isStranger =
      !introduces &&
      !sameTitle &&
      covered < 0.4 &&
      (nearness < ALWAYS_NEAR || (isSparse && covered < 0.25));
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

  /** Men go by their bare surnames far more often than women do. */
  ofSurname(form: Form, group: NameGroup, bearers: readonly NameGroup[]): number {
    const isWoman = group.gender === 'female';
    const narrated = form.tokens.filter(({ speech }) => !speech).length;
    if (isWoman && bearers.length > 1 && (form.gender !== 'female' || narrated < 10)) {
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

  private shareInChaptersOf(surnames: ReadonlySet<string>, tokens: readonly Token[]): number {
    const family = this.forms.filter(({ name }) => surnames.has(name.parts.at(-1) ?? ''));
    const chapters = new Set(family.flatMap((form) => form.tokens.map(chapterOf)));
    return (
      tokens.filter((token) => chapters.has(chapterOf(token))).length / Math.max(1, tokens.length)
    );
  }
}

/** "His daughter Nan" brings in someone new. */
function isIntroduced(token: Token): boolean {
  return roleOf(beside(token, wordBeside(token, -1) === ',' ? -2 : -1)) !== undefined;
}

function contains(longer: Form, shorter: Form): boolean {
  return ` ${longer.name.parts.join(' ')} `.includes(` ${shorter.name.parts.join(' ')} `);
}
