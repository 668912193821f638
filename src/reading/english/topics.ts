import type { Token } from '../doc/text.js';

const TOPICS: Readonly<Record<string, string>> = {
  marriage: 'marry marriage wedding matrimony bride suitor divorce',
  money: 'money dollar debt income loan inherit inheritance wage rent salary cash',
  illness: 'illness fever medicine hospital disease cancer headache',
  death: 'death die dead funeral corpse mourn',
  crime: 'murder steal theft police thief arrest alibi crime prison robbery gaol jail',
  'a letter': 'letter envelope email',
  'a secret': 'secret secrecy conceal',
  dancing: 'dance waltz',
  'a meal': 'dinner supper breakfast lunch dine',
  travel: 'journey carriage travel voyage abroad',
  school: 'school teacher lesson exam pupil homework',
  fighting: 'battle fight sword gun pistol musket duel troop war',
  ships: 'ship boat deck sail harbour anchor',
  faith: 'church prayer sermon sin religion',
  books: 'book novel poem poetry library',
  music: 'music sing song piano concert',
  family: 'family parent childhood',
};
const TOPIC_OF_WORD = new Map(
  Object.entries(TOPICS).flatMap(([topic, list]) =>
    list.split(' ').map((word) => [word, topic] as const),
  ),
);

/** What a word suggests that a passage is about. */
export function topicOf({ name, lemma }: Token): string | undefined {
  return name ? undefined : TOPIC_OF_WORD.get(lemma);
}
