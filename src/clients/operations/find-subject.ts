import { StoryGraphError } from '../../domain/errors.js';
import { bearsName } from '../../domain/search-names.js';
import { suggestion } from './did-you-mean.js';
import { graphql } from './graphql.js';
import type { StoryClient } from './story-client.js';

const SUBJECT = graphql(`query ($id: ID!, $asOf: MomentInput, $knownBy: String, $name: String!) {
  story(id: $id, asOf: $asOf, knownBy: $knownBy) { subject(name: $name) { key name } }
}`);

const NAMESAKES = graphql(`query ($id: ID!, $asOf: MomentInput, $knownBy: String, $name: String!) {
  story(id: $id, asOf: $asOf, knownBy: $knownBy) {
    characters(search: $name) { nodes { key name aliases } }
    concepts(search: $name) { nodes { key name aliases } }
    entities(search: $name) { nodes { key name aliases } }
  }
}`);

/** A part of a name will do if only one subject has it. Suggestions are of the story's moment, so they spoil nothing. */
export async function findSubject(story: StoryClient, name: string) {
  const { subject } = await story.ask(SUBJECT, { name });
  if (subject) return subject;
  const found = Object.values(await story.ask(NAMESAKES, { name })).flatMap(({ nodes }) => nodes);
  const bearers = found.filter((one) => bearsName(name, one));
  const [only, another] = bearers;
  if (only && !another) return { key: only.key, name: only.name };
  const hint = suggestion((only ? bearers : found).map((one) => one.name));
  throw new StoryGraphError(
    'SUBJECT_NOT_FOUND',
    `"${story.key}" has nobody and nothing called "${name}"${story.asOf ? ' by then' : ''}.${hint ? ` ${hint}` : ''}`,
  );
}
