import { counted } from '../../../../domain/wording.js';
import { accepted, send } from '../api.js';
import { TaskButton } from '../form.js';
import { CANCEL_JOB } from './mutations.js';
import { isUnderWay, type Job } from './use-reading.js';

function progressWords(job: Job): string {
  const { status, chaptersRead, chaptersDone, chaptersTotal, revision } = job;
  if (job.isCutOff) return 'The connection is lost. The reading goes on, and so will this.';
  if (job.awaitsAgent)
    return `Your assistant has read ${chaptersDone} of ${counted(chaptersTotal, 'chapter')}.`;
  if (status === 'QUEUED') return 'Waiting for its turn…';
  if (status === 'CANCELLED') return `Stopped after ${counted(chaptersDone, 'chapter')}.`;
  if (revision) return 'It is read. This is what changed:';
  if (status === 'DONE') return `Read ${counted(chaptersDone, 'chapter')}.`;
  if (chaptersTotal === 0) return 'Finding the chapters…';
  return chaptersRead === 0
    ? `Meeting the cast of ${counted(chaptersTotal, 'chapter')}…`
    : `Reading chapter ${chaptersRead} of ${chaptersTotal}…`;
}

export function Progress({ job, canStop = true }: { job: Job; canStop?: boolean }) {
  const stop = async () => accepted((await send(CANCEL_JOB, { input: { job: job.id } })).payload);
  return (
    <div class="progress">
      <p role="status">{progressWords(job)}</p>
      {isUnderWay(job) && (
        <>
          <progress
            key={job.chaptersRead > 0}
            aria-label="Chapters read"
            max={job.chaptersTotal || 1}
            {...(job.chaptersRead > 0 && { value: job.chaptersRead })}
          />
          {canStop && <TaskButton task={stop}>Stop</TaskButton>}
        </>
      )}
      {job.notices.map((notice) => (
        <p class="note">{notice}</p>
      ))}
    </div>
  );
}
