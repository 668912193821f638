import type { Person } from '../cast/person.js';
import type { Text } from '../text/model.js';
import { words } from '../text/words.js';

const FIRST = words('i me my');
const SECOND = words('you your thou thee thy');
const MALE = words('he him his');
const FEMALE = words('she her');

/** Points each personal pronoun at the speaker, the listener or the last one named who fits. */
export function resolvePronouns({ paragraphs }: Text): void {
  for (const { tokens } of paragraphs) {
    const named: Person[] = [];
    for (const token of tokens) {
      const { word, speech } = token;
      if (token.person) named.push(token.person);
      else if (FIRST.has(word))
        Object.assign(token, { person: speech?.speaker, sure: speech?.speakerIsSure });
      else if (SECOND.has(word)) Object.assign(token, { person: speech?.addressee, sure: true });
      else if (MALE.has(word) || FEMALE.has(word)) {
        const fitting = named.filter(
          ({ gender }) => gender === (MALE.has(word) ? 'male' : 'female'),
        );
        Object.assign(token, { person: fitting.at(-1), sure: new Set(fitting).size === 1 });
      }
    }
  }
}
