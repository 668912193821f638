import { type ErrorCode, StoryGraphError } from '../../../domain/errors.js';
import { endProgress, showProgress } from '../progress.js';
import type { Session } from '../session.js';
import { print } from '../terminal.js';
import { describeEstimate, type Estimate } from './preview.js';
import { type Revision, REVISION_FIELDS } from './revision-summary.js';

interface Job {
  status: string;
  chaptersDone: number;
  chaptersTotal: number;
  error: string | null;
  errorCode: ErrorCode | null;
  notices: string[];
  revision: Revision | null;
  estimate: Estimate | null;
  usage: {
    calls: number;
    cachedCalls: number;
    promptTokens: number;
    completionTokens: number;
  } | null;
}

const JOB = `query ($id: ID!) { job(id: $id) { status chaptersDone chaptersTotal error errorCode notices estimate { calls tokens } usage { calls cachedCalls promptTokens completionTokens } revision { ${REVISION_FIELDS} } } }`;

/** Shows a reading until it is done. Throws if it fails or is cancelled. */
export async function followJob(session: Session, id: string): Promise<Job> {
  for (let hasEstimated = false; ;) {
    const { job } = await session.ask<{ job: Job | null }>(JOB, { id });
    if (job?.estimate && !hasEstimated) {
      endProgress();
      print(describeEstimate(job.estimate));
      hasEstimated = true;
    }
    if (job?.chaptersTotal)
      showProgress('Reading', job.chaptersDone, job.chaptersTotal, 'chapters');
    if (job?.usage && job.status !== 'RUNNING') {
      endProgress();
      const { calls, cachedCalls, promptTokens, completionTokens } = job.usage;
      print(
        `${calls} calls took ${promptTokens} tokens in and ${completionTokens} out. The cache spared ${cachedCalls}.`,
      );
    }
    if (job?.status === 'DONE') return job;
    if (job?.status === 'FAILED') throw new StoryGraphError(job.errorCode!, job.error!);
    if (!job || job.status === 'CANCELLED')
      throw new StoryGraphError('INVALID_INPUT', 'The reading was cancelled.');
    await session.pause();
  }
}
