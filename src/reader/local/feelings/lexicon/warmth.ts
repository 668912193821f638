import type { Entry, Sense } from './sense.js';

const FONDLY = 'fondly|tenderly|affectionately|lovingly|kindly|admiringly|gratefully|proudly';

export const NO_LIKING: Sense = {
  label: 'Admits no liking',
  attitude: 2,
  gloss: 'does not care for',
};
const DISTRUST: Sense = { label: 'Withholds trust', attitude: 2, gloss: 'does not trust' };

export const WARMTH: readonly Entry[] = [
  {
    label: 'An embrace',
    attitude: 5,
    gloss: 'embraces',
    verbs: 'embrace, hug, caress, cling to, cuddle',
    idioms:
      "put|throw|fling|wrap|slip his|her|my|an|both arm|arms round|around|about _, put|throw|fling his|her|my arms round|around|about _'s neck, give _ a ADJ* hug, take|clasp|hold|fold|catch _ in his|her|my arms",
  },
  {
    label: 'A gentle touch',
    attitude: 4,
    gloss: 'gently touches',
    idioms:
      "take|press|squeeze|hold|pat|clasp _'s hand|hands, stroke|smooth|pat _'s hair|cheek|head|shoulder, lay|put|rest his|her|my|a hand on|upon _'s shoulder|arm",
  },
  {
    label: 'Shows affection',
    attitude: 5,
    gloss: 'is fond of',
    denied: NO_LIKING,
    states: 'fond of',
    nouns: 'affection for, fondness for, regard for, friendship for',
    verbs: 'care about',
  },
  {
    label: 'Takes a liking',
    attitude: 4,
    gloss: 'likes',
    denied: NO_LIKING,

    verbs: 'like',
    states: 'pleased with, delighted with, charmed with|by',
    nouns: 'liking for',
  },
  {
    label: 'Shows admiration',
    attitude: 4,
    gloss: 'admires',
    verbs: 'admire, esteem, respect, revere, idolise, idolize',
    states: 'proud of, impressed by|with',
    nouns: 'admiration of|for, respect for, esteem for',
    idioms: 'think ADV* well|highly of _, look up to _, have a ADV* high|good opinion of _',
  },
  {
    label: 'Gives praise',
    attitude: 4,
    gloss: 'praises',
    verbs: 'praise, compliment, commend',
    nouns: 'praise of',
  },
  {
    label: 'Places trust',
    attitude: 4,
    gloss: 'trusts',
    denied: DISTRUST,
    verbs: 'trust, rely on|upon, confide in|to',
    nouns: 'confidence in, faith in',
  },
  {
    label: 'Shows gratitude',
    attitude: 4,
    gloss: 'is grateful to',
    verbs: 'thank',
    states: 'grateful to, obliged to, indebted to, thankful to',
    nouns: 'gratitude to|towards',
  },
  {
    label: 'Grants forgiveness',
    attitude: 4,
    gloss: 'forgives',
    verbs: 'forgive, pardon',
    denied: { label: 'Withholds forgiveness', attitude: 2, gloss: 'has not forgiven' },
  },
  {
    label: 'Makes an apology',
    attitude: 4,
    gloss: 'apologises to',
    verbs: 'apologise to, apologize to',
  },
  {
    label: 'Reconciled after a quarrel',
    attitude: 4,
    gloss: 'makes peace with',
    mutual: true,
    states: 'reconciled with',
    idioms: 'make it? up|peace with _',
  },
  {
    label: 'Gives comfort',
    attitude: 4,
    gloss: 'comforts',
    verbs: 'comfort, console, soothe, reassure, nurse',
  },
  { label: 'Gives help', attitude: 4, gloss: 'helps', verbs: 'help, assist, befriend' },
  {
    label: 'Comes to the rescue',
    attitude: 5,
    gloss: 'saves or protects',
    verbs: 'rescue, protect, defend, shield',
    idioms: "save _'s life, stand|stick up for _, save _ from",
  },
  {
    label: 'Shows kindness',
    attitude: 4,
    gloss: 'is kind to',
    states: 'kind to, good to, gentle with, generous to, nice to, loyal to',
    nouns: 'kindness to|towards, attentions|attention to, goodness to',
  },
  {
    label: 'Feels sympathy',
    attitude: 4,
    gloss: 'feels for',
    verbs: 'pity, sympathise with, sympathize with, worry about, grieve for, mourn',
    states: 'sorry for, worried about, anxious for|about, concerned for',
    nouns: 'pity for, compassion for, sympathy for|with, concern for',
  },
  {
    label: 'A warm greeting',
    attitude: 4,
    gloss: 'greets',
    verbs: 'welcome, smile at|on|upon, grin at, beam at|on|upon, wink at',
    idioms:
      "shake hands with _, shake _'s hand, be ADV* glad|happy|delighted|pleased to see|meet _",
  },
  {
    label: 'Gives a present',
    attitude: 4,
    gloss: 'gives a present to',
    idioms: 'give|bring|buy|send _ a|an|some|the ADJ* present|gift|flower|rose|ring|necklace',
  },
  {
    label: 'Misses the other',
    attitude: 4,
    gloss: 'misses',
    verbs: 'long for, yearn for, pine for',
  },
  {
    label: 'Takes care',
    attitude: 4,
    gloss: 'takes care of',
    verbs: 'look after, watch over, tend',
    idioms: 'take ADJ* care of _',
  },
  {
    label: 'A fond look',
    attitude: 4,
    gloss: 'looks fondly at',
    idioms: `look|gaze|glance up|down? at _ ${FONDLY}, look|gaze|glance ${FONDLY} at _, look|gaze at _ with ADJ* affection|tenderness|admiration|love|pride|gratitude|pity, give _ a ADJ* smile`,
  },
  {
    label: 'Arm in arm',
    attitude: 4,
    gloss: 'goes arm in arm with',
    idioms: "take _'s arm, offer|give _ his arm",
  },
];
