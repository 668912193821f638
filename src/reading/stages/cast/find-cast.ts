import { sumBy } from '../../../platform/collections.js';
import { maxBy } from '../../doc/collections.js';
import { defineStage } from '../../doc/doc.js';
import type { Person } from '../../doc/person.js';
import type { Text, Token } from '../../doc/text.js';
import { castList } from '../../english/cast-list.js';
import { isFirstName } from '../../english/first-names.js';
import { beforePhrase, ownerOf } from '../../english/grammar.js';
import { parseName } from '../../english/names.js';
import { tagOf } from '../../english/speech-tags.js';
import { firstTags } from '../../english/company.js';
import { isKinTitle } from '../../english/titles.js';
import { loadModel } from '../../models/load-model.js';
import type { Features } from '../../models/logistic.js';
import { chanceIn, type Forest } from '../../models/trees.js';
import type { KnownCharacter } from '../../reader.js';
import { findDescribed } from './described.js';
import { collectForms, toForm, type Form } from './forms.js';
import { markDescriptions, quotedNicknames } from './given-names.js';
import { Grouping } from './grouping/grouping.js';
import type { NameGroup } from './grouping/name-group.js';
import { findNarrators } from './narrators.js';
import { personFeatures } from './person-features.js';
import { keepPeople } from './personhood.js';
import { usageOf } from './usage.js';

/** A shared name means whoever was last named in full, if that was this few paragraphs ago. */
const PARAGRAPHS_IN_MIND = 4;
const USES_IN_A_PROLOGUE = 5;

/** In a text this short, spelling is nearly all that tells whose a nickname is. */
const LONGEST_SHORT_TEXT = 40_000;

/** To lose a person is worse than to list a pet, so it takes so low a chance to overrule the rules. */
const SURELY_NOT = 0.3;

interface CastWeights {
  /** Whether the words around one use of a name are those around a person's. */
  readonly mention: Features;
  readonly person: Forest;
  readonly samePerson: Features;
}

/** Every name in the text, with what bears on whether it is a person's. */
export function surveyNames(text: Text) {
  const tags = firstTags(text.paragraphs);
  const entries = castList(text);
  const listed = new Set(entries.map(({ name }) => name));
  const speeches = text.paragraphs.flatMap((paragraph) => paragraph.speeches);
  const speakers = new Set([...listed, ...speeches.flatMap((speech) => tagOf(speech) ?? [])]);
  const [all, commonWords] = [collectForms(text), commonWordsOf(text)];
  const usages = new Map(all.map((form) => [form, usageOf(form, speakers)]));
  const byRule = new Set(keepPeople(usages, commonWords, text.isBrief));
  const length = sumBy(text.sentences, ({ tokens }) => tokens.length);
  return { all, length, entries, listed, tags, speakers, usages, commonWords, byRule };
}

/** A model finds those whom the rules miss, and drops those whom it surely takes for something else. */
function peopleByModel(
  text: Text,
  survey: ReturnType<typeof surveyNames>,
  weights: CastWeights,
): Form[] {
  const { all, usages, commonWords } = survey;
  const featuresOf = personFeatures(survey, weights.mention);
  const chances = new Map(
    all
      .filter(({ name }) => name.parts.length > 0)
      .map((form) => [form, chanceIn(weights.person, featuresOf(form))]),
  );
  const chanceOf = (form: Form) => chances.get(form) ?? 0.5;
  const isLikely = (form: Form) => chanceOf(form) > 0.5;
  return keepPeople(usages, commonWords, text.isBrief, isLikely).filter(
    (form) => chanceOf(form) > SURELY_NOT,
  );
}

/** Groups the book's names into people, and marks each mention with its person. */
function findCast(text: Text, given: readonly KnownCharacter[], weights: CastWeights): Person[] {
  const known = [...given, ...quotedNicknames(text, given)];
  const survey = surveyNames(text);
  const { all, entries, listed, tags, byRule } = survey;
  const forms = withKnown(
    text.isPlay ? [...byRule] : peopleByModel(text, survey, weights),
    all,
    known,
  );
  const grouping = new Grouping(forms, known, entries, tags);
  if (!text.isPlay && survey.length <= LONGEST_SHORT_TEXT) grouping.joinLikely(weights.samePerson);
  const people = new Map(grouping.groups.map((group, i) => [group, toPerson(group, `c${i + 1}`)]));
  markMentions(text, grouping, people);
  markDescriptions(text, known, [...people.values()]);
  const named = [...people.values()].filter((person) => isInStory(person, text, listed));
  const cast = [...named, ...findDescribed(text, named, tags)];
  return [...cast, ...findNarrators(text, cast, tags)];
}

/** Someone whom only a title page, a dedication or a play's introduction names is no character. */
function isInStory(
  { mentions, isKnown }: Person,
  { paragraphs, isPlay }: Text,
  listed: ReadonlySet<Token>,
): boolean {
  const hasChapters = (paragraphs.at(-1)?.chapter ?? 0) > 0;
  const isPassing =
    (isPlay
      ? !mentions.some((token) => listed.has(token))
      : mentions.length < USES_IN_A_PROLOGUE) &&
    mentions.every(({ sentence }) => sentence.chapter === 0);
  if (mentions.length > 0 && (isKnown || !hasChapters || !isPassing)) return true;
  for (const mention of mentions) Object.assign(mention, { person: undefined, sure: false });
  return false;
}

function commonWordsOf({ sentences }: Text): Set<string> {
  const common = new Set<string>();
  for (const { tokens } of sentences) {
    for (const { text, word } of tokens) if (text === word) common.add(word);
  }
  return common;
}

