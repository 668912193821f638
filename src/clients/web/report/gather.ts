import { StoryGraphError } from '../../../domain/errors.js';
import { getOrCreate, groupBy } from '../../../platform/collections.js';
import { allPages } from '../../operations/pages.js';
import type { ReportRequest } from '../../report/contract.js';
import { loadCast, loadRelations } from '../shared/cast.js';
import type { Course, Side, Step, Told } from '../shared/fragments.js';
import type { Ask, Scope } from '../shared/graphql.js';
import { DOZEN } from '../shared/map/figures.js';
import { loadGraph } from '../shared/map/load-graph.js';
import { pairId } from '../shared/pair-id.js';
import { isFelt, tieWords, whenWords } from '../shared/words.js';
import { CHAPTERS, DETAIL, INTERACTIONS, LENGTH, OVERVIEW } from './queries.js';

/** One of a subject's relationships. */
export interface Relation {
  readonly side: Side;
  /** Undefined where it has nothing to say, as a house has not of its owner. */
  readonly reverse: Side | undefined;
  readonly history: readonly Told[];
  /** Empty where there is too little to draw. */
  readonly courses: readonly Course[];
  /** The latest steps that events caused, newest first. */
  readonly eventSteps: readonly Step[];
}

export type Dossier = Awaited<ReturnType<typeof gather>>;
export type Chapter = Dossier['chapters'][number];

/** Every vote joins every pair of voters, so events are told for only this many of each one's. */
const MAX_WITH_EVENTS = 8;

async function checkMoment(ask: Ask, { story, asOf }: ReportRequest): Promise<void> {
  const chapterCount = (await ask(LENGTH, { story })).story?.chapterCount;
  if (!asOf || chapterCount === undefined) return;
  if ('chapter' in asOf ? chapterCount > 0 : chapterCount === 0) return;
  throw new StoryGraphError(
    'INVALID_INPUT',
    chapterCount > 0
      ? `"${story}" has chapters, and a date would not hide the later ones. Give --as-of a chapter.`
      : `"${story}" has no chapters. Give --as-of a date, such as 2020-01-31, or a day, such as "day 30".`,
  );
}

async function gatherRelations(
  ask: Ask,
  scope: Scope,
  keys: string[],
  interactions: Told[],
  hasEvents: boolean,
) {
  const histories = groupBy(interactions, pairId);
  const sides = new Map<string, Side[]>();
  for (const key of keys) sides.set(key, await loadRelations(ask, scope, key));

  const relations = new Map<string, Relation[]>();
  for (const [source, own] of sides) {
    for (const [rank, side] of own.entries()) {
      const target = side.target.key;
      const history = histories.get(pairId(side)) ?? [];
      const hasMoved =
        history.filter(({ attitude }) => attitude).length > 1 ||
        (hasEvents && rank < MAX_WITH_EVENTS);
      const detail = hasMoved
        ? (await ask(DETAIL, { ...scope, source, target })).story?.relationship
        : undefined;
      getOrCreate(relations, source, () => []).push({
        side,
        reverse: sides
          .get(target)
          ?.find((other) => other.target.key === source && (isFelt(other) || tieWords(other))),
        history,
        courses: detail && detail.series.length > 1 ? [detail, detail.reverse] : [],
        eventSteps: detail?.changes.nodes.filter(({ event }) => event) ?? [],
      });
    }
  }
  return relations;
}

/** All that a report says. Every question is asked as of its moment, so nothing later can be in it. */
export async function gather(ask: Ask, request: ReportRequest) {
  await checkMoment(ask, request);
  const scope = { story: request.story, asOf: request.asOf ?? null };
  const { story } = await ask(OVERVIEW, scope);
  if (!story) throw new StoryGraphError('STORY_NOT_FOUND', `There is no story "${request.story}".`);

  const withText = request.text && request.format === 'html';
  const cast = await loadCast(ask, scope);
  const interactions = await allPages(
    async (after) => (await ask(INTERACTIONS, { ...scope, after })).story?.interactions,
  );
  const { chapter } = story.at;
  // A key that is capped at a chapter sets a moment too, without being asked.
  const isCut = chapter === null ? request.asOf !== undefined : chapter < story.chapterCount;
  return {
    title: story.title,
    /** Undefined where it tells the whole story. */
    upTo: isCut ? whenWords(story.at).replace('Chapter', 'chapter') : undefined,
    turns: story.turningPoints.nodes.map(({ change }) => change),
    graph: await loadGraph(ask, scope, DOZEN),
    chapters: await allPages(
      async (after) => (await ask(CHAPTERS, { ...scope, after, withText })).story?.chapters,
    ),
    cast,
    interactions,
    relations: await gatherRelations(
      ask,
      scope,
      cast.map(({ key }) => key),
      interactions,
      story.events.totalCount > 0,
    ),
  };
}
