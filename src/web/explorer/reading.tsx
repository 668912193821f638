import type { ResultOf } from 'gql.tada';
import { useState } from 'preact/hooks';
import { counted } from '../../domain/wording.js';
import { accepted, refresh, send } from './api.js';
import { TaskButton } from './form.js';
import { CANCEL_JOB, type READ_BOOK } from './mutations.js';
import { JOB } from './queries.js';

type Job = NonNullable<ResultOf<typeof JOB>['job']>;

const POLL_MS = 250;

const isUnderWay = ({ status }: Job) => status === 'QUEUED' || status === 'RUNNING';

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

function progressWords({ status, chaptersDone, chaptersTotal, revision }: Job): string {
  if (status === 'QUEUED') return 'Waiting for its turn…';
  if (status === 'CANCELLED') return `Stopped after ${counted(chaptersDone, 'chapter')}.`;
  if (revision)
    return `Read. New: ${counted(revision.appeared.length, 'relationship')}. Changed: ${revision.changed.length}. Lost evidence: ${revision.lostEvidence.length}.`;
  if (status === 'DONE') return `Read ${counted(chaptersDone, 'chapter')}.`;
  if (chaptersTotal === 0) return 'Finding the chapters…';
  return chaptersDone === 0
    ? `Meeting the cast of ${counted(chaptersTotal, 'chapter')}…`
    : `Reading chapter ${chaptersDone} of ${chaptersTotal}…`;
}

export function Progress({ job }: { job: Job }) {
  const stop = async () => accepted((await send(CANCEL_JOB, { input: { job: job.id } })).payload);
  return (
    <div class="progress">
      <p role="status">{progressWords(job)}</p>
      {isUnderWay(job) && (
        <>
          <progress
            key={job.chaptersDone > 0}
            aria-label="Chapters read"
            max={job.chaptersTotal || 1}
            {...(job.chaptersDone > 0 && { value: job.chaptersDone })}
          />
          <TaskButton task={stop}>Stop</TaskButton>
        </>
      )}
      {job.notices.map((notice) => (
        <p class="note">{notice}</p>
      ))}
    </div>
  );
}
