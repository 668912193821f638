MATCH (job:StoryGraphJob)
WHERE job.status IN ['QUEUED', 'RUNNING'] AND job.leasedUntil <= timestamp()
WITH job ORDER BY job.addedAt LIMIT 1
SET job.lock = true
REMOVE job.lock
// Another instance may have claimed it while this one waited for the lock.
WITH job WHERE job.status IN ['QUEUED', 'RUNNING'] AND job.leasedUntil <= timestamp()
SET job.status = 'RUNNING', job.holder = $holder, job.leasedUntil = timestamp() + $milliseconds
RETURN job.id AS id, job.story AS story, job.status AS status, job.state AS state, job.bytes AS bytes
