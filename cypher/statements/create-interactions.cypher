UNWIND $rows AS row
MATCH (source:StoryGraphNode {uid: $incarnation + row.source})
MATCH (target:StoryGraphNode {uid: $incarnation + row.target})
CREATE (interaction:StoryGraphNode:Interaction {uid: $incarnation + row.key})
SET interaction += row.properties
CREATE (source)<-[:SOURCE]-(interaction)-[:TARGET]->(target)
