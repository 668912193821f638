// All on labels of our own, so that a database's other Character or Entity nodes are left alone.
CREATE CONSTRAINT storygraph_migration IF NOT EXISTS
FOR (migration:StoryGraphMigration) REQUIRE migration.number IS UNIQUE;

CREATE CONSTRAINT storygraph_story IF NOT EXISTS
FOR (story:StoryGraphStory) REQUIRE story.id IS UNIQUE;

CREATE CONSTRAINT storygraph_page IF NOT EXISTS
FOR (page:StoryGraphPage) REQUIRE (page.incarnation, page.first) IS UNIQUE;

CREATE CONSTRAINT storygraph_node IF NOT EXISTS
FOR (node:StoryGraphNode) REQUIRE node.uid IS UNIQUE;

CREATE CONSTRAINT storygraph_job IF NOT EXISTS
FOR (job:StoryGraphJob) REQUIRE job.id IS UNIQUE;

CREATE INDEX storygraph_job_status IF NOT EXISTS
FOR (job:StoryGraphJob) ON (job.status);

CREATE INDEX storygraph_vector_revision IF NOT EXISTS
FOR (node:StoryGraphNode) ON (node.vectorGeneration, node.vectorRevision);
