/** Something one character feels for, or does to, another. */
export interface Sense {
  readonly label: string;
  /** From 1 to 5. Absent for a dealing that shows no feeling. */
  readonly attitude?: number;
  /** Completes "A … B". */
  readonly gloss: string;
  readonly mutual?: boolean;
  /** What it says about courtship: a sign that needs others, a declaration, or a pledge of both. */
  readonly romance?: 'sign' | 'declared' | 'pledged' | 'refused';
  /** It counts only where the paragraph is about marriage. */
  readonly needsMarriage?: boolean;
  /** It is grave enough to make an enemy. */
  readonly grave?: boolean;
  /** What a denial of it shows, if anything. */
  readonly denied?: Sense;
}

/**
 * The ways of saying each sense, parted by commas. `verbs` take the other as object, after any
 * preposition given. `states` follow "is" or "felt". `nouns` belong to the one who feels. In
 * `idioms`, `_` stands for the other, and `_'s` for the other's. `@` is the doer, where that is not the subject.
 */
export interface Entry extends Sense {
  readonly verbs?: string;
  readonly states?: string;
  readonly nouns?: string;
  readonly idioms?: string;
}

const FONDLY = 'fondly|tenderly|affectionately|lovingly|kindly|admiringly|gratefully|proudly';
const COLDLY = 'coldly|angrily|sternly|suspiciously|scornfully|reproachfully|fiercely|severely';

const NO_LIKING: Sense = { label: 'Admits no liking', attitude: 2, gloss: 'does not care for' };
const DISTRUST: Sense = { label: 'Withholds trust', attitude: 2, gloss: 'does not trust' };
export const REFUSAL: Sense = {
  label: 'Refused proposal of marriage',
  attitude: 2,
  gloss: 'refuses an offer of marriage from',
  romance: 'refused',
};
export const PROPOSAL: Sense = {
  label: 'Proposal of marriage',
  attitude: 5,
  gloss: 'proposes marriage to',
  romance: 'declared',
};

