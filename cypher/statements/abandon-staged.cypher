// Hands to the sweep the one that is named, and any whose writer has been silent for ten minutes.
MATCH (staged:StoryGraphStaged)
WHERE staged.incarnation = $incarnation OR staged.touchedAt < timestamp() - 600000
CREATE (deleted:StoryGraphDeleted {incarnation: staged.incarnation})-[:STORYGRAPH_KEEP]->(deleted)
DETACH DELETE staged
