MATCH (job:StoryGraphJob) WHERE job.status IN ['QUEUED', 'RUNNING'] AND job.story = $story
RETURN job.id AS id, job.story AS story, job.status AS status, job.state AS state
ORDER BY job.addedAt
