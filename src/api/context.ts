import type { Ledger } from '../domain/ledger/ledger.js';
import type { Moment } from '../domain/time.js';
import { StoryView } from '../domain/view/story-view.js';
import type { ReadState } from '../reading/job/read-job.js';
import type { StoredJob } from '../store/job-store.js';
import type { Backend } from './backend.js';
import type { Budget } from './cost.js';
import { type Grant, reaches } from './grant.js';
import { ReadSet } from './read-set.js';
import { checkIdentifier } from './validation.js';

/** What the resolvers of one operation share. */
export class Context {
  readonly readSet: ReadSet;

  constructor(
    private readonly wholeService: Backend,
    readonly grant: Grant,
    readonly budget: Budget,
  ) {
    this.readSet = new ReadSet(wholeService.ledgers);
  }

  /** Jobs, vectors and writes have no version, so an answer that reaches for the service is not kept. */
  get service(): Backend {
    this.readSet.markUncacheable();
    return this.wholeService;
  }

  /** The story as the caller may see it. Every read starts here, so that a capped key is capped everywhere. */
  viewOf(ledger: Ledger, asOf?: Moment): StoryView {
    return this.grant.lastChapter === undefined
      ? StoryView.of(ledger, asOf, this.wholeService.ledgers.now())
      : StoryView.capped(ledger, this.grant.lastChapter, asOf);
  }
}

/** The job as the caller may see it. What it says of the text can come from any chapter. */
function limited(grant: Grant, job: StoredJob<ReadState>): StoredJob<ReadState> {
  if (grant.lastChapter === undefined) return job;
  const { error } = job.state;
  return {
    ...job,
    state: {
      ...job.state,
      filename: '',
      notices: [],
      skipNotices: [],
      redraft: undefined,
      error: error && { ...error, message: 'The reading failed.' },
    },
  };
}

export async function jobFor(
  { service, grant }: Context,
  id: string,
): Promise<StoredJob<ReadState> | undefined> {
  checkIdentifier('id', id);
  const job = await service.jobs.get(id);
  return job && reaches(grant, job.story) ? limited(grant, job) : undefined;
}

/** Newest first. */
export async function jobsFor(
  { service, grant }: Context,
  story?: string,
): Promise<StoredJob<ReadState>[]> {
  if (story !== undefined) checkIdentifier('story', story);
  const jobs = await service.jobs.list(story);
  return jobs.filter((job) => reaches(grant, job.story)).map((job) => limited(grant, job));
}
