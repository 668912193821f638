MATCH (job:StoryGraphJob) WHERE job.status IN ['QUEUED', 'RUNNING']
RETURN count(job) AS count
