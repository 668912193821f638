import type { KnownCharacter } from '../../reader.js';
import type { Person } from '../../doc/person.js';
import type { Text, Token } from '../../doc/text.js';

const QUOTE = /^["']$/;

/** Next to a quotation mark, a capital is not enough for the search for names. */
const isNameLike = ({ text, pos }: Token) => /^\p{Lu}/u.test(text) && !/^(?:PRON|DET)$/.test(pos);

/** Harold "Buzz" Finch tells as much as a cast file's line would. */
export function quotedNicknames(
  { paragraphs }: Text,
  known: readonly KnownCharacter[],
): KnownCharacter[] {
  const taken = new Set(known.flatMap(({ name, aliases }) => [name, ...aliases]));
  const found: KnownCharacter[] = [];
  for (const { tokens } of paragraphs) {
    tokens.forEach((given, i) => {
      if (!given.name || !QUOTE.test(tokens[i + 1]?.word ?? '')) return;
      const [open, nickname, close, surname] = tokens.slice(i + 1, i + 5);
      const isInside = open!.end === nickname?.start && nickname.end === close?.start;
      if (!isInside || !QUOTE.test(close.word) || !surname || !isNameLike(surname)) return;
      const name = `${given.text} ${surname.text}`;
      if (!isNameLike(nickname) || taken.has(name) || taken.has(nickname.text)) return;
      taken.add(name).add(nickname.text);
      found.push({ name, aliases: [nickname.text] });
    });
  }
  return found;
}

/** An alias such as "the apprentice" has no capital, so no search for names finds it. */
export function markDescriptions(
  { sentences }: Text,
  known: readonly KnownCharacter[],
  people: readonly Person[],
): void {
  for (const { name: own, aliases } of known) {
    const person = people.find(({ isKnown, names }) => isKnown && names[0]?.name === own);
    for (const alias of [own, ...aliases].filter((form) => /^the \p{Ll}/iu.test(form))) {
      const phrase = alias.toLowerCase().split(/\s+/);
      const ends = (token: Token) =>
        !token.name &&
        phrase.every(
          (word, i) => token.sentence.tokens[token.index + 1 - phrase.length + i]?.word === word,
        );
      const mentions = sentences.flatMap(({ tokens }) => tokens.filter(ends));
      if (!person || !mentions[0]) continue;
      const name = {
        display: alias,
        key: phrase.slice(1).join(' '),
        title: undefined,
        gender: person.gender,
        parts: [],
      };
      for (const token of mentions) Object.assign(token, { name, person, sure: true });
      person.mentions.push(...mentions);
      person.mentions.sort((a, b) => a.sentence.index - b.sentence.index || a.index - b.index);
      const revealedIn = mentions[0].sentence.chapter;
      const [first, ...others] = person.names;
      Object.assign(person, {
        names: [
          { name: own, revealedIn: Math.min(first!.revealedIn, revealedIn) },
          ...others,
          ...(alias === own ? [] : [{ name: alias, revealedIn }]),
        ],
      });
    }
  }
}
