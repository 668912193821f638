import type { Feeling, Sense } from '../../doc/feeling.js';
import { beside, wordBeside, type Speech, type Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import { moodAt } from '../../english/clauses.js';
import { isPunctuation } from '../../english/grammar.js';
import { GENDER_OF_PRONOUN, SECOND_PERSON } from '../../english/pronouns.js';
import { isSpeechVerb } from '../../english/speech-tags.js';
import { actorInDirection, doerOf } from './parties.js';
import { spoken } from './spoken.js';

const WARM: Sense = { label: 'Speaks warmly', attitude: 4, gloss: 'speaks warmly to' };
const SHARP: Sense = { label: 'Speaks sharply', attitude: 2, gloss: 'speaks sharply to' };
const SMILING: Sense = {
  label: 'Speaks with a smile',
  attitude: 4,
  gloss: 'smiles or laughs in speaking to',
  isCivility: true,
};

const SMILES = words(`smiling smilingly smile smiled smiles grinning grinned grins grin laughing
  laughed laughingly beaming beamed chuckled chuckling`);
const WARM_MANNER = words(`kindly tenderly fondly affectionately gently lovingly gratefully
  soothingly cordially admiringly sympathetically reassuringly approvingly heartily
  good-humouredly good-naturedly playfully encouragingly consolingly comfortingly compassionately
  genially amiably graciously caressingly indulgently pleasantly`);
const SHARP_MANNER = words(`angrily coldly sharply scornfully contemptuously furiously crossly icily
  irritably indignantly harshly sternly savagely resentfully disdainfully haughtily sarcastically
  curtly reproachfully severely fiercely rudely peevishly pettishly tartly hotly snapped snarled
  sneered hissed snaps snarls sneers spat wrathfully menacingly threateningly spitefully acidly
  testily accusingly mockingly venomously scowling scowled glaring glared glowered sneering`);
/** One can speak so to a friend about the weather. */
const MERELY_HEATED = words('indignantly furiously irritably hotly fiercely sharply savagely');
/** These tell of a manner after "with", or before "voice" or "tone". */
const WARM_TONE = words(`kind gentle tender friendly affectionate soothing loving cordial fond
  kindness tenderness affection gratitude sympathy compassion admiration cordiality`);
const SHARP_TONE = words(`angry cold sharp harsh stern icy scornful contemptuous threatening furious
  anger contempt scorn disdain disgust indignation fury sneer scowl snarl asperity coldness`);

const CONFIDENCE = { manner: 0.5, smile: 0.3 };
const WORDS_AFTER_A_SPEECH = 9;
const WORDS_BEFORE_A_SPEECH = 5;

/** What the narration around a speech tells of how it is said. */
export function findManner(token: Token): Feeling[] {
  const sense = token.speech ? undefined : senseOf(token);
  const speech = sense && speechBeside(token);
  if (!sense || !speech || !describes(token, speech) || moodAt(token) !== 'asserted') return [];
  if (sense === SHARP && !isAboutTheListener(speech, token)) return [];
  const spokenWords = speech.tokens.filter((word) => !isPunctuation(word));
  const said = spokenWords.at(speech.start < token.start ? -1 : 0);
  const confidence = sense === SMILING ? CONFIDENCE.smile : CONFIDENCE.manner;
  return said ? spoken(speech, [token, said], sense, confidence) : [];
}

function senseOf(token: Token): Sense | undefined {
  const { word } = token;
  if (SMILES.has(word)) {
    // A bitter smile is no sign of liking, and a smile at something is not for the listener.
    const isNoun = /^(?:smile|grin)$/.test(word);
    const isQualified =
      (isNoun && !/^(?:a|i)$/.test(wordBeside(token, -1))) || beside(token, 1)?.pos === 'ADV';
    return isQualified || /^(?:at|to|a|in)$/.test(wordBeside(token, 1)) ? undefined : SMILING;
  }
  if (WARM_MANNER.has(word)) return WARM;
  if (SHARP_MANNER.has(word))
    return /^(?:at|the|his|her)$/.test(wordBeside(token, 1)) ? undefined : SHARP;
  const tone = WARM_TONE.has(word) ? WARM : SHARP_TONE.has(word) ? SHARP : undefined;
  const isTone =
    /^(?:voice|tones?|smile)$/.test(wordBeside(token, 1)) ||
    (token.pos === 'NOUN' &&
      word !== 'kind' &&
      [-1, -2].some((step) => /^(?:with|in)$/.test(wordBeside(token, step))));
  return isTone ? tone : undefined;
}

function speechBeside(token: Token): Speech | undefined {
  const { speeches } = token.sentence.paragraph;
  // A stage direction tells how the lines after it are said.
  if (speeches[0]?.label) return speeches.find(({ before }) => before.includes(token));
  return speeches.find(
    ({ before, after }) =>
      after.slice(0, WORDS_AFTER_A_SPEECH).includes(token) ||
      before.slice(-WORDS_BEFORE_A_SPEECH).includes(token),
  );
}

/** It goes with a verb of saying, or is the speaker's own act: `Ann smiled. "Come in."` */
function describes(token: Token, { speaker }: Speech): boolean {
  if (actorInDirection(token)) return true;
  if (token.pos === 'VERB' && !token.word.endsWith('ing')) {
    const doer = doerOf(token);
    if (doer?.person || GENDER_OF_PRONOUN.has(doer?.word ?? ''))
      return !!doer?.sure && doer.person === speaker;
  }
  if (isSpeechVerb(token)) return true;
  const next = beside(token, 1);
  if (next && isSpeechVerb(next)) return true;
  for (let before = beside(token, -1); before && !before.speech; before = beside(before, -1)) {
    if (isSpeechVerb(before)) return before.lemma !== 'think';
    // In "said Ann, shutting the door sharply", the manner is of another act.
    if (before.pos === 'VERB' && token.pos === 'ADV') return false;
  }
  return false;
}

/** Scorn in a speech about a third person is not scorn for the listener. */
function isAboutTheListener({ paragraph, speaker, addressee }: Speech, manner: Token): boolean {
  const said = paragraph.speeches.flatMap(({ tokens }) => tokens);
  const mentionsAnother = said.some(({ person, word }) =>
    person ? person !== speaker && person !== addressee : GENDER_OF_PRONOUN.has(word),
  );
  return (
    (!mentionsAnother && !MERELY_HEATED.has(manner.word)) ||
    said.some(({ word }) => SECOND_PERSON.has(word))
  );
}
