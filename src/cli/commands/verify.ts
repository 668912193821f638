import { keysOfStories, StoryClient } from '../../client/story-client.js';
import { counted } from '../../domain/wording.js';
import type { CommonOptions } from '../common-options.js';
import { Session } from '../session.js';
import { print, printJson } from '../terminal.js';

export interface VerifyOptions extends CommonOptions {
  readonly story?: string;
  readonly json?: boolean;
}

interface Verification {
  story: string;
  quotesChecked: number;
  quotesWithoutText: number;
  nodesChecked: number | null;
  edgesChecked: number | null;
  findingCount: number;
  findings: { kind: string; message: string }[];
}

const VERIFY = `verification {
  quotesChecked quotesWithoutText nodesChecked edgesChecked findingCount findings { kind message }
}`;

function printVerification({ story, findings, findingCount, ...counts }: Verification): void {
  const { quotesChecked, quotesWithoutText, nodesChecked, edgesChecked } = counts;
  const checked = [
    counted(quotesChecked, 'quote'),
    ...(nodesChecked === null
      ? []
      : [counted(nodesChecked, 'node'), counted(edgesChecked!, 'edge')]),
  ];
  const unchecked =
    quotesWithoutText > 0
      ? ` No text to check ${counted(quotesWithoutText, 'quote')} against.`
      : '';
  print(
    `${story}: ${counted(findingCount, 'problem')} in ${new Intl.ListFormat('en-GB').format(checked)}.${unchecked}`,
  );
  for (const { message } of findings) print(`  ${message}`);
  if (findingCount > findings.length) print(`  And ${findingCount - findings.length} more.`);
  if (findings.some(({ kind }) => kind !== 'QUOTE'))
    print('  To rebuild the graph, export the story, delete it, and import it.');
}

export function verify(options: VerifyOptions): Promise<void> {
  return Session.run(options, async ({ send, location }) => {
    const keys = options.story === undefined ? await keysOfStories(send) : [options.story];
    const verifications: Verification[] = [];
    for (const story of keys) {
      const client = await StoryClient.open(send, { story });
      const { verification } = await client.ask<{ verification: Omit<Verification, 'story'> }>(
        VERIFY,
      );
      verifications.push({ story, ...verification });
      if (!options.json) printVerification(verifications.at(-1)!);
    }
    if (options.json) printJson(verifications);
    else if (keys.length === 0) print(`${location} has no stories.`);
    if (verifications.some(({ findingCount }) => findingCount > 0)) process.exitCode = 1;
  });
}
