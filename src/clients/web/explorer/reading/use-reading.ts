import type { ResultOf } from 'gql.tada';
import { useEffect, useRef, useState } from 'preact/hooks';
import { accepted, NoAnswer, refresh, send } from '../api.js';
import type { READ_BOOK } from './mutations.js';
import { JOB } from './queries.js';

export type Job = NonNullable<ResultOf<typeof JOB>['job']> & { isCutOff?: boolean };

const POLL_MS = 250;
const AGENT_POLL_MS = 2_000;
const RETRY_MS = 1_000;

const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

export const isUnderWay = ({ status }: Pick<Job, 'status'>) =>
  status === 'QUEUED' || status === 'RUNNING';

/** Follows a reading to its end. `follow` and `watch` reject with the reason if it is refused or fails. */
export function useReading() {
  const [job, setJob] = useState<Job>();
  const [isCutOff, setCutOff] = useState(false);
  const isShown = useRef(true);
  useEffect(() => () => void (isShown.current = false), []);

  /** The reading goes on at the service, whatever becomes of the network. */
  async function untilAnswered(id: string): Promise<ResultOf<typeof JOB>> {
    for (;;) {
      try {
        return await send(JOB, { id }).finally(() => setCutOff(false));
      } catch (error) {
        if (!(error instanceof NoAnswer) || !isShown.current) throw error;
        setCutOff(true);
        await pause(RETRY_MS);
      }
    }
  }

  async function watch(id: string): Promise<Job> {
    try {
      for (;;) {
        const { job } = await untilAnswered(id);
        if (!job || job.status === 'FAILED')
          throw new Error(job?.error ?? 'The story was deleted while it was being read.');
        setJob(job);
        // An agent may take days, so its reading is followed only while someone looks.
        if (!isUnderWay(job) || (job.awaitsAgent && !isShown.current)) return job;
        await pause(job.awaitsAgent ? AGENT_POLL_MS : POLL_MS);
      }
    } catch (error) {
      setJob(undefined);
      throw error;
    } finally {
      refresh();
    }
  }

  async function follow(started: Promise<ResultOf<typeof READ_BOOK>>): Promise<Job> {
    setJob(undefined);
    return watch(accepted((await started).payload).job!.id);
  }
  return { job: job && { ...job, isCutOff }, follow, watch, forget: () => setJob(undefined) };
}
