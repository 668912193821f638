UNWIND $rows AS row
MATCH (source:StoryGraphNode {uid: $incarnation + row.source})
MATCH (target:StoryGraphNode {uid: $incarnation + row.target})
MATCH (source)-[edge]->(target) WHERE type(edge) = row.type
DELETE edge
