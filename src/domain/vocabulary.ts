import { StoryGraphError } from './errors.js';

export const SUBJECT_KINDS = ['CHARACTER', 'CONCEPT', 'ENTITY'] as const;

export type SubjectKind = (typeof SUBJECT_KINDS)[number];

export function nounOf(kind: SubjectKind): string {
  return { CHARACTER: 'a character', CONCEPT: 'a concept', ENTITY: 'an entity' }[kind];
}

/** The words for levels 1 to 5, in order. */
export const WORD_MAPPINGS = {
  has_relationship_with: {
    attitude: ['hostile', 'unfriendly', 'neutral', 'friendly', 'close'],
    proximity: ['stranger', 'acquaintance', 'familiar', 'known-well', 'intimate-knowledge'],
  },
  engages_with: {
    attitude: ['dislikes', 'skeptical', 'neutral', 'interested', 'passionate'],
    proximity: ['unfamiliar', 'aware', 'understands', 'experienced', 'expert'],
  },
  associated_with: {
    attitude: ['negative-view', 'unfavorable', 'neutral', 'favorable', 'strongly-positive'],
    proximity: ['distant', 'aware-of', 'familiar-with', 'involved-with', 'deeply-connected'],
  },
  relates_to: {
    attitude: ['contradicts', 'conflicts', 'independent', 'complementary', 'integral'],
    proximity: ['loosely-related', 'somewhat-related', 'related', 'closely-related', 'inseparable'],
  },
  involves: {
    attitude: ['peripheral', 'minor', 'relevant', 'important', 'central'],
    proximity: ['tangential', 'mentioned', 'involved', 'key-component', 'essential'],
  },
  connected_to: {
    attitude: ['adversarial', 'competing', 'independent', 'cooperative', 'integrated'],
    proximity: [
      'distantly-connected',
      'indirectly-connected',
      'connected',
      'closely-linked',
      'tightly-coupled',
    ],
  },
} as const;

export type RelationshipType = keyof typeof WORD_MAPPINGS;
export type Scale = 'attitude' | 'proximity';

export const RELATIONSHIP_TYPES = Object.keys(WORD_MAPPINGS) as RelationshipType[];

/** The kinds of source and target that each type joins. */
export const JOINED_KINDS: Readonly<Record<RelationshipType, readonly [SubjectKind, SubjectKind]>> =
  {
    has_relationship_with: ['CHARACTER', 'CHARACTER'],
    engages_with: ['CHARACTER', 'CONCEPT'],
    associated_with: ['CHARACTER', 'ENTITY'],
    relates_to: ['CONCEPT', 'CONCEPT'],
    involves: ['CONCEPT', 'ENTITY'],
    connected_to: ['ENTITY', 'ENTITY'],
  };

/** Undefined for the three pairings that only run the other way round. */
export function typeFromTo(source: SubjectKind, target: SubjectKind): RelationshipType | undefined {
  return RELATIONSHIP_TYPES.find(
    (type) => JOINED_KINDS[type][0] === source && JOINED_KINDS[type][1] === target,
  );
}

/** The type that joins two kinds, whichever comes first. */
export function typeBetween(a: SubjectKind, b: SubjectKind): RelationshipType {
  return (typeFromTo(a, b) ?? typeFromTo(b, a))!;
}

const spell = (word: string, joiner: string) =>
  String(word)
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, joiner);

const findType = (type: string) => RELATIONSHIP_TYPES.find((known) => known === spell(type, '_'));

const isLevel = (level: number) => Number.isInteger(level) && level >= 1 && level <= 5;

function wordsOf(type: string, scale: Scale): readonly string[] {
  const known = findType(type);
  if (known) return WORD_MAPPINGS[known][scale];
  throw new StoryGraphError(
    'UNSUPPORTED_TYPE',
    `Unsupported relationship type "${type}". Use one of: ${RELATIONSHIP_TYPES.join(', ')}.`,
  );
}

export function wordOfLevel(type: string, scale: Scale, level: number): string {
  const words = wordsOf(type, scale);
  if (isLevel(level)) return words[level - 1]!;
  throw new StoryGraphError(
    'LEVEL_OUT_OF_RANGE',
    `The ${scale} must be a whole number between 1 and 5, not ${level}.`,
  );
}

export function levelOfWord(type: string, scale: Scale, word: string): number {
  const words = wordsOf(type, scale);
  const index = words.indexOf(spell(word, '-'));
  if (index >= 0) return index + 1;
  throw new StoryGraphError(
    'INVALID_WORD',
    `Invalid ${scale} word "${word}" for ${type}. Use one of: ${words.join(', ')}.`,
  );
}

export function getAttitudeProximityWords(
  type: string,
  attitude: number,
  proximity: number,
): { attitudeWord: string; proximityWord: string } {
  return {
    attitudeWord: wordOfLevel(type, 'attitude', attitude),
    proximityWord: wordOfLevel(type, 'proximity', proximity),
  };
}

export function getAttitudeProximityNumbers(
  type: string,
  attitudeWord: string,
  proximityWord: string,
): { attitude: number; proximity: number } {
  return {
    attitude: levelOfWord(type, 'attitude', attitudeWord),
    proximity: levelOfWord(type, 'proximity', proximityWord),
  };
}

export function getValidWords(type: string): { attitude: string[]; proximity: string[] } {
  return { attitude: [...wordsOf(type, 'attitude')], proximity: [...wordsOf(type, 'proximity')] };
}

export function isValidAttitudeProximity(attitude: number, proximity: number): boolean {
  return isLevel(attitude) && isLevel(proximity);
}

export function isValidWords(type: string, attitudeWord: string, proximityWord: string): boolean {
  return (
    findType(type) !== undefined &&
    wordsOf(type, 'attitude').includes(spell(attitudeWord, '-')) &&
    wordsOf(type, 'proximity').includes(spell(proximityWord, '-'))
  );
}
