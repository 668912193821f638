import type { Entry } from './sense.js';

/** These show no feeling, but belong in a pair's history. */
export const DEALINGS: readonly Entry[] = [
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
    label: 'Writes a message',
    gloss: 'writes to',
    verbs: 'write to, text|texted, email|emailed',
    nouns: 'letter to',
  },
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
