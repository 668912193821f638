import { getOrCreate, sumBy } from '../../../platform/collections.js';
import { sampleOf } from '../../doc/collections.js';
import { beside, chapterOf, type Token, wordBeside } from '../../doc/text.js';
import { isFirstName } from '../../english/first-names.js';
import { isCalled, isPossessive, isSubject } from '../../english/grammar.js';
import { roleOf } from '../../english/roles.js';
import { isEnglishWord } from '../../english/tagger.js';
import { type Features, logOdds } from '../../models/logistic.js';
import type { Form } from './forms.js';
import { couldBePerson } from './personhood.js';
import type { Usage } from './usage.js';

/** What the whole text shows, for judging one form. */
export interface Surroundings {
  readonly all: readonly Form[];
  readonly speakers: ReadonlySet<Token>;
  readonly usages: ReadonlyMap<Form, Usage>;
  /** In tokens. In a few lines, one use is all that a person gets. */
  readonly length: number;
  readonly commonWords: ReadonlySet<string>;
  /** The forms that the rules take for people. */
  readonly byRule: ReadonlySet<Form>;
}

/** The shortest is that of the excerpts that the model was fitted to. */
const SHORTEST_LENGTH = 100;
const USES_JUDGED = 25;

export const judgedUses = ({ tokens }: Form): Token[] => sampleOf(tokens, USES_JUDGED);

const leadsAVerb = (token: Token) => /^(?:VERB|AUX)$/.test(beside(token, 1)?.pos ?? '');

/** The words around one use of a name, and never the name itself, so that any name can be judged. */
export function mentionFeatures(token: Token, speakers: ReadonlySet<Token>): Features {
  const at = (distance: number) => beside(token, distance);
  const wordAt = (distance: number) =>
    at(distance)?.name ? 'NAME' : (at(distance)?.lemma ?? 'END');
  const posAt = (distance: number) => at(distance)?.pos ?? 'END';
  const names = [
    'bias',
    ...[-2, -1, 1, 2].flatMap((step) => [`${step}:${wordAt(step)}`, `${step}:${posAt(step)}`]),
    `before:${wordAt(-2)} ${wordAt(-1)}`,
    `after:${wordAt(1)} ${wordAt(2)}`,
    `between:${posAt(-1)} ${posAt(1)}`,
    speakers.has(token) && 'speaks',
    isCalled(token) && 'called',
    isSubject(token) && 'subject',
    isPossessive(token) && 'owns',
    [-2, -1].some((step) => roleOf(at(step))) && 'after a role',
    [2, 3, 4].some((step) => roleOf(at(step))) && 'before a role',
  ];
  return Object.fromEntries(names.flatMap((name) => (name ? [[name, 1]] : [])));
}

/** Gives a function that sums up a form's uses, each of which `mentionWeights` judge. */
export function personFeatures(
  { all: forms, speakers, usages, commonWords, byRule, length }: Surroundings,
  mentionWeights: Features,
): (form: Form) => Features {
  const odds = new Map(
    forms.map((form) => [
      form,
      judgedUses(form).map((token) => logOdds(mentionWeights, mentionFeatures(token, speakers))),
    ]),
  );
  const byWord = new Map<string, Form[]>();
  for (const form of forms)
    for (const part of form.name.parts) getOrCreate(byWord, part, () => []).push(form);
  const meanOf = (some: readonly number[]) => sumBy(some, (one) => one) / some.length;
  return (form) => {
    const { name, tokens } = form;
    const akin = [...new Set([form, ...name.parts.flatMap((part) => byWord.get(part)!)])];
    const [own, all] = [odds.get(form)!, akin.flatMap((one) => odds.get(one)!)];
    const share = (test: (token: Token) => unknown) => tokens.filter(test).length / tokens.length;
    const inDictionary =
      !name.title && name.parts.every((part) => isEnglishWord(part) && !isFirstName(part));
    const usage = usages.get(form)!;
    return {
      byRule: Number(byRule.has(form)),
      relatedByRule: Number(akin.some((other) => other !== form && byRule.has(other))),
      relatedTitled: Number(akin.some((other) => other.name.title)),
      meanUse: meanOf(own),
      bestUse: all.reduce((most, one) => Math.max(most, one)),
      meanRelatedUse: meanOf(all),
      evidence: meanOf(all) * Math.log(all.length + 1),
      uses: tokens.length,
      relatedUses: sumBy(akin, (one) => one.tokens.length),
      chapters: new Set(tokens.map(chapterOf)).size,
      inFrontMatter: share((token) => chapterOf(token) === 0),
      titled: Number(name.title !== undefined),
      words: name.parts.length,
      letters: name.parts[0]!.length,
      isListed: Number(isFirstName(name.parts[0]!)),
      textLength: Math.max(SHORTEST_LENGTH, length),
      everyday: Number(name.parts.some((part) => commonWords.has(part))),
      inDictionary: Number(inDictionary),
      ruledOut: Number(!couldBePerson(form, usage)),
      hasGender: Number(form.gender !== undefined),
      // As in "Careful," she said, where the capital is the sentence's.
      opens: share((token) => /^["']?$/.test(wordBeside(token, -1))),
      leadsAVerb: share(leadsAVerb),
      said: share(({ speech }) => speech),
      called: share(isCalled),
      owns: share(isPossessive),
      ...Object.fromEntries(
        Object.entries(usage).map(([one, count]) => [one, count / tokens.length]),
      ),
    };
  };
}
