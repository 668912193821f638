import { print } from 'graphql';
import type { BuildReport } from '../../report/contract.js';
import type { Ask } from '../shared/graphql.js';
import { gather } from './gather.js';
import { siteOf } from './site.js';
import { storyBible } from './story-bible.js';

export const buildReport: BuildReport = async (send, request) => {
  const ask: Ask = (operation, variables) => send(print(operation), variables as object) as never;
  const dossier = await gather(ask, request);
  return request.format === 'html'
    ? siteOf(dossier)
    : new Map([['story-bible.md', storyBible(dossier)]]);
};
