import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { loadCast } from '../shared/cast.js';
import type { Scope } from '../shared/graphql.js';
import { ask } from './api.js';
import { useLoad } from './hooks.js';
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
