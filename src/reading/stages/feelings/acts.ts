import type { Sense } from '../../doc/feeling.js';
import { PROPOSAL, REFUSAL } from './lexicon/courtship.js';
import { KILLING } from './lexicon/strife.js';

const act = (label: string, gloss: string, attitude: number, more?: Partial<Sense>): Sense => ({
  label,
  gloss,
  attitude,
  ...more,
});

/** The acts that the passage model knows. bench/corpus/marked/README.md says what each covers. */
export const ACTS: Readonly<Record<string, Sense>> = {
  proposes: PROPOSAL,
  accepts: act('Engaged to marry', 'is pledged to', 5, { romance: 'pledged' }),
  loves: act('In love', 'is in love with', 5, { romance: 'declared' }),
  desires: act('Attraction', 'is drawn to', 4, { romance: 'sign' }),
  kisses: act('A kiss or caress', 'kisses or caresses', 5, { romance: 'sign' }),
  embraces: act('A fond touch', 'touches or holds, fondly,', 4),
  likes: act('Fondness', 'shows fondness for', 4),
  rescues: act('A rescue', 'rescues', 5),
  defends: act('Stands by the other', 'stands by', 4),
  helps: act('Offers help', 'helps or offers to help', 4),
  gives: act('A gift', 'gives something to', 4),
  comforts: act('Gives comfort', 'comforts', 4),
  worries: act('Shows concern', 'is concerned for', 4),
  misses: act('Misses the other', 'misses or mourns', 5),
  thanks: act('Gives thanks', 'thanks', 4),
  praises: act('Thinks highly of the other', 'thinks highly of', 4),
  trusts: act('Shows trust', 'trusts', 4),
  apologises: act('An apology', 'apologises to', 4),
  forgives: act('Forgiveness', 'forgives', 4),
  teases: act('Friendly banter', 'jokes with', 4),
  refuses: REFUSAL,
  leaves: act('Breaks with the other', 'breaks with', 2, { ends: ['LOVER'] }),
  dismisses: act('Sends the other away', 'sends away', 2),
  snubs: act('A rebuff', 'rebuffs', 2),
  rebukes: act('A rebuke', 'rebukes', 2),
  quarrels: act('A quarrel', 'quarrels with', 2),
  insults: act('Scorn', 'speaks with scorn to or of', 2),
  accuses: act('An accusation', 'accuses', 2),
  threatens: act('Makes a threat', 'threatens', 1, { grave: true }),
  coerces: act('Uses force', 'bullies or forces', 1, { grave: true }),
  attacks: act('A physical attack', 'attacks', 1, { grave: true }),
  kills: KILLING,
  betrays: act('A betrayal', 'betrays', 1, { grave: true }),
  deceives: act('A deception', 'deceives', 2),
  dislikes: act('Dislike', 'dislikes', 2, { isOnlyFelt: true }),
  distrusts: act('Distrust', 'distrusts', 2),
  fears: act('Fear', 'fears', 2),
  envies: act('Jealousy', 'is jealous of', 2),
};

/** For a passage whose feeling is plain, and whose act is not. */
export const WARMTH = act('Warmth', 'shows warmth towards', 4);
export const COLDNESS = act('Ill feeling', 'shows ill feeling towards', 2);
