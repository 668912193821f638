MERGE (job:StoryGraphJob {id: $id})
ON CREATE SET
  job.story = $story, job.status = $status, job.state = $state, job.bytes = $bytes,
  job.addedAt = timestamp(), job.leasedUntil = 0
MERGE (job)-[:STORYGRAPH_KEEP]->(job)
WITH job
MATCH (stopped:StoryGraphJob {status: 'CANCELLED', story: $story}) WHERE stopped <> job
REMOVE stopped.bytes
