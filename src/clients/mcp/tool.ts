import { z } from 'zod';
import type { Send } from '../operations/send.js';

export interface Tool<Input extends object = object> {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodType<Input>;
  readonly writes?: boolean;
  /** Answers in Markdown. */
  run(send: Send, input: Input): Promise<string>;
}

/** Gives `run` the type of its input. */
export const tool = <Input extends object>(definition: Tool<Input>): Tool => definition;

export const storyKey = z
  .string()
  .optional()
  .describe("The story's key. Leave it out for the default story, or the only one.");

export const day = z.number().optional().describe("When it happened, in the story's days.");

export const knownTo = z
  .array(z.string())
  .optional()
  .describe('For a secret: all who know of it. Those who take part know only if they are listed.');
