MATCH (job:StoryGraphJob {id: $id})
SET job.lock = true
REMOVE job.lock
WITH job WHERE job.status = 'RUNNING' AND job.holder = $holder
SET job.status = $status, job.state = $state, job.leasedUntil = timestamp() + $milliseconds
FOREACH (_ IN CASE WHEN $status <> 'RUNNING' THEN [1] END | REMOVE job.bytes)
RETURN true AS saved
