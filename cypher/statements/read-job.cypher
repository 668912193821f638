MATCH (job:StoryGraphJob {id: $id})
RETURN job.id AS id, job.story AS story, job.status AS status, job.state AS state
