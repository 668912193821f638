import type { ResultOf } from 'gql.tada';
import { useState } from 'preact/hooks';
import { accepted, refresh, send } from '../api.js';
import type { READ_BOOK } from './mutations.js';
import { JOB } from './queries.js';

export type Job = NonNullable<ResultOf<typeof JOB>['job']>;

const POLL_MS = 250;

export const isUnderWay = ({ status }: Job) => status === 'QUEUED' || status === 'RUNNING';

/** Follows a reading to its end. `follow` rejects with the reason if it is refused or fails. */
export function useReading() {
  const [job, setJob] = useState<Job>();
  async function follow(started: Promise<ResultOf<typeof READ_BOOK>>): Promise<void> {
    setJob(undefined);
    const { id } = accepted((await started).payload).job!;
    try {
      for (;;) {
        const { job } = await send(JOB, { id });
        if (!job || job.status === 'FAILED')
          throw new Error(job?.error ?? 'The story was deleted while it was being read.');
        setJob(job);
        if (!isUnderWay(job)) return;
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    } catch (error) {
      setJob(undefined);
      throw error;
    } finally {
      refresh();
    }
  }
  return { job, follow };
}
