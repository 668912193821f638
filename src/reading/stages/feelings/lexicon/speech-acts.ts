import type { Sense } from '../../../doc/feeling.js';
import { words } from '../../../doc/words.js';
import { PROPOSAL, REFUSAL } from './courtship.js';
import { INSULTS } from './qualities.js';

const ways = (sense: Sense, list: string) => list.split(/,\s+/).map((way) => [way, sense] as const);
const anyOf = (list: string) => [...words(list)].join('|');

const THANKS: Sense = { isCivility: true, label: 'Gives thanks', attitude: 4, gloss: 'thanks' };
export const INSULT: Sense = { label: 'Hurls an insult', attitude: 2, gloss: 'insults' };
const OUTBURST: Sense = { label: 'Angry outburst', attitude: 2, gloss: 'flares up at' };
const COMFORT: Sense = { label: 'Gives comfort', attitude: 4, gloss: 'comforts' };
const CONCERN: Sense = { label: 'Shows concern', attitude: 4, gloss: 'shows concern for' };
const GOOD_WISHES: Sense = {
  isCivility: true,
  label: 'Offers good wishes',
  attitude: 4,
  gloss: 'wishes well to',
};
const HELP: Sense = { label: 'Offers help', attitude: 4, gloss: 'offers to help' };
const WELCOME: Sense = {
  isCivility: true,
  label: 'A warm greeting',
  attitude: 4,
  gloss: 'is glad to see',
};
const INVITATION: Sense = {
  isCivility: true,
  label: 'Gives an invitation',
  attitude: 4,
  gloss: 'invites',
};
const APOLOGY: Sense = {
  isCivility: true,
  label: 'Makes an apology',
  attitude: 4,
  gloss: 'says sorry to',
};
const COMPLIMENT: Sense = { label: 'Gives praise', attitude: 4, gloss: 'praises' };
const REPROACH: Sense = { label: 'Gives a reproach', attitude: 2, gloss: 'reproaches' };
const DISMISSAL: Sense = { label: 'An angry dismissal', attitude: 2, gloss: 'sends away' };
const BREACH: Sense = { label: 'Breaks off relations', attitude: 1, gloss: 'breaks with' };
const ACCUSATION: Sense = { label: 'Makes an accusation', attitude: 2, gloss: 'accuses' };
const THREAT: Sense = { label: 'Makes a threat', attitude: 1, gloss: 'threatens', grave: true };

