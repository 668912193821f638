import type { Entry } from './sense.js';

const COLDLY = 'coldly|angrily|sternly|suspiciously|scornfully|reproachfully|fiercely|severely';

export const COLDNESS: readonly Entry[] = [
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
      'think ADV* ill|badly|meanly of _, VERB with? no very? kind|friendly|cordial|warm feelings towards|toward|for _, have a ADV? low|poor|bad opinion of _',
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
    idioms: '@ and _ AUX|ADV* quarrel|argue, quarrel between @ and _, fall out with _',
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
    idioms:
      'knock _ down, seize|grab|catch|take _ by the throat|collar, shoot _ dead|in|through, strike|hit _ on|across|in|with the|a|his|her',
  },
  {
    label: 'A killing',
    attitude: 1,
    gloss: 'kills',
    grave: true,
    verbs: 'kill, murder, poison, slay',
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
];
