// Deleting every node that has no edge is a routine clean-up, so each of ours has one. It is a
// loop, because edges to a shared node would make writers wait for each other.
MATCH (node:StoryGraphPage|StoryGraphStory|StoryGraphJob|StoryGraphMigration|StoryGraphStaged|StoryGraphDeleted)
WHERE NOT (node)-[:STORYGRAPH_KEEP]->(node)
WITH node LIMIT 20000
MERGE (node)-[:STORYGRAPH_KEEP]->(node)
RETURN DISTINCT true AS hasMore;

// A stated tie now ends its opposite, which changes the edges of pairs that have had both.
// Interactions also gain `importance` and `emotionalImpact`.
MATCH (story:StoryGraphStory)
SET story.hasOutdatedGraph = true;