/** Set phrases, each said to the listener. */
export const SPEECH_ACTS: readonly (readonly [pattern: string, Sense])[] = [
  ['thanks ,|for|.|!', THANKS],
  ['thank you|ye|thee', THANKS],
  ['forgive me !if|but', { label: 'Asks forgiveness', attitude: 4, gloss: 'asks forgiveness of' }],
  ['i am so|very|truly|really* sorry END', APOLOGY],
  ['god|heaven bless you|thee', { label: 'Gives a blessing', attitude: 5, gloss: 'blesses' }],
  ['how dare|darest you|thou', { ...OUTBURST, isAsked: true }],
  ['shut up ,|.|!', OUTBURST],
  ['damn|curse|confound you', OUTBURST],
  [`you|thou ADJ* ${anyOf(INSULTS)} END`, INSULT],
  ['i will|shall kill|murder you', THREAT],
  [
    'i will|shall|can never|not forgive you',
    { label: 'Withholds forgiveness', attitude: 2, gloss: 'will not forgive' },
  ],
  ['will you marry me', PROPOSAL],
  ['will you be my wife|husband', PROPOSAL],
  ['i can|will|could|shall? cannot|not|never marry you', REFUSAL],
  ['i can|will|could|shall? cannot|not|never be your wife|husband', REFUSAL],
  ['i can|will|could|shall? cannot|not|never accept your proposal|proposals|hand', REFUSAL],
  ['i would not|never marry you', REFUSAL],
  [
    'you are quite|very|perfectly* right',
    { label: 'Voices agreement', attitude: 4, gloss: 'agrees with', isCivility: true },
  ],
  [
    'i quite? agree with you',
    { label: 'Voices agreement', attitude: 4, gloss: 'agrees with', isCivility: true },
  ],
  [
    'i do not believe you ,|.|!',
    { label: 'Voices disbelief', attitude: 2, gloss: 'does not believe' },
  ],
  [
    'i am so|very|really* glad you have|are? came|come|here',
    { label: 'Glad of the company', attitude: 4, gloss: 'is glad of' },
  ],
  ['how|very|so kind|good|sweet of you', THANKS],
  ['i will|shall help you', HELP],
  ['let me help', HELP],
  ['do not cry|worry|fret', COMFORT],
  ['ashamed of you|yourself', REPROACH],
  ["it|this be|'s all? your fault", { label: 'Lays blame', attitude: 2, gloss: 'blames' }],
  ['do not ever? speak|talk to me again', BREACH],
  ['never want to see you again', BREACH],
  ...ways(
    { label: 'Admits a fault', attitude: 4, gloss: 'admits a fault to' },
    'i was wrong END, i have? do you a|an ADJ* wrong|injustice, i have? misjudge you',
  ),
  ['i have? really? miss you', { label: 'Misses the other', attitude: 4, gloss: 'has missed' }],
  ['well done ,|!|.', COMPLIMENT],
  ['good|nice|lovely|glad to see you', WELCOME],
  ['do not be so|a|an|such* ridiculous|silly|stupid|absurd|fool|idiot|foolish|childish', REPROACH],
  ['go to hell', OUTBURST],
  ['you lie ,|!|.', ACCUSATION],
  ['hold your tongue', OUTBURST],
  ['leave me alone', OUTBURST],
  ['do not tell anyone|anybody', { label: 'Shares a secret', attitude: 4, gloss: 'confides in' }],
  [
    'i will marry you',
    { label: 'Accepted proposal', attitude: 5, gloss: 'agrees to marry', romance: 'pledged' },
  ],
  ...ways(
    THANKS,
    `i owe you my|everything|so, i shall|will never forget your kindness|goodness, i can never repay|thank you,
    i appreciate it|that|this|your`,
  ),
  ...ways(
    COMFORT,
    `do not be afraid|frightened|scared|sad|unhappy|upset END, cheer up END,
    there END there END, it be|'s not your fault,
    you are safe now|here, be of good cheer|comfort,
    it|everything will be all? right|alright|okay|fine END, dry your eyes|tears`,
  ),
  ...ways(
    CONCERN,
    `take care of yourself, you will catch cold|your,
    you must be tired|hungry|exhausted|cold|freezing|starving|worn, you need some? rest|sleep,
    get some rest|sleep, i hope you are well|better,
    i hope you are not hurt|ill|tired, you poor thing|child|dear|girl|boy|man|soul,
    my poor child|boy|girl|dear|friend|darling END`,
  ),
  ...ways(
    { ...CONCERN, isAsked: true },
    `are you all right !with, are you okay|ok|alright|hurt|unwell !with,
    are you feeling better`,
  ),
  ...ways(
    GOOD_WISHES,
    `good luck END|to, congratulations END|on,
    i congratulate you, i wish you joy|luck|happiness|well|success|every,
    happy birthday, god|heaven keep|speed|protect|preserve you|thee,
    god be with you|thee|ye, bless you|thee END,
    i am so|very|really* happy|glad for you, my blessing with|on you|thee`,
  ),
  ...ways(
    HELP,
    `you can|may always? count|rely|depend on|upon me, i will|shall look after you,
    i will|shall take care of you, i will|shall stand by you,
    i will|shall protect you, i would|'d do anything for you,
    i am here for you, let me carry|get|take that|it|those|your`,
  ),
  ...ways(
    WELCOME,
    `you are very|most|always|heartily welcome, welcome home|back END,
    welcome END, i am so|very|really* glad|happy|delighted|pleased to meet|see|have you|thee`,
  ),
  ...ways(
    INVITATION,
    `you must come and|to see|dine|stay|visit, come and see|visit us|me,
    come and dine|stay with us|me, stay to|for dinner|supper|tea|lunch,
    make yourself at home`,
  ),
  ...ways(
    APOLOGY,
    `sorry END PROPN END, i apologise|apologize, i owe you an apology,
    i did not mean to hurt|offend|upset you`,
  ),
  ...ways(
    COMPLIMENT,
    `good for you END, good girl|boy|lad|man|work|job END,
    you did very? well END, you have done very? well END,
    bravo END, you did splendidly|beautifully|wonderfully|brilliantly`,
  ),
  ...ways(
    REPROACH,
    `shame on|upon you|thee, for shame END, you have? behave ADV? badly|abominably|shamefully|disgracefully,
    you have no right|business|heart|shame, you ought to be ashamed,
    you should know|have known? better, mind your own business,
    none of your business, you have ruined|spoiled|spoilt|disgraced|insulted`,
  ),
  ...ways(
    OUTBURST,
    `fuck|screw|blast|hang you END, fuck|piss|sod|bugger off END,
    the? devil take you|thee, a plague|pox on|upon you|thee,
    do not you dare, take|get|keep your hands off,
    do not touch me, hold thy tongue`,
  ),
  ...ways(
    DISMISSAL,
    `get out END, get out of my house|sight|room|office|life,
    begone END, get thee gone|hence,
    leave this|my house END|at, stay|keep|get away from me`,
  ),
  ...ways(
    BREACH,
    `do not ever? come here|back|near me? again, never speak to me again,
    i am done|through|finished with you, you are no son|daughter|friend|child|brother|sister of mine`,
  ),
  ...ways(
    THREAT,
    `i will|shall shoot|strangle|destroy|ruin|hurt|thrash|slay|kill you|thee, i will|shall break|wring|cut|slit your|thy neck|throat,
    you will|shall pay for this, you will|shall regret|rue this,
    i will|shall make you pay|suffer|sorry, i will|shall see you hang|hanged|dead`,
  ),
  ...ways(
    ACCUSATION,
    `you are lying END|to, thou liest,
    that be|'s a lie, liar END,
    you have? stole|stolen`,
  ),
  ...ways(
    { label: 'Depends on the other', attitude: 4, gloss: 'depends on' },
    'i can not do this|it without you, i could not have done it without you',
  ),
  ...ways(
    { label: 'Grants forgiveness', attitude: 4, gloss: 'forgives' },
    'i do not hold it against you, there be nothing to forgive, no hard feelings END',
  ),
];
