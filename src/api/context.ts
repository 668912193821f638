import type { Ledger } from '../domain/ledger/ledger.js';
import type { Moment } from '../domain/time.js';
import { StoryView } from '../domain/view/story-view.js';
import type { ReadState } from '../jobs/read-job.js';
import type { Service } from '../service/service.js';
import type { StoredJob } from '../store/job-store.js';
import type { Budget } from './cost.js';
import { type Grant, reaches } from './grant.js';

/** One operation's. */
export interface Context {
  readonly service: Service;
  readonly grant: Grant;
  readonly budget: Budget;
}

/** The story as the caller may see it. Every read starts here, so that a capped key is capped everywhere. */
export function viewFor({ service, grant }: Context, ledger: Ledger, asOf?: Moment): StoryView {
  return grant.lastChapter === undefined
    ? StoryView.of(ledger, asOf, service.ledgers.now())
    : StoryView.capped(ledger, grant.lastChapter, asOf);
}

/** The job as the caller may see it. What it says of the text can come from any chapter. */
export async function jobFor(
  { service, grant }: Context,
  id: string,
): Promise<StoredJob<ReadState> | undefined> {
  const job = await service.jobs.get(id);
  if (!job || !reaches(grant, job.story)) return undefined;
  if (grant.lastChapter === undefined) return job;
  const { error } = job.state;
  return {
    ...job,
    state: {
      ...job.state,
      notices: [],
      redraft: undefined,
      error: error && { ...error, message: 'The reading failed.' },
    },
  };
}
