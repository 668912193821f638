import type { Sense } from '../../../doc/feeling.js';
import type { Entry } from './sense.js';
import { NO_LIKING } from './warmth.js';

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

export const COURTSHIP: readonly Entry[] = [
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
    label: 'Feels love',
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
    idioms:
      "kiss _'s cheek|hand|forehead|lips|hair|brow, give _ a ADJ* kiss, @ and _ kiss END|each",
  },
  {
    label: 'Marriage or love ended',
    attitude: 2,
    gloss: 'parts for good from',
    mutual: true,
    ends: ['SPOUSE', 'LOVER'],
    verbs: 'divorce',
    states: 'divorced from',
    idioms: 'break|split up with _, @ and _ AUX|ADV* divorced, @ and _ AUX|ADV* break|split up',
  },
];
