UNWIND $rows AS row
MATCH (event:StoryGraphNode {uid: $incarnation + row.key})
UNWIND row.parts AS part
UNWIND part.keys AS key
MATCH (character:StoryGraphNode {uid: $incarnation + key})
CREATE (event)-[:PARTICIPANT {part: part.name}]->(character)
