MATCH (job:StoryGraphJob {id: $id})
SET job.lock = true
REMOVE job.lock
WITH job WHERE job.status IN ['QUEUED', 'RUNNING']
SET job.status = 'CANCELLED'
