import type { Sense } from '../../../doc/feeling.js';
import type { Entry } from './sense.js';

export const KILLING: Sense = {
  label: 'A killing',
  attitude: 1,
  gloss: 'kills',
  grave: true,
  isKilling: true,
};

/** Wrongs and violence. */
export const STRIFE: readonly Entry[] = [
  {
    label: 'A deception',
    attitude: 2,
    gloss: 'deceives',
    verbs: 'deceive, lie to, cheat, trick, swindle',
  },
  {
    label: 'A betrayal',
    attitude: 1,
    gloss: 'betrays',
    grave: true,
    verbs: `betray, frame, blackmail, cheat on, rob, jilt, double-cross, plot against,
      conspire against, inform on|against, steal from`,
  },
  {
    label: 'Makes a threat',
    attitude: 1,
    gloss: 'threatens',
    grave: true,
    verbs: 'threaten, menace',
    idioms: `threaten|swear|vow to kill|shoot|ruin|expose _,
      point|aim|level a|the|his|her|my gun|pistol|rifle|revolver|knife at _,
      swear|vow revenge|vengeance on|against|upon _,
      doer:i will|shall kill|murder|strangle|shoot|destroy|ruin _,
      doer:i will|shall be revenged|avenged on|upon _`,
  },
  {
    label: 'A physical attack',
    attitude: 1,
    gloss: 'attacks',
    grave: true,
    verbs: `stab, punch, slap, kick, strangle, wound, whip, flog, fire at, fight with, fight,
      attack, assault, thrash, throttle, torture, shoot at, lunge at, spit at|on, beat up,
      grapple with`,
    idioms: `knock _ down, seize|grab|catch|take _ by the throat|collar, shoot _ dead|in|through,
      strike|hit _ on|across|in|with the|a|his|her, box _'s ears, slap|punch _'s face|cheek|jaw,
      strike|hit _ hard|twice, hit _ with|over, beat _ up|with|senseless,
      try|attempt to kill|murder|strangle|poison|stab|drown|shoot _,
      throw|shove|slam|hurl _ against|to the wall|ground|floor, strike|deal _ a ADJ* blow,
      @ and _ AUX|ADV* fight|struggle|grapple END|with|for|on, @ and _ come to blows,
      strike|hit _ down|across, hit _ END`,
  },
  {
    ...KILLING,
    verbs: 'kill, murder, poison, slay, assassinate, behead',
    nouns: 'murder of',
    idioms: "beat|stab|club|choke _ to death, cut|slit _'s throat, put _ to death",
  },
];