/** Every name that the user gave is a form, even one that the book never uses. */
function withKnown(people: Form[], all: readonly Form[], known: readonly KnownCharacter[]): Form[] {
  const forms = new Map(people.map((form) => [form.name.key, form]));
  for (const name of known.flatMap(({ name, aliases }) => [name, ...aliases]).map(parseName)) {
    forms.set(name.key, all.find((form) => form.name.key === name.key) ?? toForm(name, []));
  }
  return [...forms.values()];
}

function toPerson(group: NameGroup, id: string): Person {
  const used = group.forms.filter(({ tokens }) => tokens.length > 0);
  used.sort((a, b) => b.tokens.length - a.tokens.length);
  const best = bestName(used, (word) => group.surnames.has(word));
  const names = [...new Set(best ? [best, ...used] : [])].map((form) => ({
    name: displayName(form),
    revealedIn: form.tokens[0]?.sentence.chapter ?? 0,
  }));
  const { known, gender, titles, givenNames } = group;
  names.unshift(...joinedName(best, used, group.surnames));
  if (known) {
    const revealedIn = Math.min(...names.map((name) => name.revealedIn));
    const others = names.filter(({ name }) => name !== known.name);
    names.splice(0, names.length, { name: known.name, revealedIn }, ...others);
  }
  return {
    id,
    gender,
    names,
    mentions: [],
    titles,
    surnames: [...group.surnames],
    givenNames,
    isKnown: !!known,
  };
}

/** The commonest name, filled out where the book has a fuller one. */
function bestName(forms: readonly Form[], isSurname: (word: string) => boolean): Form | undefined {
  const [commonest] = forms;
  if (!commonest || commonest.name.key.includes(' ')) return commonest;
  const { key } = commonest.name;
  if (commonest.name.parts.length === 0) {
    return forms.find(({ name }) => name.parts.length > 0) ?? commonest;
  }
  const fuller = forms.filter(({ name: { title, parts, key: fullKey }, tokens }) => {
    if (title) {
      return parts.at(-1) === key && isSurname(key) && tokens.length * 12 > commonest.tokens.length;
    }
    return (
      parts.length > 1 &&
      parts.includes(key) &&
      (tokens.length > 1 || fullKey.split(' ').length === 2)
    );
  });
  return (
    maxBy(
      fuller,
      ({ tokens, name }) => tokens.length * (name.title || name.parts.length > 2 ? 1 : 3),
    ) ?? commonest
  );
}

/** "Ann" who is also "Miss Pell" is Ann Pell, though the book never says so in one breath. */
function joinedName(
  best: Form | undefined,
  forms: readonly Form[],
  surnames: ReadonlySet<string>,
): Person['names'] {
  const given = best?.name;
  const formal = forms.find(
    ({ name }) =>
      /^(?:miss|mr)$/.test(name.title ?? '') &&
      name.parts.at(-1) !== given?.key &&
      surnames.has(name.parts.at(-1) ?? ''),
  );
  if (!best || !formal || given?.key !== given?.parts[0] || !isFirstName(best.name.key)) return [];
  const surname = formal.name.display.split(' ').at(-1) ?? '';
  if (
    isFirstName(formal.name.parts.at(-1) ?? '') &&
    forms.some(({ name }) => name.display === surname)
  ) {
    return [];
  }
  const revealedIn = Math.max(
    ...[best, formal].map(({ tokens }) => tokens[0]?.sentence.chapter ?? 0),
  );
  return [{ name: `${best.name.display} ${surname}`, revealedIn }];
}

function displayName({ name, tokens }: Form): string {
  const withArticle = tokens.filter((token) => beforePhrase(token)?.word === 'the');
  const isDescription =
    withArticle.length > tokens.length * 0.7 && !(name.title && name.parts.length > 0);
  return isDescription ? `The ${name.display}` : name.display;
}

function markMentions(
  { sentences }: Text,
  { groups, rivals }: Grouping,
  people: ReadonlyMap<NameGroup, Person>,
): void {
  const owners = new Map(
    groups.flatMap((group) => group.forms.map((form) => [form.name.key, { form, group }] as const)),
  );
  const lastNamed = new Map<NameGroup, number>();
  for (const { tokens, paragraph, index, chapter } of sentences) {
    if (sentences[index - 1]?.chapter !== chapter) lastNamed.clear();
    for (const token of tokens) {
      const { form, group } = (token.name && owners.get(token.word)) ?? {};
      if (!form || !group) continue;
      if (form.name.parts.length === 0 && isKinTitle(form.name.title) && ownerOf(token)) continue;
      const candidates = [group, ...(rivals.get(form) ?? []).filter((rival) => people.has(rival))];
      const inMind = candidates.filter(
        (candidate) =>
          paragraph.index - (lastNamed.get(candidate) ?? -Infinity) <= PARAGRAPHS_IN_MIND,
      );
      const isUsual = inMind.length === 0 || inMind.includes(group);
      const meant = isUsual
        ? group
        : (maxBy(inMind, (one) => lastNamed.get(one) ?? 0) as NameGroup);
      if ((isUsual && inMind.length <= 1) || !form.name.title) {
        lastNamed.set(meant, paragraph.index);
      }
      token.person = people.get(meant);
      token.sure = isUsual;
      token.person?.mentions.push(token);
    }
  }
}

export const castStage = defineStage({
  name: 'cast',
  requires: ['text', 'known'],
  assigns: ['cast'],
  run: ({ text, known }) => ({ cast: findCast(text, known, loadModel('cast')) }),
});
