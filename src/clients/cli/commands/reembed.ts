import { StoryGraphError } from '../../../domain/errors.js';
import { graphql } from '../../operations/graphql.js';
import { throwIfRefused } from '../../operations/send.js';
import { keysOfStories } from '../../operations/story-client.js';
import type { CommonOptions } from '../common-options.js';
import { followVectors } from '../follow-vectors.js';
import { Session } from '../session.js';
import { print } from '../terminal.js';

export interface ReembedOptions extends CommonOptions {
  readonly story?: string;
}

const MODEL = graphql('{ service { embeddingModel } }');

const REEMBED = graphql(`mutation ($story: ID!) {
  reembedStory(input: { story: $story }) { userErrors { code message } }
}`);

export function reembed(options: ReembedOptions): Promise<void> {
  return Session.run(options, async (session) => {
    const { service } = await session.ask(MODEL, {});
    if (options.embeddingModel && options.embeddingModel !== service.embeddingModel) {
      throw new StoryGraphError(
        'INVALID_INPUT',
        `The running service embeds with ${service.embeddingModel}. Stop it, or start it again with the model that you want.`,
      );
    }
    for (const story of options.story ? [options.story] : await keysOfStories(session.send)) {
      const { reembedStory } = await session.ask(REEMBED, { story });
      throwIfRefused(reembedStory.userErrors);
      const problem = await followVectors(session, story);
      if (problem) throw new StoryGraphError('EMBEDDER_UNAVAILABLE', problem);
      print(`"${story}" is embedded with ${service.embeddingModel}.`);
    }
  });
}
