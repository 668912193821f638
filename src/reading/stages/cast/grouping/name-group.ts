import { Tally } from '../../../doc/collections.js';
import type { Gender } from '../../../doc/person.js';
import type { Token } from '../../../doc/text.js';
import { isMansName } from '../../../english/first-names.js';
import type { KnownCharacter } from '../../../reader.js';
import type { Form } from '../forms.js';
import type { NameSplitter } from './name-splitter.js';

/** Forms that are taken for one person. */
export class NameGroup {
  readonly forms: Form[] = [];
  readonly tokens: Token[] = [];
  readonly titles = new Set<string>();
  readonly givenNames = new Set<string>();
  readonly surnames = new Set<string>();
  known: KnownCharacter | undefined;
  private readonly genders = new Tally<Gender>();

  constructor(private readonly split: NameSplitter) {}

  get gender(): Gender | undefined {
    return this.genders.best();
  }

  add(form: Form): void {
    const { given, surname } = this.split(form.name);
    this.forms.push(form);
    for (const token of form.tokens) this.tokens.push(token);
    if (form.name.title) this.titles.add(form.name.title);
    if (given && !isNamedForHusband(form)) this.givenNames.add(given);
    if (surname) this.surnames.add(surname);
    if (form.gender) {
      this.genders.add(form.gender, (form.tokens.length + 1) * (form.name.gender ? 20 : 1));
    }
  }
}

/** "Mrs. Hugh Pell" is not Hugh. */
export function isNamedForHusband({ name, opensWithMansName }: Form): boolean {
  const isWifes = /^(?:mrs|madame)$/.test(name.title ?? '') && name.parts.length > 1;
  return isWifes && (opensWithMansName ?? isMansName(name.parts[0] ?? ''));
}
