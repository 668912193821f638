import { defaultFieldResolver, type GraphQLFieldResolver, type GraphQLSchema } from 'graphql';
import type { Context } from './context.js';
import { forbidden, type Grant, reaches } from './grant.js';

interface Arguments {
  readonly id?: string;
  readonly story?: string;
  readonly input?: { readonly story?: string | null; readonly as?: string };
}

/** Throws unless the grant allows the call. */
type Rule = (grant: Grant, args: Arguments) => void;

const anyKey: Rule = () => undefined;
/** The resolver leaves out what the key does not reach. */
const filtered = anyKey;

const writer: Rule = ({ canWrite }) => {
  if (!canWrite) throw forbidden('is read-only');
};

/** The answer is the same whether or not the story exists. */
function checkStory(grant: Grant, story: string | null | undefined): void {
  if (story != null && !reaches(grant, story)) throw forbidden(`is not for the story "${story}"`);
}

const writerOfStory: Rule = (grant, args) => {
  writer(grant, args);
  checkStory(grant, args.input?.story);
  checkStory(grant, args.input?.as);
};

/** Every root field that reads. A mutation needs no row: it takes a writer of `input.story`. */
const READS: Readonly<Record<string, Rule>> = {
  access: anyKey,
  service: anyKey,
  vocabulary: anyKey,
  story: (grant, { id }) => checkStory(grant, id),
  stories: filtered,
  job: filtered,
  // Opening a book costs as much as reading it.
  previewBook: writer,
  previewReading: writer,
  tryPlot: (grant, { input }) => {
    checkStory(grant, input?.story);
    if (input?.story != null && grant.lastChapter !== undefined)
      throw forbidden(
        `stops at chapter ${grant.lastChapter}, and a plot is tried on all of a story`,
      );
  },
  relationshipChanged: (grant, { story }) => checkStory(grant, story),
  jobProgress: filtered,
};

function guarded(
  rule: Rule,
  resolve: GraphQLFieldResolver<unknown, Context> = defaultFieldResolver,
): GraphQLFieldResolver<unknown, Context, Arguments> {
  return (root, args, context, info) => {
    rule(context.grant, args);
    return resolve(root, args, context, info);
  };
}

function ruleToRead(name: string): Rule {
  const rule = READS[name];
  if (!rule) throw new Error(`Say in permissions.ts which keys may ask for "${name}".`);
  return rule;
}

/** Puts a rule before every root field, so that none is open by oversight. */
export function enforcePermissions(schema: GraphQLSchema): void {
  for (const field of Object.values(schema.getQueryType()!.getFields()))
    field.resolve = guarded(ruleToRead(field.name), field.resolve);
  for (const field of Object.values(schema.getSubscriptionType()!.getFields()))
    field.subscribe = guarded(ruleToRead(field.name), field.subscribe);
  for (const field of Object.values(schema.getMutationType()!.getFields()))
    field.resolve = guarded(writerOfStory, field.resolve);
}
