import { type ErrorCode, StoryGraphError } from '../../../domain/errors.js';
import { graphql } from '../../operations/graphql.js';
import { endProgress, showProgress } from '../progress.js';
import type { Session } from '../session.js';
import { print } from '../terminal.js';
import { describeEstimate, ESTIMATE } from './preview.js';
import { REVISION } from './revision-summary.js';

const JOB = graphql(
  `query ($id: ID!) {
    job(id: $id) {
      status awaitsAgent chaptersRead chaptersDone chaptersTotal error errorCode notices estimate { ...Estimate }
      usage { calls cachedCalls promptTokens completionTokens } revision { ...Revision } correctionKey
    }
  }`,
  [ESTIMATE, REVISION],
);

/** Shows a reading until it is done, or waits for an agent. Throws if it fails or is cancelled. */
export async function followJob(session: Session, id: string) {
  for (let hasEstimated = false; ;) {
    const { job } = await session.ask(JOB, { id });
    if (job?.estimate && !hasEstimated) {
      endProgress();
      print(describeEstimate(job.estimate));
      hasEstimated = true;
    }
    if (job?.chaptersTotal)
      showProgress('Reading', job.chaptersRead, job.chaptersTotal, 'chapters');
    if (job?.usage && job.status !== 'RUNNING') {
      endProgress();
      const { calls, cachedCalls, promptTokens, completionTokens } = job.usage;
      print(
        `${calls} calls took ${promptTokens} tokens in and ${completionTokens} out. The cache spared ${cachedCalls}.`,
      );
    }
    if (job?.status === 'DONE' || job?.awaitsAgent) return job;
    if (job?.status === 'FAILED') throw new StoryGraphError(job.errorCode as ErrorCode, job.error!);
    if (!job || job.status === 'CANCELLED')
      throw new StoryGraphError('INVALID_INPUT', 'The reading was cancelled.');
    await session.pause();
  }
}
