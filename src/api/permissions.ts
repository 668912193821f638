import type { AuthChecker } from 'type-graphql';
import type { Context } from './context.js';
import { forbidden, type Grant, reaches } from './grant.js';

interface Arguments {
  readonly id?: string;
  readonly story?: string;
  readonly input?: { readonly story?: string | null; readonly as?: string };
}

/** For `@Authorized`. It throws unless the grant allows the call. */
type Rule = (grant: Grant, args: Arguments) => void;

/** The answer is the same whether or not the story exists. */
function checkStory(grant: Grant, story: string | null | undefined): void {
  if (story != null && !reaches(grant, story)) throw forbidden(`is not for the story "${story}"`);
}

/** For a field that shows no story, or leaves out those that the key does not reach. */
export const anyKey: Rule = () => undefined;

export const storyReader: Rule = (grant, { id, story }) => checkStory(grant, id ?? story);

export const writer: Rule = ({ canWrite }) => {
  if (!canWrite) throw forbidden('is read-only');
};

export const storyWriter: Rule = (grant, args) => {
  writer(grant, args);
  checkStory(grant, args.input?.story);
  checkStory(grant, args.input?.as);
};

export const wholeStoryReader: Rule = (grant, { input }) => {
  checkStory(grant, input?.story);
  if (input?.story != null && grant.lastChapter !== undefined)
    throw forbidden(`stops at chapter ${grant.lastChapter}, and a plot is tried on all of a story`);
};

export const authChecker: AuthChecker<Context, Rule> = ({ context, args }, rules) => {
  for (const rule of rules) rule(context.grant, args);
  return true;
};
