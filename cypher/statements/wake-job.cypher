MATCH (job:StoryGraphJob {id: $id})
SET job.lock = true
REMOVE job.lock
WITH job WHERE job.leasedUntil > timestamp() + $milliseconds
SET job.leasedUntil = 0
