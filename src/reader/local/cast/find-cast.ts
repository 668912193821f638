import type { KnownCharacter } from '../../reading.js';
import { genderOfFirstName, isFirstName } from '../text/first-names.js';
import { isSpeechVerb } from '../text/grammar.js';
import { beside, wordBeside, type Name, type Text, type Token } from '../text/model.js';
import { parseName } from '../text/names.js';
import { groupBy, maxBy } from '../text/tally.js';
import type { Gender, Person } from './person.js';

interface Form {
  readonly name: Name;
  readonly tokens: readonly Token[];
  readonly gender: Gender | undefined;
}

/** Groups the book's names into people, and marks each mention with its person. */
export function findCast(text: Text, known: readonly KnownCharacter[]): Person[] {
  const named = text.paragraphs.flatMap(({ tokens }) =>
    tokens.filter(({ name }) => name?.parts[0]),
  );
  const forms = [...groupBy(named, ({ word }) => word).values()].map(toForm).filter(namesAPerson);
  const full = forms.filter(({ name }) => name.parts.length > 1);
  const ownerOf = (form: Form) => {
    const fuller = maxBy(
      full.filter((other) => shortens(form, other)),
      ({ tokens }) => tokens.length,
    );
    const has = (name: string) => parseName(name).key === form.name.key;
    const fixed = known.find(({ name, aliases }) => [name, ...aliases].some(has));
    return fixed ?? (fuller ?? form).name.parts.join(' ') + (fuller ? '' : form.name.title);
  };
  return [...groupBy(forms, ownerOf)].map(([owner, group], i) => {
    const names = group
      .sort((a, b) => b.tokens.length - a.tokens.length)
      .map(({ name, tokens }) => ({
        name: name.display,
        revealedIn: tokens[0]?.sentence.chapter ?? 0,
      }));
    if (typeof owner !== 'string') {
      names.unshift({ name: owner.name, revealedIn: Math.min(...names.map((n) => n.revealedIn)) });
    }
    const mentions = group.flatMap(({ tokens }) => tokens);
    const person = {
      id: `c${i}`,
      gender: group.find((form) => form.gender)?.gender,
      names,
      mentions,
    };
    for (const token of mentions) Object.assign(token, { person, sure: true });
    return person;
  });
}

function toForm(tokens: Token[]): Form {
  const name = tokens[0]?.name as Name;
  return { name, tokens, gender: name.gender ?? genderOfFirstName(name.parts[0] ?? '') };
}

function namesAPerson({ name, tokens }: Form): boolean {
  if (name.title) return true;
  const speaks = (token: Token) =>
    [beside(token, -1), beside(token, 1)].some((next) => next && isSpeechVerb(next));
  const isPlaced = (token: Token) => /^(?:in|at|the)$/.test(wordBeside(token, -1));
  if (tokens.filter(isPlaced).length > tokens.length / 4) return false;
  return isFirstName(name.parts[0] ?? '') || tokens.filter(speaks).length > 1;
}

function shortens({ name, gender }: Form, full: Form): boolean {
  const [given, surname] = [full.name.parts[0], full.name.parts.at(-1)];
  if (name.title === 'mrs' || full.name.title === 'mrs') return name === full.name;
  if (name.parts.length > 1) return name.parts.join() === full.name.parts.join();
  return (
    name.parts[0] === given ||
    (name.parts[0] === surname && full.gender === 'male' && gender !== 'female')
  );
}
