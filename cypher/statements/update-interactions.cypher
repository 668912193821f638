UNWIND $rows AS row
MATCH (interaction:StoryGraphNode {uid: $incarnation + row.key})
MATCH (source:StoryGraphNode {uid: $incarnation + row.source})
MATCH (target:StoryGraphNode {uid: $incarnation + row.target})
FOREACH (link IN [(interaction)-[link:SOURCE|TARGET]->() | link] | DELETE link)
FOREACH (_ IN CASE WHEN interaction.description <> row.properties.description THEN [1] END |
  REMOVE interaction.embedding, interaction.vectorDigest,
    interaction.vectorGeneration, interaction.vectorRevision
)
SET interaction:Interaction, interaction += row.properties
CREATE (source)<-[:SOURCE]-(interaction)-[:TARGET]->(target)
