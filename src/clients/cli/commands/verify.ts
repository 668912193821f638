import { hasCode } from '../../../domain/errors.js';
import { counted } from '../../../domain/wording.js';
import { graphql } from '../../operations/graphql.js';
import { ask, type Send, throwIfRefused } from '../../operations/send.js';
import { keysOfStories, StoryClient } from '../../operations/story-client.js';
import type { CommonOptions } from '../common-options.js';
import { Session } from '../session.js';
import { print, printJson } from '../terminal.js';

export interface VerifyOptions extends CommonOptions {
  readonly story?: string;
  readonly repair?: boolean;
  readonly json?: boolean;
}

const VERIFY = graphql(`query ($id: ID!) {
  story(id: $id) {
    verification {
      quotesChecked quotesWithoutText nodesChecked edgesChecked findingCount
      findings { kind message }
    }
  }
}`);

const REPAIR = graphql(`mutation ($story: ID!) {
  repairGraph(input: { story: $story }) { mended userErrors { code message } }
}`);

type Verification = Awaited<ReturnType<typeof verifyOne>>;

async function repair(send: Send, story: string): Promise<number> {
  const { repairGraph } = await ask(send, REPAIR, { story });
  throwIfRefused(repairGraph.userErrors);
  return repairGraph.mended;
}

/** A ledger that cannot be read is a finding, so that the other stories are still checked. */
async function verifyOne(send: Send, story: string, options: VerifyOptions) {
  try {
    const mended = options.repair ? await repair(send, story) : undefined;
    const client = await StoryClient.open(send, { story });
    const { verification } = await client.ask(VERIFY, {});
    return { story, mended, ...verification };
  } catch (error) {
    if (!hasCode(error, 'STORY_DAMAGED', 'TOO_LARGE')) throw error;
    return {
      story,
      mended: undefined,
      quotesChecked: 0,
      quotesWithoutText: 0,
      nodesChecked: null,
      edgesChecked: null,
      findingCount: 1,
      findings: [{ kind: 'LEDGER', message: error.message }],
    };
  }
}

function printVerification({
  story,
  mended,
  findings,
  findingCount,
  ...counts
}: Verification): void {
  if (findings[0]?.kind === 'LEDGER') return print(`${story}: ${findings[0].message}`);
  if (mended) print(`${story}: mended ${counted(mended, 'problem')} in the graph.`);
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
    print('  To rebuild the graph from the ledger, add --repair.');
}

export function verify(options: VerifyOptions): Promise<void> {
  return Session.run(options, async ({ send, location }) => {
    const keys = options.story === undefined ? await keysOfStories(send) : [options.story];
    const verifications: Verification[] = [];
    for (const story of keys) {
      verifications.push(await verifyOne(send, story, options));
      if (!options.json) printVerification(verifications.at(-1)!);
    }
    if (options.json) printJson(verifications);
    else if (keys.length === 0) print(`${location} has no stories.`);
    if (verifications.some(({ findingCount }) => findingCount > 0)) process.exitCode = 1;
  });
}