export const LEXICON: readonly Entry[] = [
  {
    label: 'In love',
    attitude: 5,
    gloss: 'is in love with',
    romance: 'declared',
    states: 'infatuated with, enamoured of, smitten with, besotted with',
    nouns: 'passion for, crush on',
    verbs: 'court, woo',
    idioms:
      'be|fall ADV|ADJ* in love with _, make love to _, have a crush on _, want|long|mean|intend|resolve|determine to marry _',
  },
  {
    label: 'Declared love',
    attitude: 5,
    gloss: 'loves',
    romance: 'sign',
    denied: NO_LIKING,
    verbs: 'love, adore, worship, cherish, dote on|upon',
    nouns: 'love for, devotion to',
    states: 'devoted to',
  },
  {
    label: 'Growing attachment',
    attitude: 4,
    gloss: 'is attached to',
    romance: 'sign',
    states: 'attached to, attracted to|by, partial to',
    nouns: 'attachment to|for, partiality for, tenderness for',
    verbs: 'flirt with',
  },
  {
    ...PROPOSAL,
    nouns: 'proposal|proposals to',
    idioms:
      'propose to _ !to|that|DET|COMMA,   ask|beg _ to marry, ask|beg _ to be his|my wife, make _ an offer of marriage|his',
  },
  {
    label: 'Engaged to marry',
    attitude: 5,
    gloss: 'is pledged to',
    romance: 'pledged',
    mutual: true,
    states: 'engaged to, betrothed to',
    nouns: 'engagement to|with',
    verbs: 'elope with',
    idioms:
      'be going to marry _, agree|promise|consent to marry _, be to marry _, @ and _ AUX|ADV* be ADV? engaged|betrothed !in|with, @ and _ be going? to be married, engagement|attachment AUX|VERB|ADV* between @ and _, @ and _ be ADV* in love',
  },
  {
    label: 'Accepted proposal',
    attitude: 4,
    gloss: 'accepts an offer of marriage from',
    romance: 'pledged',
    needsMarriage: true,
    verbs: 'accept',
    idioms: "accept _'s proposal|proposals|hand",
  },
  {
    ...REFUSAL,
    needsMarriage: true,
    verbs: 'refuse, reject',
    nouns: 'refusal of, rejection of',
    idioms: 'turn _ down',
  },
  { ...REFUSAL, idioms: 'refuse|decline to marry _' },
  {
    label: 'A kiss',
    attitude: 5,
    gloss: 'kisses',
    romance: 'sign',
    verbs: 'kiss',
    idioms: "kiss _'s cheek|hand|forehead|lips|hair|brow, give _ a ADJ* kiss",
  },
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
      "take|press|squeeze|hold|pat|clasp _'s hand|hands, stroke|smooth|pat _'s hair|cheek|head|shoulder",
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
    verbs: 'comfort, console, soothe, reassure, nurse, encourage',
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
    label: 'Open hatred',
    attitude: 1,
    gloss: 'hates',
    grave: true,
    verbs: 'hate, detest, loathe, abhor',
    nouns: 'hatred of|for|towards, abhorrence of, enmity to|towards, grudge against',
  },
  {
    label: 'Shows contempt',
    attitude: 1,
    gloss: 'despises',
    verbs: 'despise, scorn, disdain, sneer at',
    nouns: 'contempt for|of, scorn for|of',
    states: 'disgusted with|by',
  },
  {
    label: 'Shows dislike',
    attitude: 2,
    gloss: 'dislikes',
    verbs: 'dislike, resent, disapprove of',
    nouns:
      'dislike of|to|for, aversion to|for, prejudice against, resentment against|towards, antipathy to',
    states: 'sick of, tired of, prejudiced against',
    idioms:
      'think ADV* ill|badly|meanly of _, VERB with? no very? kind|friendly|cordial|warm feeling towards|toward|for _, have a ADV? low|poor|bad opinion of _',
  },
  {
    label: 'Shows anger',
    attitude: 2,
    gloss: 'is angry with',
    states:
      'angry with|at, furious with|at, cross with, annoyed with|by|at, vexed with, mad at, offended with|by, displeased with, indignant with|at, irritated by|with, disappointed in',
    nouns: 'anger against|at|towards|with, indignation against',
    verbs: 'glare at, scowl at, snap at, yell at, swear at, rage at',
  },
  {
    label: 'Gives a reproach',
    attitude: 2,
    gloss: 'reproaches',
    verbs: 'scold, reproach, rebuke, blame, reprove, upbraid, chide, curse',
  },
  { label: 'Makes an accusation', attitude: 2, gloss: 'accuses', verbs: 'accuse, denounce' },
  {
    label: 'Harbours suspicion',
    attitude: 2,
    gloss: 'distrusts',
    verbs: 'distrust, mistrust, suspect',
    states: 'suspicious of, wary of',
    nouns: 'distrust of, suspicion|suspicions of',
  },
  {
    label: 'Shows fear',
    attitude: 2,
    gloss: 'is afraid of',
    verbs: 'fear, dread, shrink from',
    states: 'afraid of, frightened of, scared of, terrified of',
    nouns: 'fear of, dread of, terror of',
  },
  {
    label: 'Shows jealousy',
    attitude: 2,
    gloss: 'is jealous of',
    verbs: 'envy',
    states: 'jealous of, envious of',
    nouns: 'jealousy of, envy of',
  },
  {
    label: 'A quarrel',
    attitude: 2,
    gloss: 'quarrels with',
    mutual: true,
    verbs: 'quarrel with, argue with',
    nouns: 'quarrel with',
    idioms:
      '@ and _ AUX|ADV* quarrel|argue, quarrel between @ and _, fall out with _, break up with _',
  },
  {
    label: 'Gives a slight',
    attitude: 2,
    gloss: 'slights',
    verbs: 'insult, mock, snub, taunt, ridicule, humiliate, slight, shun, jeer at, bully',
    states: 'rude to, unkind to, cruel to',
  },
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
    verbs: 'betray, frame, blackmail, cheat on, rob, jilt',
  },
  { label: 'Makes a threat', attitude: 1, gloss: 'threatens', grave: true, verbs: 'threaten' },
  {
    label: 'A physical attack',
    attitude: 1,
    gloss: 'attacks',
    grave: true,
    verbs: 'stab, punch, slap, kick, strangle, wound, whip, flog, fire at, fight with, fight',
    idioms: 'knock _ down, strike|hit _ on|across|in|with the|a|his|her',
  },
  {
    label: 'A killing',
    attitude: 1,
    gloss: 'kills',
    grave: true,
    verbs: 'kill, murder, poison, slay',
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
    verbs: 'miss, long for, yearn for, pine for',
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
    label: 'A cold look',
    attitude: 2,
    gloss: 'looks coldly at',
    verbs: 'frown at, glower at',
    idioms: `look|gaze|glance|stare at _ ${COLDLY}, look|gaze|glance|stare ${COLDLY} at _, look|gaze|stare at _ with ADJ* contempt|hatred|disgust|scorn|suspicion|anger|horror`,
  },
  {
    label: 'Keeps a distance',
    attitude: 2,
    gloss: 'shuns',
    verbs: 'avoid, ignore, recoil from',
    idioms: 'turn his|her|my back on|upon _, push|shove _ away, refuse to speak|talk to _',
  },
  {
    label: 'Arm in arm',
    attitude: 4,
    gloss: 'goes arm in arm with',
    idioms:
      "take _'s arm, offer|give _ his arm, lay|put|rest his|her|my|a hand on|upon _'s shoulder|arm",
  },
  { label: 'Gives a lesson', gloss: 'teaches', verbs: 'teach' },
  {
    label: 'Work together',
    gloss: 'works with',
    verbs: 'work with',
    idioms: '@ and _ AUX|ADV* work together|side',
  },
  { label: 'Makes a confession', gloss: 'confesses to', verbs: 'confess to' },
  { label: 'First introduced', gloss: 'is introduced to', states: 'introduced to' },
  { label: 'A meeting', gloss: 'meets', verbs: 'meet, greet, call on' },
  {
    label: 'Gives an order',
    gloss: 'gives an order to',
    verbs: 'order, command, forbid, summon, send for',
  },
  { label: 'Dance together', gloss: 'dances with', verbs: 'dance with' },
  {
    label: 'Pays a visit',
    gloss: 'visits',
    verbs: 'visit',
    nouns: 'visit to',
    idioms: 'come|go to see _',
  },
  {
    label: 'Writes a letter',
    gloss: 'writes to',
    verbs: 'write to, text, email',
    nouns: 'letter to',
  },
  { label: 'Gives an invitation', gloss: 'invites', verbs: 'invite' },
  { label: 'Gives advice', gloss: 'advises or warns', verbs: 'advise, warn, urge' },
  { label: 'Makes a promise', gloss: 'gives a promise to', verbs: 'promise' },
  { label: 'Makes a plea', gloss: 'pleads with', verbs: 'entreat, implore, beg, plead with' },
  {
    label: 'Keep company',
    gloss: 'goes along with',
    verbs: 'walk with, accompany, escort, dine with, join',
  },
  { label: 'Teases in jest', gloss: 'teases', verbs: 'tease, laugh at' },
  { label: 'Makes an arrest', gloss: 'arrests', verbs: 'arrest' },
];
