// The questions and their right passages are model-labelled.
import { readFileSync } from 'node:fs';
import { dot } from '../../dist/platform/dot.js';
import { createEmbedder } from '../../dist/search/embedding/create-embedder.js';
import { WordIndex } from '../../dist/search/word-index.js';
import {
  allInteractions,
  inProject,
  readBook,
  untilEmbedded,
  withService,
} from '../support/service.js';

const FIELDS = 'description label source { name } target { name } evidence { chapter { number } }';
const SEARCH = `query ($story: ID!, $question: String!) { story(id: $story) { search(query: $question) { nodes { interaction { ${FIELDS} } } } } }`;

/** By its label, or where a reader finds the passages, by its chapter and the two who figure in it. */
function isRight({ labels, chapters, between }, { label, source, target, evidence }) {
  if (labels) return labels.includes(label);
  const joins = (...pair) => pair.every(({ name }, side) => name.includes(between[side]));
  return (
    chapters.includes(evidence.chapter.number) && (joins(source, target) || joins(target, source))
  );
}

async function rankers(service, story, passages, embedder) {
  const words = new WordIndex();
  for (const { description } of passages) words.add(description);
  const vectors = await embedder.embed(passages.map(({ description }) => description));
  const numbers = [...passages.keys()];
  const bestBy = (scores) =>
    numbers
      .filter((number) => scores[number] > 0)
      .sort((a, b) => scores[b] - scores[a])
      .slice(0, 10)
      .map((number) => passages[number]);
  return {
    ours: async (question) =>
      (await service.ask(SEARCH, { story, question })).story.search.nodes.map(
        ({ interaction }) => interaction,
      ),
    'words alone': (question) => bestBy(words.score(question, numbers)),
    async 'vectors alone'(question) {
      const [asked] = await embedder.embed([question]);
      return bestBy(vectors.map((vector) => dot(asked, vector)));
    },
  };
}

async function score(service, story, embedder, report) {
  await untilEmbedded(service, story);
  const passages = await allInteractions(service, story, FIELDS);
  const all = JSON.parse(readFileSync(inProject(`bench/speed/questions/${story}.json`), 'utf8'));
  const questions = all.filter((question) =>
    passages.some((passage) => isRight(question, passage)),
  );
  for (const [name, find] of Object.entries(await rankers(service, story, passages, embedder))) {
    const ranks = [];
    for (const asked of questions)
      ranks.push(1 + (await find(asked.question)).findIndex((passage) => isRight(asked, passage)));
    const found = ranks.filter((rank) => rank > 0);
    report(
      `Search in ${story}, ${name}: mean reciprocal rank`,
      (found.reduce((sum, rank) => sum + 1 / rank, 0) / ranks.length).toFixed(3),
      `of ${ranks.length} questions, ${found.filter((rank) => rank === 1).length} right first and ${found.length} in the first ten`,
    );
  }
}

export async function quality({ places, novel, report }) {
  const embedder = createEmbedder({});
  const text = novel && readFileSync(novel, 'utf8');
  const measure = async (service) => {
    await score(service, 'example', embedder, report);
    if (!text?.includes('Netherfield'))
      return report('Search in a novel', 'NOT RUN', 'Give Pride and Prejudice as --novel.');
    await readBook(service, 'pride-and-prejudice', text);
    await score(service, 'pride-and-prejudice', embedder, report);
  };
  await withService(places.embedded, measure, ['--example']).finally(() => embedder.close());
}
