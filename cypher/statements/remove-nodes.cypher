UNWIND $rows AS row
MATCH (node:StoryGraphNode {uid: $incarnation + row.key})
DETACH DELETE node
