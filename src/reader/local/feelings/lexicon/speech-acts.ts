import { words } from '../../text/words.js';
import { PROPOSAL, REFUSAL } from './courtship.js';
import type { Sense } from './sense.js';

export const INSULTS = `fool idiot liar coward villain scoundrel wretch brute rascal traitor monster bastard
  bitch moron rogue swine hypocrite thief murderer blackguard knave fiend`;

const anyOf = (list: string) => [...words(list)].join('|');

const THANKS: Sense = { label: 'Gives thanks', attitude: 4, gloss: 'thanks' };
const OUTBURST: Sense = { label: 'Angry outburst', attitude: 2, gloss: 'flares up at' };

/** Set phrases, each said to the listener. */
export const SPEECH_ACTS: readonly (readonly [pattern: string, Sense])[] = [
  ['thanks ,|for|.|!', THANKS],
  ['thank you|ye|thee', THANKS],
  ['forgive me', { label: 'Asks forgiveness', attitude: 4, gloss: 'asks forgiveness of' }],
  [
    'i am so|very|truly|really* sorry !for|to|that|you|he|she|it|but',
    { label: 'Makes an apology', attitude: 4, gloss: 'says sorry to' },
  ],
  ['god|heaven bless you|thee', { label: 'Gives a blessing', attitude: 5, gloss: 'blesses' }],
  ['how dare you', OUTBURST],
  ['shut up ,|.|!', OUTBURST],
  ['damn|curse|confound you', OUTBURST],
  [
    `you ADJ* ${anyOf(INSULTS)} !me|him|her`,
    { label: 'Hurls an insult', attitude: 2, gloss: 'insults' },
  ],
  [
    'i will|shall kill|murder you',
    { label: 'Makes a threat', attitude: 1, gloss: 'threatens', grave: true },
  ],
  [
    'i will|shall|can never|not forgive you',
    { label: 'Withholds forgiveness', attitude: 2, gloss: 'will not forgive' },
  ],
  ['will you marry me', PROPOSAL],
  ['will you be my wife|husband', PROPOSAL],
  ['i can|will|could|shall? cannot|not|never marry you', REFUSAL],
  ['i can|will|could|shall? cannot|not|never be your wife|husband', REFUSAL],
  ['i can|will|could|shall? cannot|not|never accept your proposal|proposals|hand', REFUSAL],
  ['i beg|ask your pardon', { label: 'Asks pardon', gloss: 'begs pardon of' }],
  ['i promise|swear|vow', { label: 'Makes a promise', gloss: 'gives a promise to' }],
  ['i beg|entreat|implore|beseech you', { label: 'Makes a plea', gloss: 'pleads with' }],
  ["you had|'d better", { label: 'Gives advice', gloss: 'advises' }],
  ['you ought not? to', { label: 'Gives advice', gloss: 'advises' }],
  [
    'you are quite|very|perfectly* right',
    { label: 'Voices agreement', attitude: 4, gloss: 'agrees with' },
  ],
  ['i quite? agree with you', { label: 'Voices agreement', attitude: 4, gloss: 'agrees with' }],
  [
    'you are quite|very|much|entirely* wrong|mistaken',
    { label: 'Voices disagreement', gloss: 'contradicts' },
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
  ['i will|shall help you', { label: 'Offers help', attitude: 4, gloss: 'offers to help' }],
  ['let me help', { label: 'Offers help', attitude: 4, gloss: 'offers to help' }],
  ['do not cry|worry|fret', { label: 'Gives comfort', attitude: 4, gloss: 'comforts' }],
  ['ashamed of you|yourself', { label: 'Gives a reproach', attitude: 2, gloss: 'reproaches' }],
  ["it|this be|'s all? your fault", { label: 'Lays blame', attitude: 2, gloss: 'blames' }],
  [
    'do not ever? speak|talk to me again',
    { label: 'Breaks off relations', attitude: 1, gloss: 'breaks with' },
  ],
  [
    'never want to see you again',
    { label: 'Breaks off relations', attitude: 1, gloss: 'breaks with' },
  ],
  ['i was wrong ,|.', { label: 'Admits a fault', attitude: 4, gloss: 'admits a fault to' }],
  ['i have? really? miss you', { label: 'Misses the other', attitude: 4, gloss: 'has missed' }],
  ['well done ,|!|.', { label: 'Gives praise', attitude: 4, gloss: 'praises' }],
  [
    'good|nice|lovely|glad to see you',
    { label: 'A warm greeting', attitude: 4, gloss: 'is glad to see' },
  ],
  [
    'do not be so|a|an|such* ridiculous|silly|stupid|absurd|fool|idiot|foolish|childish',
    { label: 'Gives a reproach', attitude: 2, gloss: 'reproaches' },
  ],
  ['go to hell', OUTBURST],
  ['you lie ,|!|.', { label: 'Makes an accusation', attitude: 2, gloss: 'gives the lie to' }],
  ['hold your tongue', OUTBURST],
  ['leave me alone', OUTBURST],
  ['do not tell anyone|anybody', { label: 'Shares a secret', attitude: 4, gloss: 'confides in' }],
  [
    'i will marry you',
    { label: 'Accepted proposal', attitude: 5, gloss: 'agrees to marry', romance: 'pledged' },
  ],
];
