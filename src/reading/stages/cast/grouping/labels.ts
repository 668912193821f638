import { maxBy } from '../../../doc/collections.js';
import { gendersAgree } from '../../../doc/person.js';
import { wordBeside, type Token } from '../../../doc/text.js';
import type { CastEntry } from '../../../english/cast-list.js';
import type { Tags } from '../../../english/company.js';
import type { NameGroup } from './name-group.js';
import { isShortFor } from '../../../../domain/nicknames.js';

const BEFORE_ANOTHER_NAME = /^(?:\(|or|called|alias|as|nicknamed)$/;

/** Pairs each silent entry of a play's cast list with the unlisted label under which it speaks. */
export function matchLabels(
  entries: readonly CastEntry[],
  groups: readonly NameGroup[],
  tags: Tags,
): [listed: NameGroup, label: NameGroup][] {
  const listed = new Set(entries.map(({ name }) => name));
  const speaks = ({ tokens }: NameGroup) =>
    tokens.some(
      (token) => token.sentence.chapter > 0 && tags.get(token.sentence.paragraph.index) === token,
    );
  const labels = groups.filter(
    (group) => speaks(group) && !group.tokens.some((token) => listed.has(token)),
  );
  const silent = entries.flatMap((entry) => {
    const group = groups.find(({ tokens }) => tokens.includes(entry.name));
    return group && !speaks(group) ? [{ entry, group }] : [];
  });
  const pairs = new Map<NameGroup, NameGroup>();
  for (const label of labels) {
    const fits = silent
      .filter(({ group }) => !pairs.has(group))
      .map(({ entry, group }) => ({ group, fit: fitOf(entry, group, label) }));
    const best = maxBy(fits, ({ fit }) => fit);
    const isClear = fits.filter(({ fit }) => fit === best?.fit).length === 1;
    if (best && best.fit > 0 && isClear) pairs.set(best.group, label);
  }
  return [...pairs];
}

function fitOf({ description }: CastEntry, listed: NameGroup, label: NameGroup): number {
  const isLabel = (token: Token | undefined) =>
    label.forms.some(({ name }) => name.key === token?.word);
  // "AGNES, Queen of the Isles" says who speaks as QUEEN, and "SOFIA (SONYA)" who as SONYA.
  const rank = description.find(({ word }) => word !== ',' && word !== 'the');
  const alias = description.find(
    (token) => token.name && BEFORE_ANOTHER_NAME.test(wordBeside(token, -1)),
  );
  if (isLabel(rank) || isLabel(alias)) return 4;
  if (!gendersAgree(listed.gender, label.gender)) return 0;
  if (listed.titles.has('miss') && label.titles.has('mrs')) return 0;
  const partsOf = ({ forms }: NameGroup) => forms.flatMap(({ name }) => name.parts);
  const [own, theirs] = [new Set(partsOf(listed)), partsOf(label)];
  const isNamed = theirs.some((part) => own.has(part));
  const isNicknamed = theirs.some((short) =>
    [...listed.givenNames].some((full) => isShortFor(short, full)),
  );
  const sharesTitle = [...label.titles].some((title) => listed.titles.has(title));
  return (
    Number(isNamed) + Number(isNicknamed) + Number(sharesTitle && (isNamed || theirs.length === 0))
  );
}

/** A play's cast list says who there is, so a shared name means the one bearer whom it lists. */
export function onlyListed(
  entries: readonly CastEntry[],
  bearers: readonly NameGroup[],
): NameGroup | undefined {
  const listed = bearers.filter(({ tokens }) => entries.some(({ name }) => tokens.includes(name)));
  return listed.length === 1 ? listed[0] : undefined;
}

/** "Miss Pell" is the Pell who is listed as Miss, and "Mrs. Pell" the one listed as a wife. */
export function listedAs(
  entries: readonly CastEntry[],
  title: string | undefined,
  bearers: readonly NameGroup[],
): NameGroup | undefined {
  const fitting = entries.filter(
    ({ name, description }) =>
      name.name?.title === title ||
      (title === 'mrs' && description.some(({ word }) => word === 'wife')),
  );
  return onlyListed(fitting, bearers);
}
