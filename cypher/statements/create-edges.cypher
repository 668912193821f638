UNWIND $rows AS row
MATCH (source:StoryGraphNode {uid: $incarnation + row.source})
MATCH (target:StoryGraphNode {uid: $incarnation + row.target})
CREATE (source)-[edge:EDGE_TYPE]->(target)
SET edge = row.properties
