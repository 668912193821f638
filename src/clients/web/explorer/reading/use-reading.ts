import type { ResultOf } from 'gql.tada';
import { useEffect, useRef, useState } from 'preact/hooks';
import { accepted, refresh, send } from '../api.js';
import type { READ_BOOK } from './mutations.js';
import { JOB } from './queries.js';

export type Job = NonNullable<ResultOf<typeof JOB>['job']>;

const POLL_MS = 250;
const AGENT_POLL_MS = 2_000;

export const isUnderWay = ({ status }: Job) => status === 'QUEUED' || status === 'RUNNING';

/** Follows a reading to its end. `follow` and `watch` reject with the reason if it is refused or fails. */
export function useReading() {
  const [job, setJob] = useState<Job>();
  const isShown = useRef(true);
  useEffect(() => () => void (isShown.current = false), []);

  async function watch(id: string): Promise<void> {
    try {
      for (;;) {
        const { job } = await send(JOB, { id });
        if (!job || job.status === 'FAILED')
          throw new Error(job?.error ?? 'The story was deleted while it was being read.');
        setJob(job);
        // An agent may take days, so its reading is followed only while someone looks.
        if (!isUnderWay(job) || (job.awaitsAgent && !isShown.current)) return;
        await new Promise((done) => setTimeout(done, job.awaitsAgent ? AGENT_POLL_MS : POLL_MS));
      }
    } catch (error) {
      setJob(undefined);
      throw error;
    } finally {
      refresh();
    }
  }

  async function follow(started: Promise<ResultOf<typeof READ_BOOK>>): Promise<void> {
    setJob(undefined);
    await watch(accepted((await started).payload).job!.id);
  }
  return { job, follow, watch, forget: () => setJob(undefined) };
}
