import { foldTies, inverseTie } from '../../../src/domain/ties.js';
import { readLocally as readWhole } from '../../../src/reading/readers/local/read-locally.js';
import { readLocally } from './read-now.js';

/** Reads chapters given as text, in which each line is a paragraph. */
export function read(texts, options = undefined) {
  const chapters = chaptersOf(texts);
  return helpersFor(chapters, readLocally(chapters, options));
}

/** The same, with the passage model. */
export async function readWithModel(texts) {
  const chapters = chaptersOf(texts);
  return helpersFor(chapters, await readWhole(chapters));
}

function chaptersOf(texts) {
  return [texts].flat().map((text, i) => ({
    number: i + 1,
    title: '',
    text: text
      .trim()
      .split(/\s*\n\s*/)
      .join('\n\n'),
  }));
}

function helpersFor(chapters, { cast, entities, claims, notices }) {
  const member = (name) => cast.find(({ names }) => names.some((known) => known.name === name));
  const idOf = (name) => {
    if (!member(name)) throw new Error(`${name} is not in the cast`);
    return member(name).id;
  };
  const quote = ({ chapter, start, end }) => chapters[chapter - 1].text.slice(start, end);
  const from = (a, b) =>
    claims.filter(({ source, target }) => source === idOf(a) && target === idOf(b));
  const between = (a, b) =>
    claims.filter((claim) => [...from(a, b), ...from(b, a)].includes(claim));
  const ties = (a, b) =>
    foldTies(
      between(a, b).map((claim) =>
        claim.source === idOf(a)
          ? claim
          : {
              ...claim,
              tie: claim.tie && inverseTie(claim.tie),
              ends: claim.ends?.map(inverseTie),
            },
      ),
    ).ties;
  const names = cast.map((character) => character.names[0].name).sort();
  return { cast, entities, notices, claims, names, member, quote, from, between, ties };
}
