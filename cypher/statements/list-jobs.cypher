MATCH (job:StoryGraphJob) WHERE coalesce(job.story = $story, true)
RETURN job.id AS id, job.story AS story, job.status AS status, job.state AS state
ORDER BY job.addedAt DESC
