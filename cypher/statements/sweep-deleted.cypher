// Deletes one batch of a deleted story's nodes, and its marker once none are left.
CALL () {
  MATCH (node:StoryGraphNode) WHERE node.uid STARTS WITH $incarnation
  RETURN node LIMIT 5000
  UNION ALL
  MATCH (node:StoryGraphPage {incarnation: $incarnation}) WHERE node.first >= 0
  RETURN node LIMIT 500
}
DETACH DELETE node
WITH count(*) AS swept
OPTIONAL MATCH (deleted:StoryGraphDeleted {incarnation: $incarnation}) WHERE swept = 0
DETACH DELETE deleted
WITH swept WHERE swept > 0
RETURN swept
