import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { allPages } from '../../operations/pages.js';
import { loadCast } from '../shared/cast.js';
import type { Scope } from '../shared/graphql.js';
import { ask } from './api.js';
import { useLoad } from './hooks.js';
import { CONTENTS } from './story/queries.js';
import type { Timeline } from './story/timeline.js';
import type { View } from './view.js';

interface OpenStory {
  readonly scope: Scope;
  readonly view: View;
  readonly timeline: Timeline;
  readonly canWrite: boolean;
  /** Whether there is nothing to spoil. */
  readonly seesAll: boolean;
}

export const StoryContext = createContext<OpenStory | undefined>(undefined);

export const useStory = () => useContext(StoryContext)!;

/** Loads something of the open story, and again as the slider moves. */
export function useScoped<Data>(load: (scope: Scope) => Promise<Data>, ...inputs: unknown[]) {
  const { scope } = useStory();
  return useLoad(() => load(scope), scope, inputs);
}

export const useCast = () => useScoped((scope) => loadCast(ask, scope));

/** The chapters up to the bookmark. */
export function useContents() {
  const { scope, timeline } = useStory();
  const request = { story: scope.story, asOf: timeline.horizon };
  return useLoad(
    () => allPages(async (after) => (await ask(CONTENTS, { ...request, after })).story?.chapters),
    request,
  );
}
