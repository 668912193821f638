import { sumBy } from '../../../platform/collections.js';
import { beside, type Token, wordBeside } from '../../doc/text.js';
import { isFirstName } from '../../english/first-names.js';
import { isCalled, isPossessive, isSubject } from '../../english/grammar.js';
import { roleOf } from '../../english/roles.js';
import { isEnglishWord } from '../../english/tagger.js';
import { type Features, logOdds } from '../../models/logistic.js';
import type { Form } from './forms.js';
import { isRuledOut } from './personhood.js';

/** What the whole text shows, for judging one form. */
export interface Surroundings {
  readonly speakers: ReadonlySet<Token>;
  /** In tokens. In a few lines, one use is all that a person gets. */
  readonly length: number;
  readonly commonWords: ReadonlySet<string>;
  /** The forms that the rules take for people. */
  readonly byRule: ReadonlySet<Form>;
}

/** The shortest is that of the excerpts that the model was fitted to. */
const [SHORTEST_LENGTH, USUAL_LENGTH] = [100, 1_000];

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

/** `mentionWeights` judge each use, and these features sum that up. */
export function personFeatures(
  form: Form,
  forms: readonly Form[],
  { speakers, commonWords, byRule, length }: Surroundings,
  mentionWeights: Features,
): Features {
  const { name, tokens } = form;
  const oddsOf = (uses: readonly Token[]) =>
    uses.map((token) => logOdds(mentionWeights, mentionFeatures(token, speakers)));
  const related = forms.filter(
    (other) => other !== form && other.name.parts.some((part) => name.parts.includes(part)),
  );
  const own = oddsOf(tokens);
  const all = [...own, ...oddsOf(related.flatMap((other) => other.tokens))];
  const inDictionary =
    !name.title && name.parts.every((part) => isEnglishWord(part) && !isFirstName(part));
  const onlyOpens = tokens.every((token) => /^["']?$/.test(wordBeside(token, -1)));
  const meanOf = (odds: number[]) => sumBy(odds, (one) => one) / odds.length;
  return {
    bias: 1,
    byRule: Number(byRule.has(form)),
    relatedByRule: Number(related.some((other) => byRule.has(other))),
    meanUse: meanOf(own),
    bestUse: Math.max(...all),
    meanRelatedUse: meanOf(all),
    uses: Math.log(all.length),
    evidence: meanOf(all) * Math.log(all.length),
    titled: Number(name.title !== undefined),
    words: Math.min(3, name.parts.length),
    textLength: Math.log(Math.max(SHORTEST_LENGTH, length) / USUAL_LENGTH),
    everyday: Number(name.parts.some((part) => commonWords.has(part))),
    inDictionary: Number(inDictionary),
    onlyOpens: Number(onlyOpens),
    // As in "Careful," she said, where the capital is the sentence's.
    inDictionaryAndOpens: Number(inDictionary && onlyOpens && !tokens.some(leadsAVerb)),
    ruledOut: Number(isRuledOut(form, speakers)),
    leadsAVerb: tokens.filter(leadsAVerb).length / tokens.length,
    speaks: Number(tokens.some((token) => speakers.has(token))),
    called: Number(tokens.some(isCalled)),
    hasGender: Number(form.gender !== undefined),
  };
}
