import { StoryGraphError } from '../../domain/errors.js';
import { nameParts } from '../../domain/names.js';
import { didYouMean } from './did-you-mean.js';
import { graphql } from './graphql.js';
import type { StoryClient } from './story-client.js';

const SUBJECT = graphql(`query ($id: ID!, $asOf: MomentInput, $name: String!) {
  story(id: $id, asOf: $asOf) { subject(name: $name) { key name } }
}`);

const EVERYONE = graphql(`query ($id: ID!, $asOf: MomentInput) {
  story(id: $id, asOf: $asOf) {
    characters(first: 500) { nodes { key name aliases } }
    concepts(first: 500) { nodes { key name aliases } }
    entities(first: 500) { nodes { key name aliases } }
  }
}`);

/** A part of a name will do if only one subject has it. Suggestions are of the story's moment, so they spoil nothing. */
export async function findSubject(story: StoryClient, name: string) {
  const { subject } = await story.ask(SUBJECT, { name });
  if (subject) return subject;
  const lists = await story.ask(EVERYONE, {});
  const everyone = Object.values(lists).flatMap(({ nodes }) => nodes);
  const namesOf = (listed: (typeof everyone)[number]) => [listed.name, ...listed.aliases];
  const { title, words } = nameParts(name);
  const bearers = everyone.filter((listed) =>
    namesOf(listed)
      .map(nameParts)
      .some(
        (own) => (!title || title === own.title) && words.every((word) => own.words.includes(word)),
      ),
  );
  const [only] = bearers;
  if (only && bearers.length === 1 && words.length > 0) return { key: only.key, name: only.name };
  const hint = didYouMean(name, everyone.map(namesOf));
  throw new StoryGraphError(
    'SUBJECT_NOT_FOUND',
    `"${story.key}" has nobody and nothing called "${name}"${story.asOf ? ' by then' : ''}.${hint ? ` ${hint}` : ''}`,
  );
}
