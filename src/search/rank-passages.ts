import type { Passage } from '../domain/passages.js';
import { cosineOf, fitsWell, type Hit, matches, type Query } from './rank.js';
import type { StoryIndex } from './story-index.js';

/** A scene is taken to reach this many passages either way, within its chapter. */
const REACH = 3;
/** A reader's words for a scene are seldom all in one passage of it, so the scene's count for more. */
const WEIGHTS = { meaning: 0.75, sceneMeaning: 0.35, words: 0.2, sceneWords: 0.5 };

/** The best passage of each scene that matches, best first. */
export function rankPassages(
  index: StoryIndex,
  query: Omit<Query, 'depth'>,
  candidates: readonly number[],
  accepts: (passage: Passage) => boolean,
): Hit<Passage>[] {
  const { text } = query;
  const passageAt = (number: number) => index.documents[number]!.entry as Passage;
  const scenes = new Map(
    candidates.map((number, place) => [
      number,
      candidates
        .slice(Math.max(0, place - REACH), place + REACH + 1)
        .filter((other) => passageAt(other).chapter === passageAt(number).chapter),
    ]),
  );
  const words = index.words.score(text, candidates);
  const sceneWords = index.words.score(text, candidates, (number) => scenes.get(number)!);
  const cosines = new Map(
    candidates.map((number) => [number, cosineOf(query, index.documents[number]!)]),
  );
  // Until a passage has its vector, its words stand in for its meaning.
  const meaningOf = (number: number) => cosines.get(number) ?? words[number]! / 2;
  const scoreOf = (number: number) => {
    const scene = scenes.get(number)!;
    const sceneMeaning = scene.reduce((sum, other) => sum + meaningOf(other), 0) / scene.length;
    return (
      WEIGHTS.meaning * meaningOf(number) +
      WEIGHTS.sceneMeaning * sceneMeaning +
      WEIGHTS.words * words[number]! +
      WEIGHTS.sceneWords * sceneWords[number]!
    );
  };

  const taken = new Set<number>();
  return candidates
    .filter((number) => matches(words[number]!, cosines.get(number)) && accepts(passageAt(number)))
    .map((number) => ({ number, score: scoreOf(number) }))
    .sort((a, b) => b.score - a.score)
    .flatMap(({ number, score }) => {
      if (taken.has(number)) return [];
      for (const other of scenes.get(number)!) taken.add(other);
      const fits = fitsWell(words[number]!, cosines.get(number), candidates.length);
      return { found: passageAt(number), score, fitsWell: fits };
    });
}
