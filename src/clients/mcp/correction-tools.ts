import type { ResultOf } from 'gql.tada';
import { z } from 'zod';
import { TIES } from '../../domain/ties.js';
import { plainText } from '../../domain/wording.js';
import { graphql } from '../operations/graphql.js';
import { ask, throwIfRefused } from '../operations/send.js';
import { StoryClient } from '../operations/story-client.js';
import { level, levelInput } from './record-tool.js';
import { day, knownTo, storyKey, tool } from './tool.js';

const DONE = graphql('fragment Done on Correction { summary }');

const SHARE = graphql(
  `mutation ($input: ShareSecretInput!) {
    done: shareSecret(input: $input) { userErrors { code message } correction { ...Done } }
  }`,
  [DONE],
);
const AMEND = graphql(
  `mutation ($input: AmendInteractionInput!) {
    done: amendInteraction(input: $input) { userErrors { code message } correction { ...Done } }
  }`,
  [DONE],
);
const RETRACT_INTERACTION = graphql(
  `mutation ($input: RetractInteractionInput!) {
    done: retractInteraction(input: $input) { userErrors { code message } correction { ...Done } }
  }`,
  [DONE],
);
const RETRACT_EVENT = graphql(
  `mutation ($input: RetractEventInput!) {
    done: retractEvent(input: $input) { userErrors { code message } correction { ...Done } }
  }`,
  [DONE],
);

function summaryOf({ done }: ResultOf<typeof SHARE>): string {
  throwIfRefused(done.userErrors);
  return plainText(done.correction?.summary ?? 'That changes nothing.');
}

const key = z.string().describe('The key that ends its line, such as i_0123456789abcdef.');
const reason = z.string().optional().describe('Why.');

const shareSecret = tool({
  name: 'share_secret',
  description: 'Lets more characters know a secret that is already recorded.',
  input: z.strictObject({
    story: storyKey,
    key,
    with: z.array(z.string()).describe('Who learns of it.'),
    day,
  }),
  writes: true,
  async run(send, input) {
    const { key: story } = await StoryClient.open(send, input);
    const at = input.day === undefined ? undefined : { day: input.day };
    return summaryOf(
      await ask(send, SHARE, { input: { story, secret: input.key, with: input.with, at } }),
    );
  },
});

const amendRelationship = tool({
  name: 'amend_relationship',
  description: 'Corrects a recorded interaction. What is left out stays as it is.',
  input: z.strictObject({
    story: storyKey,
    key,
    reason,
    source: z.string().optional(),
    target: z.string().optional(),
    label: z.string().optional(),
    attitude: level('attitude', 'How source feels'),
    tie: z.enum(TIES).nullish().describe('What source is to target. Null for nothing.'),
    knownTo,
  }),
  writes: true,
  async run(send, { story, key: interaction, attitude, ...changes }) {
    const opened = await StoryClient.open(send, { story });
    const input = {
      ...changes,
      ...levelInput('attitude', attitude),
      story: opened.key,
      interaction,
    };
    return summaryOf(await ask(send, AMEND, { input }));
  },
});

const retract = tool({
  name: 'retract',
  description: 'Withdraws an interaction or an event that was recorded by mistake.',
  input: z.strictObject({ story: storyKey, key, reason }),
  writes: true,
  async run(send, input) {
    const given = { story: (await StoryClient.open(send, input)).key, reason: input.reason };
    return summaryOf(
      await (input.key.startsWith('i_')
        ? ask(send, RETRACT_INTERACTION, { input: { ...given, interaction: input.key } })
        : ask(send, RETRACT_EVENT, { input: { ...given, event: input.key } })),
    );
  },
});

export const CORRECTION_TOOLS = [shareSecret, amendRelationship, retract];
