MATCH (job:StoryGraphJob {id: $id}) WHERE job.bytes IS NOT NULL
RETURN job.bytes AS bytes
