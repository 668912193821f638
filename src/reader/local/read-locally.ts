import type { BookChapter } from '../../books/book.js';
import type { CastMember, KnownCharacter, Reading } from '../reading.js';
import { findCast } from './cast/find-cast.js';
import type { Person } from './cast/person.js';
import { writeClaims } from './claims/write-claims.js';
import { findFeelings } from './feelings/find-feelings.js';
import { resolvePronouns } from './pronouns/resolve-pronouns.js';
import { attributeSpeech } from './speakers/attribute-speech.js';
import { analyse } from './text/analyse.js';
import { findTies } from './ties/find-ties.js';

/** Reads an English book by rule, with no network. The same chapters give the same reading. */
export function readLocally(
  chapters: readonly BookChapter[],
  { known = [] }: { known?: readonly KnownCharacter[] } = {},
): Reading {
  const text = analyse(
    chapters,
    known.flatMap(({ name, aliases }) => [name, ...aliases]),
  );
  const people = findCast(text, known);
  attributeSpeech(text);
  resolvePronouns(text);
  const claims = writeClaims([...findTies(text), ...findFeelings(text)]);
  return { cast: people.map(toCastMember), claims };
}

function toCastMember({ id, names, mentions }: Person): CastMember {
  const perChapter: Record<number, number> = {};
  for (const { sentence } of mentions)
    perChapter[sentence.chapter] = (perChapter[sentence.chapter] ?? 0) + 1;
  return { id, names, mentions: perChapter };
}
