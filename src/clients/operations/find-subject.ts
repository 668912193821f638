import { StoryGraphError } from '../../domain/errors.js';
import { nameParts } from '../../domain/names.js';
import { didYouMean } from './did-you-mean.js';
import type { StoryClient } from './story-client.js';

export interface Named {
  key: string;
  name: string;
}

type Listed = Named & { aliases: string[] };

const EVERYONE = ['characters', 'concepts', 'entities']
  .map((list) => `${list}(first: 500) { nodes { key name aliases } }`)
  .join(' ');

/** A part of a name will do if only one subject has it. Suggestions are of the story's moment, so they spoil nothing. */
export async function findSubject(story: StoryClient, name: string): Promise<Named> {
  const { subject } = await story.ask<{ subject: Named | null }>(
    'subject(name: $name) { key name }',
    { name: ['String!', name] },
  );
  if (subject) return subject;
  const lists = await story.ask<Record<string, { nodes: Listed[] }>>(EVERYONE);
  const everyone = Object.values(lists).flatMap(({ nodes }) => nodes);
  const namesOf = (listed: Listed) => [listed.name, ...listed.aliases];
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
