import type { ResultOf } from 'gql.tada';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { send } from '../api.js';
import { useTask } from '../hooks.js';
import { Failure } from '../states.js';
import { RESUME_JOB } from './mutations.js';
import { Progress } from './progress.js';
import type { UNFINISHED } from './queries.js';
import { isUnderWay, useReading } from './use-reading.js';

interface Props {
  readonly listed: ResultOf<typeof UNFINISHED>['jobs']['nodes'][number];
  readonly canWrite: boolean;
  /** More that can be done with one that has stopped. */
  readonly children?: ComponentChildren;
}

/** A reading that is under way or was stopped, as the service has it, and so after a reload too. */
export function Unfinished({ listed, canWrite, children }: Props) {
  const { job, follow, watch } = useReading();
  const task = useTask();
  useEffect(() => {
    if (!task.isBusy) task.run(() => watch(listed.id));
  }, [listed.id]);
  const resume = () => task.run(() => follow(send(RESUME_JOB, { input: { job: listed.id } })));
  const hasStopped = !isUnderWay(job ?? listed) && job?.status !== 'DONE';
  return (
    <div class="unfinished">
      {hasStopped && <p>The reading of {listed.filename || 'this story'} is unfinished.</p>}
      {job && <Progress job={job} canStop={canWrite} />}
      <Failure error={task.error} />
      {hasStopped && canWrite && (
        <p class="buttons">
          <button class="primary" onClick={resume}>
            Resume
          </button>
          {children}
        </p>
      )}
    </div>
  );
}
